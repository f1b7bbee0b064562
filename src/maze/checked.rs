//! A checked maze, and what can be asked of it.

use std::sync::Arc;

use super::ice::IceLines;
use super::tile::TileKinds;
use super::{
    Cell, Collected, Colour, Direction, Draft, Grid, Item, MazeError, Rule, Size, State, Tile,
    TileKind, Unit, limits,
};
use crate::phrase;
use crate::text::Phrase;

/// A maze that is complete and within the limits. It never changes, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) tiles: Arc<Grid<Tile>>,
    pub(super) kinds: TileKinds,
    /// Empty in a maze with no ice.
    pub(super) ice: Arc<IceLines>,
    pub(super) digs: u8,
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

    /// How many walls a walker may dig through.
    pub fn digs(&self) -> usize {
        self.digs.into()
    }

    /// Whether it has only floor, walls, levers, keys and doors, and no digs. Then every move goes one
    /// cell, costs 1 and can be taken back.
    pub fn is_plain(&self) -> bool {
        self.kinds.are_plain() && self.digs == 0
    }

    /// Whether some move costs other than 1.
    pub fn has_costs(&self) -> bool {
        self.cost_bound() > 1 || self.has(TileKind::FreeGround)
    }

    /// No move costs more than this. It is at least 1.
    pub(crate) fn cost_bound(&self) -> usize {
        let present = TileKind::SPECIAL.into_iter().filter(|&kind| self.has(kind));
        present.map(TileKind::highest_cost).fold(1, usize::max)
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

    /// The state of a walker who enters `cell` having `collected` these things. It has all its
    /// digs, and the gates are as they are at first.
    #[inline]
    pub fn state_at(&self, cell: Cell, collected: Collected) -> State {
        let collected = self.collect(cell, collected);
        State { cell, collected, digs_left: self.digs, gates_swapped: false }
    }

    /// Whether the exits are open to a walker in `state`: every lever is pulled.
    pub fn is_open(&self, state: State) -> bool {
        state.collected.includes(Collected::first(self.levers.len()))
    }

    /// Whether `state` is on an open exit or, in a maze with no exit, has collected everything.
    pub fn is_finish(&self, state: State) -> bool {
        let is_at_goal = self.exits.is_empty() || self.is_exit(state.cell);
        self.may_finish(state.collected) && is_at_goal && self.can_happen(state)
    }

    /// Whether all that the finish needs is `collected`.
    pub(crate) fn may_finish(&self, collected: Collected) -> bool {
        let levers = Collected::first(self.levers.len());
        collected.includes(if self.exits.is_empty() { self.everything } else { levers })
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// How many cells are neither wall nor rock.
    pub(crate) fn floor_count(&self) -> usize {
        self.tiles.values().iter().filter(|tile| !tile.is_solid()).count()
    }

    /// Whether every tile is plain or of one of these `kinds`. A search that knows only some tiles
    /// asks this, so that it is never given a kind that was added after it was written.
    pub(crate) fn has_only(&self, kinds: &[TileKind]) -> bool {
        self.kinds.are_plain_or(kinds)
    }

    /// How many cells of unbroken ice lie beyond `cell`. The maze must have ice.
    #[inline(always)]
    pub(crate) fn ice_ahead(&self, cell: Cell, direction: Direction) -> u32 {
        self.ice.ahead(cell, direction)
    }

    /// What is held after entering `cell`.
    #[inline]
    pub(crate) fn collect(&self, cell: Cell, held: Collected) -> Collected {
        self.item_at(cell).map_or(held, |item| held.with(item))
    }
}

/// For the program's own use.
#[doc(hidden)]
impl Maze {
    /// Whether `cell` is neither wall nor rock.
    pub fn is_floor(&self, cell: Cell) -> bool {
        !self.tile(cell).is_solid()
    }

    /// Whether any of its tiles is of this `kind`.
    #[inline]
    pub fn has(&self, kind: TileKind) -> bool {
        self.kinds.contains(kind)
    }

    /// The name of something that keeps it from being [plain](Self::is_plain), for a message.
    pub fn special_feature(&self) -> Option<Phrase> {
        let tile = TileKind::SPECIAL.into_iter().find(|&kind| self.has(kind));
        tile.map(TileKind::name).or((self.digs > 0).then(|| phrase!("tile-digs")))
    }

    /// How many states each cell has.
    #[inline]
    pub fn layers(&self) -> usize {
        limits::layers(self.everything.count(), self.digs, self.has(TileKind::Switch))
    }

    /// The answer, in the maze's unit, for a route of this `cost`.
    pub fn in_unit(&self, cost: usize) -> usize {
        match self.unit {
            Unit::Cells => cost + self.tile(self.start).cost(),
            // Two cells make a room only while a cell is a move, and a move costs 1.
            Unit::Rooms if self.has_costs() || self.has(TileKind::Ice) => cost,
            unit => unit.count(cost),
        }
    }

    /// All that there is to collect.
    pub fn everything(&self) -> Collected {
        self.everything
    }

    /// Whether `cell` is ordinary floor with no start or exit on it.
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
        cells.filter(move |&cell| self.collect(cell, collected) != collected)
    }

    /// What has to be reached next, in any order: the things that the finish still needs, or
    /// else the exits.
    pub fn goals(&self, collected: Collected) -> Vec<Cell> {
        let is_needed = |&cell: &Cell| self.exits.is_empty() || self.levers.contains(&cell);
        let needed: Vec<_> = self.uncollected(collected).take_while(is_needed).collect();
        if needed.is_empty() { self.exits.to_vec() } else { needed }
    }

    /// This maze with another start; `None` if that is off the grid, in a door or in a shut gate.
    pub fn with_start(&self, start: Cell) -> Option<Self> {
        let is_shut = matches!(self.tile(start), Tile::Door(_) | Tile::ShutGate);
        (self.size().contains(start) && !is_shut).then(|| Self { start, ..self.clone() })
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
        let toggled = match self.tile(cell) {
            Tile::Wall => Tile::Floor,
            _ if self.is_bare(cell) => Tile::Wall,
            _ => return None,
        };
        let mut draft = Draft::of(self);
        draft.set_tile(cell, toggled).ok()?;
        draft.build().ok()
    }

    /// This maze with another k, or none.
    ///
    /// # Errors
    /// If k is past its limit, or the maze is not [plain](Self::is_plain).
    pub fn with_exact_moves(&self, k: Option<usize>) -> Result<Self, MazeError> {
        match k {
            Some(k) if k > limits::EXACT_MOVES as usize => Err(MazeError::TooManyMoves),
            Some(_) if !self.is_plain() => Err(MazeError::ExactNeedsPlainTiles),
            _ => Ok(Self { exact_moves: k, ..self.clone() }),
        }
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
            _ => None,
        }
    }
}
