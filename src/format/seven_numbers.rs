//! The exact rule's seven numbers: `n m x y r c k`.

use std::num::IntErrorKind;

use super::decode::{is_blank, narrow};
use super::error::{Fault, ReadError};
use crate::maze::{Cell, Draft, Size};

/// More text than this is no handful of numbers.
const LONGEST: usize = 1000;

/// The numbers in `text`, if it holds nothing else and is not a grid of digits.
pub(super) fn find(text: &str) -> Option<Vec<i64>> {
    let text = text.trim_matches(is_blank);
    if text.len() > LONGEST {
        return None;
    }
    let text: String = text.chars().map(narrow).collect();
    let inside = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
    let fields: Vec<&str> = inside
        .split(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';' | '"'))
        .filter(|field| !field.is_empty())
        .collect();
    let numbers: Vec<i64> = fields.iter().copied().map(number).collect::<Option<_>>()?;

    let is_bits = |fields: &[&str]| fields.concat().chars().all(|digit| "01".contains(digit));
    let is_grid = match inside.lines().count() {
        _ if fields.len() < 2 || (inside.contains('"') && is_bits(&fields)) => true,
        // `10 10 1 1 10 10 100` is seven numbers, but `1 1 0 1 1 1 1` is a row.
        1 => is_bits(&fields) && fields.iter().all(|field| field.len() == 1),
        7 if fields.iter().all(|field| field.len() == fields[0].len().max(2)) => true,
        _ => fields.len() != 7 || is_bits(&fields[2..]) || numbers[..6].contains(&0),
    };
    (!is_grid).then_some(numbers)
}

/// A number too long to hold is still a number, and will be refused as past the limit.
pub(super) fn number(text: &str) -> Option<i64> {
    match text.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(i64::MAX),
    }
}

/// An open grid of n rows and m columns, from (x, y) to (r, c) in exactly k moves.
pub(super) fn draft(numbers: Vec<i64>) -> Result<Draft, ReadError> {
    let [n, m, x, y, r, c, k] = numbers[..] else {
        return Err(Fault::NotSeven(numbers.len()).into());
    };
    let size = Size::new(n.max(0) as u64, m.max(0) as u64)?;
    let start = Cell::counted_from_one(x, y).ok_or(Fault::StartNotACell(x, y, size))?;
    let exit = Cell::counted_from_one(r, c).ok_or(Fault::ExitNotACell(r, c, size))?;

    let mut draft = Draft::new(size);
    draft.set_start(start);
    draft.add_exit(exit);
    draft.set_exact_moves(Some(k.try_into().map_err(|_| Fault::BadMoves)?));
    Ok(draft)
}
