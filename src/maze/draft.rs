//! An unchecked maze, which may still lack something.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Cell, Collected, Colour, Grid, Item, Maze, MazeError, Size, Tile, Unit, limits};

/// An unchecked maze. [`Draft::build`] checks it.
///
/// A cell holds one wall, lever, key or door: adding another takes the place of the first.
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
    pub(crate) walls: Grid<bool>,
    pub(crate) start: Option<Cell>,
    pub(crate) exits: Vec<Cell>,
    pub(crate) needs_exit: bool,
    things: BTreeMap<Cell, Thing>,
    counts: ThingCounts,
    exact_moves: Option<u64>,
    unit: Unit,
    title: String,
}

#[derive(Clone, Copy, Debug)]
enum Thing {
    Lever,
    Key(Colour),
    Door(Colour),
}

/// How many there are of each thing, so that a limit is noticed as soon as it is passed.
#[derive(Clone, Copy, Debug, Default)]
struct ThingCounts {
    levers: usize,
    keys: [usize; limits::ITEMS],
    doors: usize,
}

impl Draft {
    /// An open floor with nothing on it.
    pub fn new(size: Size) -> Self {
        Self::with_walls(Grid::filled(size, false))
    }

    pub(crate) fn with_walls(walls: Grid<bool>) -> Self {
        Self {
            walls,
            start: None,
            exits: Vec::new(),
            needs_exit: true,
            things: BTreeMap::new(),
            counts: ThingCounts::default(),
            exact_moves: None,
            unit: Unit::Moves,
            title: String::new(),
        }
    }

    /// A draft that builds `maze` again.
    pub(crate) fn of(maze: &Maze) -> Self {
        let mut draft = Self {
            start: Some(maze.start),
            exits: maze.exits.to_vec(),
            needs_exit: !maze.exits.is_empty(),
            exact_moves: maze.exact_moves.map(|k| k as u64),
            unit: maze.unit,
            title: maze.title.to_string(),
            ..Self::new(maze.size())
        };
        for cell in maze.size().cells() {
            let thing = match maze.tile(cell) {
                Tile::Lever(_) => Thing::Lever,
                Tile::Key(colour) => Thing::Key(colour),
                Tile::Door(colour) => Thing::Door(colour),
                ground => {
                    draft.walls[cell] = ground == Tile::Wall;
                    continue;
                }
            };
            draft.things.insert(cell, thing);
            *draft.counts.of(thing) += 1;
        }
        draft
    }

    /// Makes `cell` a wall.
    ///
    /// # Errors
    /// If `cell` is off the grid.
    pub fn add_wall(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.check_on_grid(cell)?;
        if let Some(thing) = self.things.remove(&cell) {
            *self.counts.of(thing) -= 1;
        }
        self.walls[cell] = true;
        Ok(())
    }

    /// Puts a lever on `cell`.
    ///
    /// # Errors
    /// If `cell` is off the grid, or one more thing to collect is past the [`limits`].
    pub fn add_lever(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.add(cell, Thing::Lever)
    }

    /// Puts a key on `cell`. Keys of one colour count as one thing to collect: any will do.
    ///
    /// # Errors
    /// As [`Self::add_lever`].
    pub fn add_key(&mut self, cell: Cell, colour: Colour) -> Result<(), MazeError> {
        self.add(cell, Thing::Key(colour))
    }

    /// Puts a door on `cell`. If the maze has no key of its colour, it never opens.
    ///
    /// # Errors
    /// If `cell` is off the grid, or one more door is past the [`limits`].
    pub fn add_door(&mut self, cell: Cell, colour: Colour) -> Result<(), MazeError> {
        self.add(cell, Thing::Door(colour))
    }

    /// Puts the start on `cell`. A start inside a wall has no way out.
    pub fn set_start(&mut self, cell: Cell) {
        self.start = Some(cell);
    }

    /// Puts an exit on `cell`. An exit inside a wall cannot be reached.
    pub fn add_exit(&mut self, cell: Cell) {
        self.exits.push(cell);
    }

    /// Lets the maze do without an exit. If it has none, its goal is to collect everything.
    pub fn allow_no_exit(&mut self) {
        self.needs_exit = false;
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
        self.title = title.replace(char::is_control, " ").trim().to_owned();
    }

    /// Checks the draft. A maze with no way out is still a maze.
    ///
    /// # Errors
    /// If the start or the goal is missing or misplaced, or k is past its limit.
    pub fn build(self) -> Result<Maze, MazeError> {
        self.check()?;
        Ok(self.build_unchecked())
    }

    /// Builds a maze that may be shown but must not be solved. A missing start is put off the grid.
    pub(crate) fn build_unchecked(mut self) -> Maze {
        let start = self.start.unwrap_or(Cell::new(2 * limits::SIDE, 2 * limits::SIDE));
        self.exits.sort_unstable();
        self.exits.dedup();

        let mut tiles = self.walls.map(|&is_wall| if is_wall { Tile::Wall } else { Tile::Floor });
        let (mut levers, mut keys, mut doors) = (Vec::new(), Vec::new(), Vec::new());
        for (&cell, &thing) in &self.things {
            let (tile, list) = match thing {
                Thing::Lever => (Tile::Lever(Item(levers.len() as u8)), &mut levers),
                Thing::Key(colour) => (Tile::Key(colour), &mut keys),
                Thing::Door(colour) => (Tile::Door(colour), &mut doors),
            };
            tiles[cell] = tile;
            list.push(cell);
        }
        let mut items = (levers.len() as u8..).map(Item);
        Maze {
            tiles: Arc::new(tiles),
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
        let size = self.walls.size();
        let start = self.start.ok_or(MazeError::NoStart)?;
        if !size.contains(start) {
            Err(MazeError::StartOffGrid(start, size))
        } else if let Some(Thing::Door(_)) = self.things.get(&start) {
            Err(MazeError::StartInDoor(start))
        } else if self.exits.is_empty() && self.needs_exit {
            Err(MazeError::NoExit)
        } else if self.exits.is_empty() && self.counts.items() == 0 {
            Err(MazeError::NoGoal)
        } else if let Some(&exit) = self.exits.iter().find(|&&exit| !size.contains(exit)) {
            Err(MazeError::ExitOffGrid(exit, size))
        } else if self.exact_moves.is_some_and(|k| k > limits::EXACT_MOVES.into()) {
            Err(MazeError::TooManyMoves)
        } else {
            Ok(())
        }
    }

    fn add(&mut self, cell: Cell, thing: Thing) -> Result<(), MazeError> {
        self.check_on_grid(cell)?;
        let mut counts = self.counts;
        if let Some(&replaced) = self.things.get(&cell) {
            *counts.of(replaced) -= 1;
        }
        *counts.of(thing) += 1;
        if counts.items() > limits::ITEMS {
            return Err(MazeError::TooManyItems(cell));
        }
        if counts.doors + counts.keys.iter().sum::<usize>() > limits::KEYS_AND_DOORS {
            return Err(MazeError::TooManyDoors(cell));
        }
        self.walls.size().states(counts.items())?;
        self.counts = counts;
        self.things.insert(cell, thing);
        self.walls[cell] = false;
        Ok(())
    }

    fn check_on_grid(&self, cell: Cell) -> Result<(), MazeError> {
        let size = self.walls.size();
        if size.contains(cell) { Ok(()) } else { Err(MazeError::OffGrid(cell, size)) }
    }
}

impl ThingCounts {
    fn of(&mut self, thing: Thing) -> &mut usize {
        match thing {
            Thing::Lever => &mut self.levers,
            Thing::Key(colour) => &mut self.keys[colour.index()],
            Thing::Door(_) => &mut self.doors,
        }
    }

    fn items(&self) -> usize {
        self.levers + self.keys.iter().filter(|&&keys| keys > 0).count()
    }
}
