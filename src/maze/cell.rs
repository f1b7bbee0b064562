//! A place on the grid, and the four ways to leave it.

use std::fmt;

/// A place on the grid. Code counts from 0 at the top left; people see it counted from 1.
///
/// ```
/// # use maze_escape::maze::Cell;
/// assert_eq!(Cell::new(0, 4).to_string(), "(1, 5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows below the top one.
    pub row: u32,
    /// Columns right of the first one.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`, counted from 0.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The cell that people call (`row`, `col`), if those can be numbers of a cell at all.
    pub(crate) fn counted_from_one(row: i64, col: i64) -> Option<Self> {
        let from_zero = |number: i64| u32::try_from(number).ok()?.checked_sub(1);
        Some(Self::new(from_zero(row)?, from_zero(col)?))
    }

    /// The text `(row, col)`, where the top row and the left column are numbered `first`.
    #[doc(hidden)]
    pub fn text_counting_from(self, first: u32) -> String {
        let number = |from_zero| u64::from(from_zero) + u64::from(first);
        format!("({}, {})", number(self.row), number(self.col))
    }

    /// Reads `ROW,COL` counted from 1, with or without round brackets.
    #[doc(hidden)]
    pub fn parse(text: &str) -> Option<Self> {
        let (row, col) = text.trim().trim_matches(['(', ')']).split_once(',')?;
        Self::counted_from_one(row.trim().parse().ok()?, col.trim().parse().ok()?)
    }

    /// The cells after this one on the way to `other`, which must be in the same row or column. They
    /// are the cells that a move or a slide enters.
    #[doc(hidden)]
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let towards = |from: u32, to: u32, by: u32| to.clamp(from.saturating_sub(by), from + by);
        (1..=self.manhattan(other)).map(move |by| {
            Self::new(towards(self.row, other.row, by), towards(self.col, other.col, by))
        })
    }

    /// The cell that is `cells` away in `direction`. It may be off the grid.
    #[inline]
    pub(crate) fn moved(self, direction: Direction, cells: u32) -> Self {
        let (down, right) = direction.offset();
        let along = |line: u32, sign: i32| line.wrapping_add_signed(sign * cells as i32);
        Self::new(along(self.row, down), along(self.col, right))
    }

    /// The moves to `other` if there were no walls.
    pub fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_counting_from(1))
    }
}

/// One move. Directions sort as their letters do: `d`, `l`, `r`, `u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `d`, to the next row.
    Down,
    /// `l`, to the previous column.
    Left,
    /// `r`, to the next column.
    Right,
    /// `u`, to the previous row.
    Up,
}

impl Direction {
    /// All four, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The letter that stands for this move.
    pub const fn letter(self) -> char {
        match self {
            Self::Down => 'd',
            Self::Left => 'l',
            Self::Right => 'r',
            Self::Up => 'u',
        }
    }

    /// The move that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }

    /// The move that takes this one back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
        }
    }

    /// How the move changes the row and the column.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
        }
    }
}
