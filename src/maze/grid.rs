//! The rectangle: its size, and a value for each of its cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Cell, Direction, MazeError, limits};

/// The rows and columns of a maze: at least one of each, and within the [`limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// Checks a size.
    ///
    /// # Errors
    /// If it has no cells, or is past a limit.
    pub const fn new(rows: u64, cols: u64) -> Result<Self, MazeError> {
        if rows == 0 || cols == 0 {
            Err(MazeError::NoCells)
        } else if rows > limits::SIDE as u64 || cols > limits::SIDE as u64 {
            Err(MazeError::SideTooLong)
        } else if rows * cols > limits::CELLS as u64 {
            Err(MazeError::TooManyCells)
        } else {
            Ok(Self { rows: rows as u32, cols: cols as u32 })
        }
    }

    /// A size that cannot be past a limit, since its sides are so small. A side of 0 becomes 1.
    pub(crate) fn small(rows: u8, cols: u8) -> Self {
        Self { rows: rows.max(1).into(), cols: cols.max(1).into() }
    }

    /// How many rows there are.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// How many columns there are.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// How many cells there are.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `cell` is on the grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The cell one move from `cell`, unless that is off the grid.
    #[inline]
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let next =
            Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The cells one move from `cell` that are on the grid.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// How many states a maze of this size has, if each cell has `layers` of them.
    pub(crate) fn states(self, layers: usize) -> Result<usize, MazeError> {
        let states = self.area() as u64 * layers as u64;
        if states > limits::STATES { Err(MazeError::TooManyStates) } else { Ok(states as usize) }
    }

    /// The cells of the 3x3 square around `cell` that are on the grid, `cell` among them.
    pub(crate) fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let near = |line: u32, lines: u32| line.saturating_sub(1)..(line + 2).min(lines);
        near(cell.row, self.rows)
            .flat_map(move |row| near(cell.col, self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The bottom right cell.
    pub(crate) const fn last_cell(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// Where `cell` comes in [`Self::cells`].
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A value for each cell. Index it only with cells that its size contains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid of `values`, row by row. There must be enough of them, and any extra are dropped.
    pub(crate) fn of_values(size: Size, mut values: Vec<T>) -> Self {
        values.truncate(size.area());
        Self { size, values }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values, row by row.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> + Clone {
        self.values.chunks(self.size.cols as usize)
    }

    pub(crate) fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
