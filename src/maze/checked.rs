//! A checked maze, and how a walker moves through it.

use std::sync::Arc;

use super::{
    Cell, Collected, Colour, Direction, Draft, Grid, Item, Rule, Size, State, Unit, WalkError,
    limits,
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
    /// Floor with a key, which entering picks up.
    Key(Colour),
    /// Floor to a walker who holds a key of this colour, and wall to any other.
    Door(Colour),
}

/// A maze that is complete and within the limits. It never changes, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) tiles: Arc<Grid<Tile>>,
    pub(super) start: Cell,
    pub(super) exits: Arc<[Cell]>,
    pub(super) levers: Arc<[Cell]>,
    pub(super) keys: Arc<[Cell]>,
    pub(super) doors: Arc<[Cell]>,
    /// For each colour, the item that its keys are. They are numbered after the levers.
    pub(super) key_items: [Option<Item>; limits::ITEMS],
    pub(super) everything: Collected,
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

    /// The exits, row by row. With none, the goal is to collect everything.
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

    /// The keys, row by row.
    pub fn keys(&self) -> &[Cell] {
        &self.keys
    }

    /// The doors, row by row.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }

    /// Whether a key of `colour` is among the things `collected`.
    #[inline]
    pub fn has_key(&self, collected: Collected, colour: Colour) -> bool {
        self.key_items[colour.index()].is_some_and(|key| collected.contains(key))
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
        State { cell, collected: self.item_at(cell).map_or(collected, |item| collected.with(item)) }
    }

    /// The state after one move, or `None` if a wall, a locked door or the edge is in the way.
    #[inline]
    pub fn step(&self, state: State, direction: Direction) -> Option<State> {
        let next = self.floor_beside(state.cell, direction)?;
        self.can_enter(next, state.collected).then(|| self.state_at(next, state.collected))
    }

    /// Whether the exits are open to a walker in `state`: every lever is pulled.
    pub fn is_open(&self, state: State) -> bool {
        state.collected.includes(Collected::first(self.levers.len()))
    }

    /// Whether `state` is on an open exit or, in a maze with no exit, has collected everything.
    pub fn is_finish(&self, state: State) -> bool {
        let is_done = if self.exits.is_empty() {
            state.collected == self.everything
        } else {
            self.is_open(state) && self.is_exit(state.cell)
        };
        is_done && self.can_enter(state.cell, state.collected)
    }

    /// The states that a walk from the start passes through, both ends included.
    ///
    /// # Errors
    /// At the first move that runs into a wall or a locked door, or off the grid.
    pub fn follow(&self, walk: &[Direction]) -> Result<Vec<State>, WalkError> {
        let mut state = self.start_state();
        let mut states = vec![state];
        for (index, &direction) in walk.iter().enumerate() {
            let from = state.cell;
            if self.size().neighbour(from, direction).is_none() {
                return Err(WalkError::OffGrid { index, direction, from });
            }
            let blocked = match self.floor_beside(from, direction) {
                Some(_) => WalkError::IntoDoor { index, direction, from },
                None => WalkError::IntoWall { index, direction, from },
            };
            state = self.step(state, direction).ok_or(blocked)?;
            states.push(state);
        }
        Ok(states)
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// How many cells are not wall.
    pub(crate) fn floor_count(&self) -> usize {
        self.tiles.values().iter().filter(|tile| !matches!(tile, Tile::Wall)).count()
    }

    /// Whether a walker who has `collected` these things may enter `cell`.
    #[inline]
    pub(crate) fn can_enter(&self, cell: Cell, collected: Collected) -> bool {
        match self.tile(cell) {
            Tile::Wall => false,
            Tile::Door(colour) => self.has_key(collected, colour),
            Tile::Floor | Tile::Lever(_) | Tile::Key(_) => true,
        }
    }

    /// The cell one move away, unless it or `cell` is a wall. Doors count as floor.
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

    /// The moves that can be made from `state`, in alphabetical order, and where each leads.
    pub(crate) fn moves(&self, state: State) -> impl Iterator<Item = (Direction, State)> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(state, direction)?)))
    }
}

/// For the program's own use.
#[doc(hidden)]
impl Maze {
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tile(cell) != Tile::Wall
    }

    /// All that there is to collect.
    pub fn everything(&self) -> Collected {
        self.everything
    }

    /// Whether `cell` is floor with no start, exit, lever, key or door on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Floor && cell != self.start && !self.is_exit(cell)
    }

    /// The colours that there are keys of.
    pub fn key_colours(&self) -> impl Iterator<Item = Colour> {
        Colour::all().filter(|colour| self.key_items[colour.index()].is_some())
    }

    /// The levers and keys that would add to what is `collected`, levers first.
    pub fn uncollected(&self, collected: Collected) -> impl Iterator<Item = Cell> {
        let cells = self.levers.iter().chain(&*self.keys).copied();
        cells.filter(move |&cell| self.state_at(cell, collected).collected != collected)
    }

    /// What has to be reached next, in any order: the things that the finish still needs, or
    /// else the exits.
    pub fn goals(&self, collected: Collected) -> Vec<Cell> {
        let is_needed = |&cell: &Cell| self.exits.is_empty() || self.levers.contains(&cell);
        let needed: Vec<_> = self.uncollected(collected).take_while(is_needed).collect();
        if needed.is_empty() { self.exits.to_vec() } else { needed }
    }

    /// This maze with another start; `None` if that is off the grid or in a door.
    pub fn with_start(&self, start: Cell) -> Option<Self> {
        let is_valid = self.size().contains(start) && !matches!(self.tile(start), Tile::Door(_));
        is_valid.then(|| Self { start, ..self.clone() })
    }

    /// This maze with another start and a single exit; `None` if either cannot be there.
    pub fn with_ends(&self, start: Cell, exit: Cell) -> Option<Self> {
        let maze = self.with_start(start)?;
        if self.size().contains(exit) { Some(Self { exits: [exit].into(), ..maze }) } else { None }
    }

    /// Whether the two differ in no more than their titles and units.
    pub(crate) fn is_same_puzzle(&self, other: &Self) -> bool {
        Self { unit: other.unit, ..self.untitled() } == other.untitled()
    }

    /// This maze with no title.
    #[must_use]
    pub fn untitled(&self) -> Self {
        Self { title: "".into(), ..self.clone() }
    }

    /// This maze with a wall built on bare floor, or taken away; `None` if something stands there.
    pub fn with_wall_toggled(&self, cell: Cell) -> Option<Self> {
        let is_bare = self.is_bare(cell);
        if !self.size().contains(cell) || (self.is_floor(cell) && !is_bare) {
            return None;
        }
        let mut draft = Draft::of(self);
        draft.walls[cell] = is_bare;
        draft.build().ok()
    }

    /// This maze with another k, or none; `None` if that is past the limit.
    pub fn with_exact_moves(&self, k: Option<usize>) -> Option<Self> {
        k.is_none_or(|k| k <= limits::EXACT_MOVES as usize)
            .then(|| Self { exact_moves: k, ..self.clone() })
    }

    /// Whether a route is exactly two legs: to the only lever, and then to an exit.
    pub fn has_one_lever_and_an_exit(&self) -> bool {
        self.levers.len() == 1 && self.keys.is_empty() && !self.exits.is_empty()
    }

    /// What entering `cell` collects.
    #[inline]
    pub fn item_at(&self, cell: Cell) -> Option<Item> {
        match self.tile(cell) {
            Tile::Lever(item) => Some(item),
            Tile::Key(colour) => self.key_items[colour.index()],
            Tile::Floor | Tile::Wall | Tile::Door(_) => None,
        }
    }
}
