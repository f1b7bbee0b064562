//! Rows of symbols, the form that every way of writing a grid is reduced to.

use std::collections::BTreeMap;

use super::decode::{half_width, is_blank};
use super::error::{ErrorKind, ReadError};
use crate::maze::{Cell, MazeError, Size, limits};
use crate::progress::{Stage, tick};

/// The symbol that a field between separators stands for. Spreadsheets and NumPy write 1 as `1.0`.
#[inline]
pub(super) fn symbol_of(field: &str) -> Option<char> {
    let mut symbols = field.chars();
    match (symbols.next()?, symbols.next()) {
        (symbol, None) => Some(half_width(symbol)),
        (digit @ '0'..='9', Some('.')) => {
            (field.parse().ok() == digit.to_digit(10).map(f64::from)).then_some(digit)
        }
        _ => None,
    }
}

/// Whether `symbol` may stand between cells.
#[inline]
pub(super) fn is_padding(symbol: char) -> bool {
    match half_width(symbol) {
        ',' | ';' | '"' | '|' => true,
        '!'..='~' => false,
        _ => is_blank(symbol),
    }
}

/// Whether `line` has no separators. In such a line `1.0` is three cells, and not a number.
pub(super) fn is_packed(line: &str) -> bool {
    !line.trim_matches(is_padding).chars().take(limits::SIDE as usize).any(is_padding)
}

/// The symbols in `line`, padding aside.
pub(super) fn symbols(line: &str) -> impl Iterator<Item = char> {
    let is_packed = is_packed(line);
    line.split(is_padding).flat_map(move |field| {
        let whole = symbol_of(field).filter(|_| !is_packed);
        let packed = if whole.is_some() { "" } else { field };
        whole.into_iter().chain(packed.chars().map(half_width))
    })
}

/// How often each symbol occurs in some lines, padding aside.
pub(super) struct SymbolCounts(Vec<(char, usize)>);

impl SymbolCounts {
    /// Counts the symbols. It fails as soon as there are too many cells.
    pub(super) fn of(lines: &[&str]) -> Result<Self, MazeError> {
        let (mut ascii, mut others, mut total) = ([0; 128], BTreeMap::new(), 0);
        for line in lines {
            let before = total;
            let mut count = |symbol: char| {
                total += 1;
                match ascii.get_mut(symbol as usize) {
                    Some(count) => *count += 1,
                    None => *others.entry(symbol).or_insert(0) += 1,
                }
                // A block drawing may take two symbols to a cell.
                if total - before > 2 * limits::SIDE as usize {
                    Err(MazeError::SideTooLong)
                } else {
                    Ok(())
                }
            };
            if line.is_ascii() && !line.contains('.') {
                line.bytes()
                    .map(char::from)
                    .filter(|&it| !is_padding(it))
                    .try_for_each(&mut count)?;
            } else {
                symbols(line).try_for_each(&mut count)?;
            }
            if total > limits::CELLS * (1 + usize::from(!others.is_empty())) {
                return Err(MazeError::TooManyCells);
            }
        }
        Ok(Self(('\0'..).zip(ascii).chain(others).filter(|entry| entry.1 > 0).collect()))
    }

    pub(super) fn count(&self, is_it: impl Fn(char) -> bool) -> usize {
        self.0.iter().filter(|entry| is_it(entry.0)).map(|entry| entry.1).sum()
    }

    pub(super) fn total(&self) -> usize {
        self.count(|_| true)
    }
}

/// Rows of symbols, one symbol a cell, before a legend is applied.
#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<String>,
    widths: Vec<usize>,
    cells: usize,
}

impl Rows {
    /// Begins a new row.
    pub(super) fn begin(&mut self) -> Result<(), MazeError> {
        if self.rows.len() == limits::SIDE as usize {
            return Err(MazeError::SideTooLong);
        }
        self.rows.push(String::new());
        self.widths.push(0);
        Ok(())
    }

    /// Adds a symbol to the row last begun.
    #[inline]
    pub(super) fn push(&mut self, symbol: char) -> Result<(), MazeError> {
        let (Some(row), Some(width)) = (self.rows.last_mut(), self.widths.last_mut()) else {
            return Err(MazeError::NoCells);
        };
        if *width == limits::SIDE as usize {
            return Err(MazeError::SideTooLong);
        }
        if self.cells == limits::CELLS {
            return Err(MazeError::TooManyCells);
        }
        row.push(symbol);
        *width += 1;
        self.cells += 1;
        Ok(())
    }

    /// Every symbol with its cell, row by row.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        let cells = (0..).zip(&self.rows).flat_map(|(row, symbols)| {
            (0..).zip(symbols.chars()).map(move |(col, symbol)| (Cell::new(row, col), symbol))
        });
        cells.enumerate().map(|(done, cell)| {
            tick(Stage::Reading, done, self.cells);
            cell
        })
    }

    /// The size of the rectangle. The row blamed for a ragged one is the first that differs from
    /// most rows, which may be the top one.
    pub(super) fn size(&self) -> Result<Size, ReadError> {
        let mut sorted = self.widths.clone();
        sorted.sort_unstable();
        let first = self.widths.first();
        let alike = sorted.chunk_by(|a, b| a == b);
        let commonest = alike.max_by_key(|alike| (alike.len(), alike.first() == first));
        let expected = commonest.ok_or(ErrorKind::Empty)?[0];

        if let Some(row) = self.widths.iter().position(|&width| width != expected) {
            let found = self.widths[row];
            let cell = Cell::new(row as u32, found.min(expected) as u32);
            return Err(self.error_at(cell, ErrorKind::Ragged { found, expected }));
        }
        Ok(Size::new(self.rows.len() as u64, expected as u64)?)
    }

    /// An error at `cell`.
    pub(super) fn error_at(&self, cell: Cell, error: ErrorKind) -> ReadError {
        ReadError::in_row(error, cell, &self.rows[cell.row as usize])
    }
}
