//! What a move does. [`Maze::try_move`] is the one place that holds the tiles' rules, and
//! `moves_into` is its inverse. A property test holds the two together.

use std::iter;

use super::{Cell, Direction, Maze, State, Tile, WalkError};

/// A move that can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Which way it goes.
    pub direction: Direction,
    /// The state after it. On ice, that may be many cells away.
    pub to: State,
    /// What it costs: 1, unless it ends on [`Tile::Ground`].
    pub cost: usize,
}

/// What is in the way of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocked {
    /// The edge of the grid.
    Edge,
    /// A wall, with no dig left to spend on it.
    Wall,
    /// Hard rock.
    Rock,
    /// A door whose key is not held.
    Door,
    /// A gate that is shut.
    Gate,
}

impl Maze {
    /// Makes one move from `state`.
    ///
    /// ```
    /// use maze_escape::maze::{Blocked, Cell, Direction, Draft, Size, Tile};
    ///
    /// let mut draft = Draft::new(Size::new(1, 3)?);
    /// draft.set_tile(Cell::new(0, 1), Tile::Ice)?;
    /// draft.set_tile(Cell::new(0, 2), Tile::Ground(5))?;
    /// draft.set_start(Cell::new(0, 0));
    /// draft.add_exit(Cell::new(0, 2));
    /// let maze = draft.build()?;
    ///
    /// let slide = maze.try_move(maze.start_state(), Direction::Right).unwrap();
    /// assert_eq!((slide.to.cell(), slide.cost), (Cell::new(0, 2), 5));
    /// assert_eq!(maze.try_move(slide.to, Direction::Right), Err(Blocked::Edge));
    /// # Ok::<(), maze_escape::maze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// With what is in the way.
    #[inline(always)]
    pub fn try_move(&self, state: State, direction: Direction) -> Result<Move, Blocked> {
        let mut cell = self.size().neighbour(state.cell, direction).ok_or(Blocked::Edge)?;
        if self.is_buried(state) {
            return Err(Blocked::Wall);
        }
        if self.tiles[cell] == Tile::Ice {
            cell = self.end_of_slide(cell, direction, state);
        }

        let (tile, mut to) = (self.tiles[cell], State { cell, ..state });
        match tile {
            Tile::Wall => to.digs_left = state.digs_left.checked_sub(1).ok_or(Blocked::Wall)?,
            Tile::Switch => to.gates_swapped = !state.gates_swapped,
            Tile::Lever(_) | Tile::Key(_) => to.collected = self.collect(cell, state.collected),
            _ => self.check_open(tile, state)?,
        }
        Ok(Move { direction, to, cost: tile.cost() })
    }

    /// Calls `visit` with every state from which one move leads to `after`, and with that move's
    /// direction and cost.
    #[doc(hidden)]
    #[inline(always)]
    pub fn moves_into(&self, after: State, mut visit: impl FnMut(State, Direction, usize)) {
        let tile = self.tiles[after.cell];
        // `before` is what the walker carried into the cell, and has yet to be given its own cell.
        let mut undo = |before: State| {
            for direction in Direction::ALL {
                if tile == Tile::Ice && self.next_open(after.cell, direction, before).is_some() {
                    continue;
                }
                let mut cell = after.cell;
                while let Some(behind) = self.size().neighbour(cell, direction.opposite()) {
                    cell = behind;
                    if self.can_happen(State { cell, ..before }) {
                        visit(State { cell, ..before }, direction, tile.cost());
                    }
                    // A slide may have begun further back. It never ends by digging.
                    if self.tiles[cell] != Tile::Ice || tile == Tile::Wall {
                        break;
                    }
                }
            }
        };
        let mut before = after;
        match tile {
            Tile::Wall => before.digs_left += 1,
            Tile::Switch => before.gates_swapped = !after.gates_swapped,
            _ => {}
        }
        // A walker who steps onto a lever or a key may or may not have collected it before.
        let without = self.item_at(after.cell).map(|item| after.collected.without(item));
        for collected in std::iter::once(after.collected).chain(without) {
            undo(State { collected, ..before });
        }
    }

    /// The state after one move, or `None` if something is in the way. On ice it is the state at
    /// the end of the slide, and a move into a wall spends a dig if one is left. [`Self::try_move`]
    /// also gives the cost, or the reason.
    #[inline]
    pub fn step(&self, state: State, direction: Direction) -> Option<State> {
        Some(self.try_move(state, direction).ok()?.to)
    }

    /// The states that a walk from the start passes through, both ends included. There is one for
    /// each move, so the cells that a slide crosses are not among them.
    ///
    /// # Errors
    /// At the first move that is blocked.
    pub fn follow(&self, walk: &[Direction]) -> Result<Vec<State>, WalkError> {
        iter::once(Ok(self.start_state())).chain(self.states_after(walk)).collect()
    }

    /// The last state of [`Self::follow`], without the memory for the others.
    pub(crate) fn end_of(&self, walk: &[Direction]) -> Result<State, WalkError> {
        self.states_after(walk).try_fold(self.start_state(), |_, state| state)
    }

    /// The state after each move of a walk from the start. A blocked move changes nothing.
    pub(crate) fn states_after(
        &self,
        walk: &[Direction],
    ) -> impl Iterator<Item = Result<State, WalkError>> {
        let mut state = self.start_state();
        walk.iter().enumerate().map(move |(index, &direction)| {
            let refusal = |blocked| WalkError::of(blocked, index, direction, state.cell);
            state = self.try_move(state, direction).map_err(refusal)?.to;
            Ok(state)
        })
    }

    /// The moves that can be made from `state`, in alphabetical order.
    #[doc(hidden)]
    pub fn moves(&self, state: State) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().filter_map(move |direction| self.try_move(state, direction).ok())
    }

    /// The cost of a walk from the start, up to its first blocked move.
    #[doc(hidden)]
    pub fn cost_of(&self, walk: &[Direction]) -> usize {
        let costs = walk.iter().scan(self.start_state(), |state, &direction| {
            let step = self.try_move(*state, direction).ok()?;
            *state = step.to;
            Some(step.cost)
        });
        costs.sum()
    }

    /// The cost of the moves that pass through `states`.
    #[doc(hidden)]
    pub fn cost_along(&self, states: &[State]) -> usize {
        states.iter().skip(1).map(|state| self.tile(state.cell).cost()).sum()
    }

    /// Whether a walker in `state` could enter `cell` without digging.
    #[doc(hidden)]
    #[inline]
    pub fn can_enter(&self, cell: Cell, state: State) -> bool {
        self.check_open(self.tile(cell), state).is_ok()
    }

    /// Whether a walker can be in `state`: its cell is open or was dug, and what lies there is held.
    #[doc(hidden)]
    #[inline(always)]
    pub fn can_happen(&self, state: State) -> bool {
        match self.tile(state.cell) {
            Tile::Wall => !self.is_buried(state),
            Tile::Lever(_) | Tile::Key(_) => {
                self.collect(state.cell, state.collected) == state.collected
            }
            tile => self.check_open(tile, state).is_ok(),
        }
    }

    /// Whether `tile` can be entered without digging.
    #[inline(always)]
    fn check_open(&self, tile: Tile, state: State) -> Result<(), Blocked> {
        match tile {
            Tile::Wall => Err(Blocked::Wall),
            Tile::Rock => Err(Blocked::Rock),
            Tile::Door(colour) if !self.has_key(state.collected, colour) => Err(Blocked::Door),
            Tile::ShutGate if !state.gates_swapped => Err(Blocked::Gate),
            Tile::OpenGate if state.gates_swapped => Err(Blocked::Gate),
            _ => Ok(()),
        }
    }

    /// Whether the walker is inside a wall without having dug into it. Only a start can be.
    #[inline(always)]
    fn is_buried(&self, state: State) -> bool {
        match self.tile(state.cell) {
            Tile::Wall => state.digs_left >= self.digs,
            tile => tile == Tile::Rock,
        }
    }

    /// Where a move stops that has entered the ice at `cell`.
    #[inline]
    fn end_of_slide(&self, cell: Cell, direction: Direction, state: State) -> Cell {
        let last_ice = cell.moved(direction, self.ice_ahead(cell, direction));
        self.next_open(last_ice, direction, state).unwrap_or(last_ice)
    }

    #[inline]
    fn next_open(&self, cell: Cell, direction: Direction, state: State) -> Option<Cell> {
        self.size().neighbour(cell, direction).filter(|&next| self.can_enter(next, state))
    }
}
