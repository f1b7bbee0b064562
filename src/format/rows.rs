//! Rows of symbols: what every spelling of a grid comes down to.

use super::decode::narrow;
use super::error::{Fault, ReadError};
use crate::maze::{Cell, MazeError, Size, limits};

/// The symbol that a field between separators stands for. Spreadsheets and NumPy write 1 as `1.0`.
#[inline]
pub(super) fn symbol_of(field: &str) -> Option<char> {
    let mut symbols = field.chars();
    match (symbols.next()?, symbols.next()) {
        (symbol, None) => Some(narrow(symbol)),
        (digit @ ('0' | '1'), Some('.')) => {
            (field.parse() == Ok(f64::from(digit == '1'))).then_some(digit)
        }
        _ => None,
    }
}

/// Rows of symbols, one symbol a cell, whose meaning a legend has yet to give.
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
        (0..).zip(&self.rows).flat_map(|(row, symbols)| {
            (0..).zip(symbols.chars()).map(move |(col, symbol)| (Cell::new(row, col), symbol))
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
        let expected = commonest.ok_or(Fault::Empty)?[0];

        if let Some(row) = self.widths.iter().position(|&width| width != expected) {
            let found = self.widths[row];
            let cell = Cell::new(row as u32, found.min(expected) as u32);
            return Err(self.fault_at(cell, Fault::Ragged { found, expected }));
        }
        Ok(Size::new(self.rows.len() as u64, expected as u64)?)
    }

    /// Places `fault` at `cell`.
    pub(super) fn fault_at(&self, cell: Cell, fault: Fault) -> ReadError {
        ReadError::in_row(fault, cell, &self.rows[cell.row as usize])
    }
}
