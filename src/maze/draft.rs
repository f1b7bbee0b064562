//! An unchecked maze, which may still lack something.

use std::sync::Arc;

use super::ice::IceLines;
use super::tile::TileKinds;
use super::{
    Cell, Collected, Colour, Grid, Item, Maze, MazeError, Size, Tile, TileKind, Unit, limits,
};

/// An unchecked maze. [`Draft::build`] checks it.
///
/// A cell holds one tile: adding another takes the place of the first.
///
/// ```
/// use maze_escape::maze::{Cell, Draft, Rule, Size};
///
/// let mut draft = Draft::new(Size::new(2, 3)?);
/// draft.add_wall(Cell::new(0, 1))?;
/// draft.add_lever(Cell::new(1, 1))?;
/// draft.set_start(Cell::new(0, 0));
/// draft.add_exit(Cell::new(0, 2));
/// assert_eq!(draft.build()?.rule(), Rule::Lever);
/// # Ok::<(), maze_escape::maze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    /// Its levers are not numbered until it is built.
    tiles: Grid<Tile>,
    pub(crate) start: Option<Cell>,
    pub(crate) exits: Vec<Cell>,
    pub(crate) needs_exit: bool,
    counts: ThingCounts,
    pub(crate) digs: u8,
    exact_moves: Option<u64>,
    unit: Unit,
    title: String,
}

/// How many there are of each thing, so that a limit is noticed as soon as it is passed.
#[derive(Clone, Copy, Debug, Default)]
struct ThingCounts {
    levers: usize,
    keys: [usize; limits::ITEMS],
    doors: usize,
    switches: usize,
}

impl Draft {
    /// An open floor with nothing on it.
    pub fn new(size: Size) -> Self {
        Self::with_tiles(Grid::filled(size, Tile::Floor))
    }

    pub(crate) fn with_walls(walls: Grid<bool>) -> Self {
        Self::with_tiles(walls.map(|&is_wall| if is_wall { Tile::Wall } else { Tile::Floor }))
    }

    /// `tiles` must hold nothing that [`ThingCounts`] counts.
    fn with_tiles(tiles: Grid<Tile>) -> Self {
        Self {
            tiles,
            start: None,
            exits: Vec::new(),
            needs_exit: true,
            counts: ThingCounts::default(),
            digs: 0,
            exact_moves: None,
            unit: Unit::Moves,
            title: String::new(),
        }
    }

    /// A draft that builds `maze` again.
    pub(crate) fn of(maze: &Maze) -> Self {
        let mut counts = ThingCounts::default();
        for &tile in maze.tiles.values() {
            if let Some(count) = counts.of(tile) {
                *count += 1;
            }
        }
        Self {
            tiles: Grid::clone(&maze.tiles),
            start: Some(maze.start),
            exits: maze.exits.to_vec(),
            needs_exit: !maze.exits.is_empty(),
            counts,
            digs: maze.digs,
            exact_moves: maze.exact_moves.map(|k| k as u64),
            unit: maze.unit,
            title: maze.title.to_string(),
        }
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// Puts `tile` on `cell`. Ground that costs 1 becomes [`Tile::Floor`].
    ///
    /// # Errors
    /// If `cell` is off the grid, or the tile would take the maze past one of the [`limits`].
    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), MazeError> {
        let size = self.tiles.size();
        if !size.contains(cell) {
            return Err(MazeError::OffGrid(cell, size));
        }
        if tile.cost() > limits::COST {
            return Err(MazeError::TooCostly(cell));
        }
        if self.counts.of(tile).is_some() || self.counts.of(self.tiles[cell]).is_some() {
            self.counts = self.counts_with(cell, tile)?;
        }
        self.tiles[cell] = if tile == Tile::Ground(1) { Tile::Floor } else { tile };
        Ok(())
    }

    /// Like [`Self::set_tile`], for a cell on the grid and a tile that no limit counts.
    #[inline]
    pub(crate) fn set_ground(&mut self, cell: Cell, tile: Tile) {
        let result = self.set_tile(cell, tile);
        debug_assert!(result.is_ok());
    }

    /// Makes `cell` a wall.
    ///
    /// # Errors
    /// If `cell` is off the grid.
    pub fn add_wall(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.set_tile(cell, Tile::Wall)
    }

    /// Puts a lever on `cell`.
    ///
    /// # Errors
    /// If `cell` is off the grid, or one more thing to collect is past the [`limits`].
    pub fn add_lever(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.set_tile(cell, Tile::Lever(Item(0)))
    }

    /// Puts a key on `cell`. Keys of one colour count as one thing to collect: any will do.
    ///
    /// # Errors
    /// As [`Self::add_lever`].
    pub fn add_key(&mut self, cell: Cell, colour: Colour) -> Result<(), MazeError> {
        self.set_tile(cell, Tile::Key(colour))
    }

    /// Puts a door on `cell`. If the maze has no key of its colour, it never opens.
    ///
    /// # Errors
    /// If `cell` is off the grid, or one more door is past the [`limits`].
    pub fn add_door(&mut self, cell: Cell, colour: Colour) -> Result<(), MazeError> {
        self.set_tile(cell, Tile::Door(colour))
    }

    /// Puts the start on `cell`. A start inside a wall has no way out.
    pub fn set_start(&mut self, cell: Cell) {
        self.start = Some(cell);
    }

    /// Puts an exit on `cell`. An exit inside a wall can be reached only by digging.
    pub fn add_exit(&mut self, cell: Cell) {
        self.exits.push(cell);
    }

    /// Lets the maze do without an exit. If it has none, its goal is to collect everything.
    pub fn allow_no_exit(&mut self) {
        self.needs_exit = false;
    }

    /// Lets a walker dig through this many walls.
    ///
    /// # Errors
    /// If the digs, or the states that they make, are past the [`limits`].
    pub fn set_digs(&mut self, digs: u64) -> Result<(), MazeError> {
        let digs = u8::try_from(digs).map_err(|_| MazeError::TooManyDigs)?;
        self.tiles.size().states(self.counts.layers(digs))?;
        self.digs = digs;
        Ok(())
    }

    /// Asks for exactly `k` moves, or with `None` for the fewest.
    pub fn set_exact_moves(&mut self, k: Option<u64>) {
        self.exact_moves = k;
    }

    /// Chooses what the answer counts.
    pub fn set_unit(&mut self, unit: Unit) {
        self.unit = unit;
    }

    /// Names the maze. A title is one line, so control characters become spaces.
    pub fn set_title(&mut self, title: &str) {
        let trimmed = title.trim_matches(|it: char| it.is_control() || it.is_whitespace());
        self.title = trimmed.replace(char::is_control, " ");
    }

    /// Checks the draft. A maze with no way out is still a maze.
    ///
    /// # Errors
    /// If the start or the goal is missing or misplaced, or k is past its limit or asked of a maze
    /// that is not [plain](Maze::is_plain).
    pub fn build(self) -> Result<Maze, MazeError> {
        self.check()?;
        Ok(self.build_unchecked())
    }

    /// Builds a maze that may be shown but must not be solved. A missing start is put off the grid.
    pub(crate) fn build_unchecked(mut self) -> Maze {
        let start = self.start.unwrap_or(Cell::new(2 * limits::SIDE, 2 * limits::SIDE));
        self.exits.sort_unstable();
        self.exits.dedup();

        let (mut levers, mut keys, mut doors) = (Vec::new(), Vec::new(), Vec::new());
        if self.counts.items() + self.counts.doors > 0 {
            for (cell, tile) in self.tiles.size().cells().zip(self.tiles.values_mut()) {
                match tile {
                    Tile::Lever(item) => {
                        *item = Item(levers.len() as u8);
                        levers.push(cell);
                    }
                    Tile::Key(_) => keys.push(cell),
                    Tile::Door(_) => doors.push(cell),
                    _ => {}
                }
            }
        }
        let mut items = (levers.len() as u8..).map(Item);
        let kinds = TileKinds::of(self.tiles.values());
        let ice = if kinds.contains(TileKind::Ice) {
            IceLines::of(&self.tiles)
        } else {
            IceLines::default()
        };
        Maze {
            tiles: Arc::new(self.tiles),
            kinds,
            ice: Arc::new(ice),
            digs: self.digs,
            start,
            exits: self.exits.into(),
            levers: levers.into(),
            keys: keys.into(),
            doors: doors.into(),
            key_items: self.counts.keys.map(|keys| if keys > 0 { items.next() } else { None }),
            everything: Collected::first(self.counts.items()),
            exact_moves: self.exact_moves.map(|k| k as usize),
            unit: self.unit,
            title: self.title.into(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), MazeError> {
        let size = self.tiles.size();
        let start = self.start.ok_or(MazeError::NoStart)?;
        let is_plain = || self.digs == 0 && TileKinds::of(self.tiles.values()).are_plain();
        if !size.contains(start) {
            Err(MazeError::StartOffGrid(start, size))
        } else if let Tile::Door(_) = self.tiles[start] {
            Err(MazeError::StartInDoor(start))
        } else if self.tiles[start] == Tile::ShutGate {
            Err(MazeError::StartInGate(start))
        } else if self.exits.is_empty() && self.needs_exit {
            Err(MazeError::NoExit)
        } else if self.exits.is_empty() && self.counts.items() == 0 {
            Err(MazeError::NoGoal)
        } else if let Some(&exit) = self.exits.iter().find(|&&exit| !size.contains(exit)) {
            Err(MazeError::ExitOffGrid(exit, size))
        } else if self.exact_moves.is_some_and(|k| k > limits::EXACT_MOVES.into()) {
            Err(MazeError::TooManyMoves)
        } else if self.exact_moves.is_some() && !is_plain() {
            Err(MazeError::ExactNeedsPlainTiles)
        } else {
            Ok(())
        }
    }

    /// The counts once `tile` has replaced what is on `cell`, if they are within the limits.
    fn counts_with(&self, cell: Cell, tile: Tile) -> Result<ThingCounts, MazeError> {
        let mut counts = self.counts;
        if let Some(replaced) = counts.of(self.tiles[cell]) {
            *replaced -= 1;
        }
        if let Some(added) = counts.of(tile) {
            *added += 1;
        }
        if counts.items() > limits::ITEMS {
            return Err(MazeError::TooManyItems(cell));
        }
        if counts.doors + counts.keys.iter().sum::<usize>() > limits::KEYS_AND_DOORS {
            return Err(MazeError::TooManyDoors(cell));
        }
        self.tiles.size().states(counts.layers(self.digs))?;
        Ok(counts)
    }
}

impl ThingCounts {
    /// `None` for a tile that no limit counts.
    #[inline]
    fn of(&mut self, tile: Tile) -> Option<&mut usize> {
        match tile {
            Tile::Lever(_) => Some(&mut self.levers),
            Tile::Key(colour) => Some(&mut self.keys[colour.index()]),
            Tile::Door(_) => Some(&mut self.doors),
            Tile::Switch => Some(&mut self.switches),
            _ => None,
        }
    }

    fn items(&self) -> usize {
        self.levers + self.keys.iter().filter(|&&keys| keys > 0).count()
    }

    fn layers(&self, digs: u8) -> usize {
        limits::layers(self.items(), digs, self.switches > 0)
    }
}
