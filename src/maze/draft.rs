//! A maze in the making, which may still lack something.

use std::sync::Arc;

use super::{Cell, Grid, Item, Maze, MazeError, Size, Tile, Unit, limits};

/// A maze in the making. [`Draft::build`] checks it.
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
    pub(super) levers: Vec<Cell>,
    exact_moves: Option<u64>,
    unit: Unit,
    title: String,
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
            levers: Vec::new(),
            exact_moves: None,
            unit: Unit::Moves,
            title: String::new(),
        }
    }

    /// Makes `cell` a wall, in place of any lever there.
    ///
    /// # Errors
    /// If `cell` is off the grid.
    pub fn add_wall(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.check_on_grid(cell)?;
        self.levers.retain(|&lever| lever != cell);
        self.walls[cell] = true;
        Ok(())
    }

    /// Puts a lever on `cell`, in place of any wall there.
    ///
    /// # Errors
    /// If `cell` is off the grid, or the draft holds all the levers that it may.
    pub fn add_lever(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.check_on_grid(cell)?;
        if !self.levers.contains(&cell) {
            if self.levers.len() == limits::ITEMS {
                return Err(MazeError::TooManyItems(cell));
            }
            if (self.walls.size().area() as u64) << (self.levers.len() + 1) > limits::STATES {
                return Err(MazeError::TooManyStates);
            }
            self.levers.push(cell);
        }
        self.walls[cell] = false;
        Ok(())
    }

    /// Puts the start on `cell`. A start inside a wall has no way out.
    pub fn set_start(&mut self, cell: Cell) {
        self.start = Some(cell);
    }

    /// Puts an exit on `cell`. An exit inside a wall cannot be reached.
    pub fn add_exit(&mut self, cell: Cell) {
        self.exits.push(cell);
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
    /// If the start or the exit is missing or off the grid, or k is past its limit.
    pub fn build(mut self) -> Result<Maze, MazeError> {
        let size = self.walls.size();
        let start = self.start.ok_or(MazeError::NoStart)?;
        if !size.contains(start) {
            return Err(MazeError::StartOffGrid(start, size));
        }
        if self.exits.is_empty() {
            return Err(MazeError::NoExit);
        }
        if let Some(&exit) = self.exits.iter().find(|&&exit| !size.contains(exit)) {
            return Err(MazeError::ExitOffGrid(exit, size));
        }
        if self.exact_moves.is_some_and(|k| k > limits::EXACT_MOVES.into()) {
            return Err(MazeError::TooManyMoves);
        }

        self.exits.sort_unstable();
        self.exits.dedup();
        self.levers.sort_unstable();
        let mut tiles = Grid::filled(size, Tile::Floor);
        for cell in size.cells().filter(|&cell| self.walls[cell]) {
            tiles[cell] = Tile::Wall;
        }
        for (number, &lever) in (0..).zip(&self.levers) {
            tiles[lever] = Tile::Lever(Item(number));
        }
        Ok(Maze {
            tiles: Arc::new(tiles),
            start,
            exits: self.exits.into(),
            levers: self.levers.into(),
            exact_moves: self.exact_moves.map(|k| k as usize),
            unit: self.unit,
            title: self.title.into(),
        })
    }

    fn check_on_grid(&self, cell: Cell) -> Result<(), MazeError> {
        let size = self.walls.size();
        if size.contains(cell) { Ok(()) } else { Err(MazeError::OffGrid(cell, size)) }
    }
}
