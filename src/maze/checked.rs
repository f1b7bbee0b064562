//! A checked maze, and how a walker moves through it.

use std::sync::Arc;

use super::{
    Cell, Collected, Direction, Draft, Grid, Item, Rule, Size, State, Unit, WalkError, limits,
};

/// What a cell is made of. The start and the exits are places, and may be on any tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// It can be entered.
    Floor,
    /// It cannot be entered.
    Wall,
    /// Floor with a lever, which entering pulls.
    Lever(Item),
}

/// A maze that is complete and within the limits. It never changes, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) tiles: Arc<Grid<Tile>>,
    pub(super) start: Cell,
    pub(super) exits: Arc<[Cell]>,
    pub(super) levers: Arc<[Cell]>,
    pub(super) exact_moves: Option<usize>,
    pub(super) unit: Unit,
    pub(super) title: Arc<str>,
}

impl Maze {
    /// The rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What `cell` is made of. Everything off the grid is wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.tiles[cell] } else { Tile::Wall }
    }

    /// Where every walk begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The exits, row by row.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    /// Whether there is an exit on `cell`, open or not.
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }

    /// The levers, row by row.
    pub fn levers(&self) -> &[Cell] {
        &self.levers
    }

    /// The k of the exact rule; `None` under the other rules.
    pub fn exact_moves(&self) -> Option<usize> {
        self.exact_moves
    }

    /// What the maze asks for.
    pub fn rule(&self) -> Rule {
        match self.exact_moves {
            Some(_) => Rule::Exact,
            None if self.levers.is_empty() => Rule::Shortest,
            None => Rule::Lever,
        }
    }

    /// What the answer counts.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The maze's name, if it has one.
    pub fn title(&self) -> Option<&str> {
        Some(&*self.title).filter(|title| !title.is_empty())
    }

    /// The state before the first move.
    pub fn start_state(&self) -> State {
        self.state_at(self.start, Collected::default())
    }

    /// The state of a walker who enters `cell` having `collected` these things.
    #[inline]
    pub fn state_at(&self, cell: Cell, collected: Collected) -> State {
        match self.tile(cell) {
            Tile::Lever(lever) => State { cell, collected: collected.with(lever) },
            Tile::Floor | Tile::Wall => State { cell, collected },
        }
    }

    /// The state after one move, or `None` if a wall or the edge is in the way.
    #[inline]
    pub fn step(&self, state: State, direction: Direction) -> Option<State> {
        let next = self.floor_beside(state.cell, direction)?;
        Some(self.state_at(next, state.collected))
    }

    /// Whether the exits are open to a walker in `state`.
    pub fn is_open(&self, state: State) -> bool {
        state.collected == self.everything()
    }

    /// Whether `state` is on an open exit.
    pub fn is_finish(&self, state: State) -> bool {
        self.is_open(state) && self.is_exit(state.cell) && self.tile(state.cell) != Tile::Wall
    }

    /// The states that a walk from the start passes through, both ends included.
    ///
    /// # Errors
    /// At the first move that runs into a wall or off the grid.
    pub fn follow(&self, walk: &[Direction]) -> Result<Vec<State>, WalkError> {
        let mut state = self.start_state();
        let mut states = vec![state];
        for (index, &direction) in walk.iter().enumerate() {
            let from = state.cell;
            if self.size().neighbour(from, direction).is_none() {
                return Err(WalkError::OffGrid { index, direction, from });
            }
            let blocked = WalkError::IntoWall { index, direction, from };
            state = self.step(state, direction).ok_or(blocked)?;
            states.push(state);
        }
        Ok(states)
    }

    /// The cell one move away, if the move can be made. Nobody moves inside a wall.
    #[inline]
    pub(crate) fn floor_beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.size().neighbour(cell, direction)?;
        (self.tiles[next] != Tile::Wall && self.tile(cell) != Tile::Wall).then_some(next)
    }

    /// The cells one move away, in alphabetical order of the move.
    #[inline]
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.floor_beside(cell, direction))
    }

    /// All that there is to collect.
    pub(crate) fn everything(&self) -> Collected {
        Collected::first(self.levers.len())
    }
}

/// For the program's own use.
#[doc(hidden)]
impl Maze {
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell) != Tile::Wall
    }

    /// This maze, to be changed.
    pub fn to_draft(&self) -> Draft {
        let mut draft = Draft::new(self.size());
        for cell in self.size().cells() {
            draft.walls[cell] = !self.is_floor(cell);
        }
        (draft.start, draft.exits, draft.levers) =
            (Some(self.start), self.exits.to_vec(), self.levers.to_vec());
        draft.set_exact_moves(self.exact_moves.map(|k| k as u64));
        draft.set_unit(self.unit);
        draft.set_title(&self.title);
        draft
    }

    /// This maze with a wall built on bare floor, or taken away; `None` if something stands there.
    pub fn with_wall_toggled(&self, cell: Cell) -> Option<Self> {
        let is_bare = self.tile(cell) == Tile::Floor && cell != self.start && !self.is_exit(cell);
        let mut draft = self.to_draft();
        (self.size().contains(cell) && (is_bare || !self.is_floor(cell)))
            .then(|| draft.walls[cell] = is_bare)?;
        draft.build().ok()
    }

    /// This maze with another k, or none; `None` if that is past the limit.
    pub fn with_exact_moves(&self, k: Option<usize>) -> Option<Self> {
        k.is_none_or(|k| k <= limits::EXACT_MOVES as usize)
            .then(|| Self { exact_moves: k, ..self.clone() })
    }

    /// Whether the trip is the lever rule's two legs.
    pub fn has_one_lever_and_an_exit(&self) -> bool {
        self.levers.len() == 1
    }

    pub(crate) fn item_at(&self, cell: Cell) -> Option<Item> {
        match self.tile(cell) {
            Tile::Lever(item) => Some(item),
            Tile::Floor | Tile::Wall => None,
        }
    }
}
