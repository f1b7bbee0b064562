//! Finds arrays whose cells are of no named kind: any characters, words, numbers or booleans.
//!
//! A program has many such arrays, so one counts only if two symbols make up most of it.

use std::ops::Range;

use super::symbol::{self, CELL_END, characters};
use super::{GridText, Origin};
use crate::format::tokens::{Token, Tokens};
use crate::maze::{MazeError, limits};

/// How many rows show whether an array is a grid.
const SAMPLED_ROWS: usize = 100;

/// A grid, and where it stands in the text.
pub(super) type Array<'a> = (Range<usize>, GridText<'a>);

#[derive(Default)]
struct Scanner<'a> {
    /// The fewest rows and columns of a grid.
    least: usize,
    found: Vec<Array<'a>>,
    /// The rows that have just followed one another, and where they stand.
    rows: Vec<String>,
    span: Range<usize>,
    /// The values since the last opening bracket, and whether they are all strings.
    values: Vec<&'a str>,
    values_at: usize,
    has_bare_values: bool,
    /// Whether the last bracket was an opening one, with nothing but values since.
    is_row: bool,
    cells: usize,
}

/// The grids in `text` that have at least this many rows and columns.
pub(super) fn find(text: &str, least: usize) -> Result<Vec<Array<'_>>, MazeError> {
    let (mut tokens, mut scanner) = (Tokens::new(text), Scanner { least, ..Scanner::default() });
    while let Some((at, token)) = tokens.next() {
        match token {
            Token::Text(_) | Token::Word(_) if tokens.is_before_colon() => scanner.end_grid(),
            Token::Text(value) | Token::Word(value) => {
                scanner.has_bare_values |= token == Token::Word(value);
                scanner.values.push(value);
            }
            Token::Open(_) => {
                scanner.values.clear();
                (scanner.values_at, scanner.has_bare_values, scanner.is_row) = (at, false, true);
            }
            Token::Close => scanner.close(at),
            Token::Comment { .. } if scanner.is_row || !scanner.rows.is_empty() => {
                tokens.skip_comment()
            }
            Token::Sign('=' | ';') => scanner.end_grid(),
            Token::Sign(',' | '!' | '"') | Token::LineEnd | Token::Comment { .. } => {}
            // The row is kept with its fault, which is then reported.
            Token::Sign(_) | Token::Unclosed => {
                scanner.has_bare_values = true;
                scanner.values.push(&text[at..text.ceil_char_boundary(at + 1)]);
            }
        }
        if !scanner.is_row {
            scanner.values.clear();
        }
        if scanner.values.len().max(scanner.rows.len()) > 4 * limits::SIDE as usize {
            scanner.values.truncate(limits::SIDE as usize + 1);
            scanner.rows.truncate(limits::SIDE as usize + 2);
        }
        if scanner.cells > limits::CELLS + (1 << 20) {
            return Err(MazeError::TooManyCells);
        }
        if scanner.found.len() > limits::MAZES {
            break;
        }
    }
    scanner.end_grid();
    Ok(scanner.found)
}

impl<'a> Scanner<'a> {
    fn close(&mut self, at: usize) {
        if !std::mem::take(&mut self.is_row) {
            return self.end_grid();
        }
        let values = std::mem::take(&mut self.values);
        let sample = values.iter().take(SAMPLED_ROWS);
        // A string that is a row is longer than a number, and is no word.
        let is_row = |it: &&&str| {
            let least = if it.parse::<f64>().is_ok() { 4 } else { self.least };
            characters(it).nth(least - 1).is_some() && !symbol::is_word(it)
        };
        let are_rows = !self.has_bare_values
            && values.len() >= self.least
            && 2 * sample.clone().filter(is_row).count() > sample.len()
            && symbol::is_mostly_two(sample.flat_map(|row| characters(symbol::sample(row))));
        if are_rows {
            self.end_grid();
            self.cells += values.iter().map(|row| row.chars().count()).sum::<usize>();
            let lines = values.into_iter().map(Into::into).collect();
            let grid = GridText { lines, origin: Origin::Strings, ..GridText::default() };
            self.found.push((self.values_at..at, grid));
        } else if !values.is_empty() {
            if self.rows.is_empty() {
                self.span.start = self.values_at;
            }
            self.span.end = at;
            self.cells += values.len();
            self.rows.push(values.iter().flat_map(|value| [*value, "\0"]).collect());
        }
    }

    fn end_grid(&mut self) {
        self.is_row = false;
        let rows = std::mem::take(&mut self.rows);
        let sample = || rows.iter().take(SAMPLED_ROWS).map(|row| row.split_terminator(CELL_END));
        let widths = symbol::by_frequency(sample().map(Iterator::count));
        let is_wide =
            |&(width, alike): &(usize, usize)| width >= self.least && 2 * alike > sample().len();
        if rows.len() >= self.least
            && widths.first().is_some_and(is_wide)
            && symbol::is_mostly_two(sample().flatten())
        {
            let lines = rows.into_iter().map(Into::into).collect();
            let grid = GridText { lines, origin: Origin::Arrays, ..GridText::default() };
            self.found.push((self.span.clone(), grid));
        }
    }
}
