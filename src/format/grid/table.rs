//! A rectangle of symbols, the form that every way of writing a grid is reduced to.

use std::collections::HashMap;

use super::symbol::{CELL_END, fields, symbol_of};
use crate::format::error::{ErrorKind, ReadError};
use crate::maze::{Cell, MazeError, Size, limits};
use crate::progress::{Stage, tick};

/// A character, an emoji, a word or a number that stands for a cell.
pub(super) struct Symbol {
    pub text: String,
    pub count: usize,
    /// The first cell that has it.
    pub first: Cell,
}

/// Rows of symbols, before they have roles.
pub(super) struct SymbolGrid<'a> {
    /// In the order of their first cells.
    pub symbols: Vec<Symbol>,
    /// Row by row, each cell's index in `symbols`.
    cells: Vec<u8>,
    rows: Vec<Row<'a>>,
    ascii: [Option<u8>; 128],
    others: HashMap<String, u8>,
}

struct Row<'a> {
    /// What the file has, for error messages.
    line: &'a str,
    is_separated: bool,
    width: usize,
}

impl Symbol {
    /// Its character, unless it is a word.
    pub(super) fn character(&self) -> Option<char> {
        symbol_of(&self.text)
    }
}

impl<'a> SymbolGrid<'a> {
    pub(super) fn new() -> Self {
        let (symbols, cells, rows) = Default::default();
        Self { symbols, cells, rows, ascii: [None; 128], others: HashMap::new() }
    }

    /// Adds a row whose cells are the characters of `line`.
    pub(super) fn push_characters(
        &mut self,
        line: &'a str,
        mut cells: impl Iterator<Item = char>,
    ) -> Result<(), ErrorKind> {
        self.begin(line, false)?;
        cells.try_for_each(|symbol| self.push(symbol.encode_utf8(&mut [0; 4])))
    }

    /// Adds a row whose cells are the fields of `line`. An empty field is a space.
    pub(super) fn push_fields<'f>(
        &mut self,
        line: &'a str,
        mut cells: impl Iterator<Item = &'f str>,
    ) -> Result<(), ErrorKind> {
        self.begin(line, true)?;
        cells.try_for_each(|field| match field.len() {
            0 => self.push(" "),
            1 => self.push(field),
            _ => match symbol_of(field) {
                Some(symbol) => self.push(symbol.encode_utf8(&mut [0; 4])),
                None => self.push(field),
            },
        })
    }

    fn begin(&mut self, line: &'a str, is_separated: bool) -> Result<(), ErrorKind> {
        if self.rows.len() == limits::SIDE as usize {
            return Err(ErrorKind::Maze(MazeError::SideTooLong));
        }
        self.rows.push(Row { line, is_separated, width: 0 });
        Ok(())
    }

    #[inline]
    fn push(&mut self, symbol: &str) -> Result<(), ErrorKind> {
        let row = self.rows.len() - 1;
        let col = self.rows[row].width;
        if col == limits::SIDE as usize {
            return Err(ErrorKind::Maze(MazeError::SideTooLong));
        }
        if self.cells.len() == limits::CELLS {
            return Err(ErrorKind::Maze(MazeError::TooManyCells));
        }
        let known = match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.others.get(symbol).copied(),
        };
        let index = match known {
            Some(index) => index,
            None => self.add_symbol(symbol, Cell::new(row as u32, col as u32))?,
        };
        self.symbols[usize::from(index)].count += 1;
        self.cells.push(index);
        self.rows[row].width += 1;
        Ok(())
    }

    fn add_symbol(&mut self, symbol: &str, first: Cell) -> Result<u8, ErrorKind> {
        let index = u8::try_from(self.symbols.len()).map_err(|_| ErrorKind::ManySymbols)?;
        match symbol.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(index),
            _ => drop(self.others.insert(symbol.to_owned(), index)),
        }
        self.symbols.push(Symbol { text: symbol.to_owned(), count: 0, first });
        Ok(index)
    }

    /// The index of the symbol with this text.
    pub(super) fn find(&self, text: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.text == text)
    }

    /// Each symbol's character and count. A word becomes a character that no legend has.
    pub(super) fn characters(&self) -> Vec<(char, usize)> {
        self.symbols.iter().map(|it| (it.character().unwrap_or(CELL_END), it.count)).collect()
    }

    /// Every cell with the index of its symbol, row by row. The rows must make `size`.
    pub(super) fn cells(&self, size: Size) -> impl Iterator<Item = (Cell, usize)> {
        size.cells().zip(&self.cells).enumerate().map(move |(done, (cell, &index))| {
            tick(Stage::Reading, done, size.area());
            (cell, usize::from(index))
        })
    }

    /// The index of the symbol at `cell`, if that is in the grid and the grid is a rectangle.
    pub(super) fn at(&self, cell: Cell) -> Option<usize> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        let width = self.rows.get(row).map(|row| row.width).filter(|&width| col < width)?;
        self.cells.get(row * width + col).map(|&index| index.into())
    }

    /// The size of the rectangle. The row blamed for a ragged one is the first that differs from
    /// most rows, which may be the top one.
    pub(super) fn size(&self) -> Result<Size, ReadError> {
        let mut sorted: Vec<usize> = self.rows.iter().map(|row| row.width).collect();
        let first = sorted.first().copied();
        sorted.sort_unstable();
        let alike = sorted.chunk_by(|a, b| a == b);
        let commonest = alike.max_by_key(|alike| (alike.len(), Some(alike[0]) == first));
        let expected = commonest.ok_or(ErrorKind::Empty)?[0];

        if let Some(row) = self.rows.iter().position(|row| row.width != expected) {
            let found = self.rows[row].width;
            let cell = Cell::new(row as u32, found.min(expected) as u32);
            return Err(self.error_at(cell, ErrorKind::Ragged { found, expected }));
        }
        Ok(Size::new(self.rows.len() as u64, expected as u64)?)
    }

    /// An error at `cell`, which quotes its line.
    pub(super) fn error_at(&self, cell: Cell, error: ErrorKind) -> ReadError {
        let Row { line, is_separated, .. } = self.rows[cell.row as usize];
        let column = if is_separated {
            let field = fields(line).nth(cell.col as usize);
            let offset = field.map_or(line.len(), |it| it.as_ptr().addr() - line.as_ptr().addr());
            line[..offset].chars().count()
        } else {
            cell.col as usize
        };
        ReadError::in_row(
            error,
            cell,
            &line.trim_end_matches(CELL_END).replace(CELL_END, ","),
            column,
        )
    }
}
