//! The judges' arrays: `["SOL","XXE"]` and `[[1,0],[1,1]]`.
//!
//! This is JSON, read leniently: braces may stand for brackets, any quotation mark will do, and a
//! last comma is allowed. Rows are counted as they come, so a huge array is refused early.

use std::iter::Peekable;
use std::str::CharIndices;

use super::decode::{Rest, is_blank, narrow};
use super::error::{Fault, ReadError};
use super::rows::{Rows, symbol_of};

/// Whether `text` opens with a bracket.
pub(super) fn begins(text: &str) -> bool {
    text.chars().find(|&symbol| !is_blank(symbol)).map(narrow).is_some_and(opens)
}

/// Finds the rows: each is a string, or an inner array of cells.
pub(super) fn rows(body: Rest) -> Result<Rows, ReadError> {
    let symbols = body.text().char_indices().peekable();
    let mut reader = Reader { body, symbols, rows: Rows::default() };
    reader.next();
    loop {
        match reader.next() {
            Some((_, symbol)) if closes(symbol) => break,
            Some((_, symbol)) if opens(symbol) => reader.row_of_cells()?,
            Some((at, symbol)) if is_quote(symbol) => {
                reader.rows.begin()?;
                reader.string(at)?;
            }
            other => return Err(reader.unexpected(other)),
        }
    }
    match reader.next() {
        None => Ok(reader.rows),
        Some((at, _)) => Err(body.fault_at(at, Fault::AfterArray)),
    }
}

struct Reader<'a> {
    body: Rest<'a>,
    symbols: Peekable<CharIndices<'a>>,
    rows: Rows,
}

impl Reader<'_> {
    /// The next symbol that is not a space or a separator, with its offset.
    fn next(&mut self) -> Option<(usize, char)> {
        self.symbols
            .by_ref()
            .map(|(at, symbol)| (at, narrow(symbol)))
            .find(|&(_, symbol)| !is_blank(symbol) && !matches!(symbol, ',' | ';'))
    }

    fn row_of_cells(&mut self) -> Result<(), ReadError> {
        self.rows.begin()?;
        loop {
            match self.next() {
                Some((_, symbol)) if closes(symbol) => return Ok(()),
                Some((at, symbol)) if is_quote(symbol) => self.string(at)?,
                Some((at, symbol)) if !opens(symbol) => {
                    let goes_on =
                        |&(_, next): &(usize, char)| next.is_alphanumeric() || next == '.';
                    while self.symbols.next_if(goes_on).is_some() {}
                    let text = self.body.text();
                    let end = self.symbols.peek().map_or(text.len(), |&(end, _)| end);
                    let symbol = symbol_of(&text[at..end]);
                    self.rows
                        .push(symbol.ok_or_else(|| self.body.fault_at(at, Fault::LongCell))?)?;
                }
                other => return Err(self.unexpected(other)),
            }
        }
    }

    fn string(&mut self, opened_at: usize) -> Result<(), ReadError> {
        for symbol in self.symbols.by_ref().map(|(_, symbol)| narrow(symbol)) {
            match symbol {
                _ if is_quote(symbol) => return Ok(()),
                '\n' | ',' | ']' => break,
                _ => self.rows.push(symbol)?,
            }
        }
        Err(self.body.fault_at(opened_at, Fault::UnclosedString))
    }

    fn unexpected(&self, found: Option<(usize, char)>) -> ReadError {
        match found {
            Some((at, symbol)) => self.body.fault_at(at, Fault::Unexpected(symbol)),
            None => self.body.fault_at(self.body.text().trim_end().len(), Fault::UnclosedArray),
        }
    }
}

fn opens(symbol: char) -> bool {
    matches!(symbol, '[' | '{')
}

fn closes(symbol: char) -> bool {
    matches!(symbol, ']' | '}')
}

fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '“' | '”' | '‘' | '’')
}
