//! Plain rows: one row a line, packed (`SOL`) or with something between the cells (`1, 0, 1`).

use super::decode::{Rest, is_blank, narrow};
use super::error::ReadError;
use super::note::{Note, Remark};
use super::rows::{Rows, symbol_of};
use crate::maze::limits;

/// Finds the rows. Blank lines and a true `rows cols` line are passed over.
pub(super) fn rows(body: Rest, notes: &mut Vec<Note>) -> Result<Rows, ReadError> {
    let lines = body.text().trim_matches(is_padding).lines();
    let lines = lines.map(|line| line.trim_matches(is_padding));

    let filled = lines.clone().filter(|line| !line.is_empty());
    let size_lines = usize::from(begins_with_size(filled.clone()));

    let mut rows = Rows::default();
    for line in filled.skip(size_lines) {
        rows.begin()?;
        cells(line).try_for_each(|symbol| rows.push(symbol))?;
    }
    if lines.skip(size_lines + 1).any(str::is_empty) {
        notes.push(Remark::BlankLines.into());
    }
    Ok(rows)
}

/// A space in a packed row stays, to be refused: it may have been meant as floor.
fn cells(line: &str) -> Box<dyn Iterator<Item = char> + '_> {
    let fields = line.split(is_padding).filter(|field| !field.is_empty()).map(symbol_of);
    // A row past the limit is refused either way, so there is no need to look at the rest of it.
    if fields.clone().take(limits::SIDE as usize + 1).all(|symbol| symbol.is_some()) {
        Box::new(fields.flatten())
    } else {
        Box::new(line.chars().map(narrow))
    }
}

/// Whether the first line gives the size of the others, in either order.
fn begins_with_size<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let fields = lines.next().unwrap_or_default().split(is_padding).filter(|text| !text.is_empty());
    let numbers: Result<Vec<usize>, _> = fields.take(3).map(str::parse).collect();
    let Ok(&[first, second]) = numbers.as_deref() else { return false };
    let cols = lines.clone().next().map_or(0, |line| cells(line).count());
    let rows = lines.count();
    (first, second) == (rows, cols) || (first, second) == (cols, rows)
}

#[inline]
fn is_padding(symbol: char) -> bool {
    is_blank(symbol) || matches!(narrow(symbol), ',' | ';' | '"')
}
