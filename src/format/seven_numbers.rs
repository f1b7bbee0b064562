//! The exact rule's seven numbers: `n m x y r c k`.

use std::num::IntErrorKind;

use super::Format;
use super::decode::{half_width, is_blank};
use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FindResult, FoundMaze};
use super::source::SourceText;
use super::tokens::Token;
use crate::maze::{Cell, Draft, Size};

/// A text of more bytes than this is not just seven numbers.
const LONGEST_TEXT: usize = 1000;
const NAMES: [&str; 7] = ["n", "m", "x", "y", "r", "c", "k"];

/// Finds the numbers if the text holds nothing else, and is not a grid of digits.
pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    match (only_numbers(source.text()), format) {
        (Some((numbers, _)), Some(Format::SevenNumbers)) if numbers.len() <= 7 => {
            Ok(vec![found(numbers)])
        }
        (Some((numbers, false)), None) => Ok(vec![found(numbers)]),
        _ => Ok(Vec::new()),
    }
}

pub(super) fn found<'a>(numbers: Vec<i64>) -> FoundMaze<'a> {
    Box::new(|_| draft(numbers))
}

/// The numbers, and whether they look more like a grid. `None` if the text holds anything else.
fn only_numbers(text: &str) -> Option<(Vec<i64>, bool)> {
    let text = Some(text.trim_matches(is_blank)).filter(|text| text.len() <= LONGEST_TEXT)?;
    let text: String = text.chars().map(half_width).collect();
    let inside = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
    let fields: Vec<&str> = inside
        .split(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';' | '"'))
        .filter(|field| !field.is_empty())
        .collect();
    let numbers: Vec<i64> = fields.iter().copied().map(number).collect::<Option<_>>()?;

    let is_grid = match inside.lines().filter(|line| !line.chars().all(is_blank)).count() {
        _ if fields.len() < 2 || (inside.contains('"') && is_row(&fields.concat())) => true,
        // `10 10 1 1 10 10 100` is seven numbers, but `1 1 0 1 1 1 1` is a row.
        1 => is_row(&fields.concat()) && fields.iter().all(|field| field.len() == 1),
        7 if fields.iter().all(|field| field.len() == fields[0].len().max(2)) => true,
        _ => fields.len() != 7 || is_row(&fields[2..].concat()) || numbers[..6].contains(&0),
    };
    Some((numbers, is_grid))
}

/// Whether these are the digits of a grid: 0 and 1, perhaps with one 2 and one 3.
fn is_row(digits: &str) -> bool {
    let count = |digit| digits.matches(digit).count();
    count('0') + count('1') + 2 * count('2').min(count('3')).min(1) == digits.len()
}

/// Parses a number. One that overflows becomes `i64::MAX`, so that it is refused as past a limit.
pub(super) fn number(text: &str) -> Option<i64> {
    if !text.is_ascii() && text.chars().all(|digit| half_width(digit).is_ascii_digit()) {
        return number(&text.chars().map(half_width).collect::<String>());
    }
    match text.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(i64::MAX),
    }
}

/// Collects sets of seven numbers from pasted code: seven in a row, or each given by its name.
#[derive(Default)]
pub(super) struct NumberScanner {
    /// The sets found so far, each with its offset in the text.
    pub found: Vec<(usize, Vec<i64>)>,
    /// The first eight of the numbers that have just followed one another, and where they begin.
    row: Vec<i64>,
    row_offset: usize,
    follows_comma: bool,
    /// The names that have just followed one another, as indices into [`NAMES`].
    names: Vec<usize>,
    /// The last full set of names, which gives the order of the columns under it.
    heading: Option<Vec<usize>>,
    named: [Option<i64>; 7],
    /// The name that was just mentioned, and whether `=` or `:` has come since.
    name: Option<(usize, bool)>,
}

impl NumberScanner {
    pub(super) fn take(&mut self, at: usize, token: Token) {
        match token {
            // A longer string of digits is a row of a grid.
            Token::Word(word) | Token::Text(word)
                if let Some(value) = number(word).filter(|_| {
                    token == Token::Word(word)
                        || word.chars().count() == 1
                        || word.contains(|it| it > '3')
                }) =>
            {
                self.names.clear();
                if self.row.is_empty() {
                    self.row_offset = at;
                }
                if self.row.len() < 8 {
                    self.row.push(value);
                }
                if let Some((name, true)) = self.name.take() {
                    self.named[name] = Some(value);
                }
                if let Some(all) = self.named.iter().copied().collect() {
                    self.found.push((at, all));
                    self.named = Default::default();
                }
            }
            Token::Sign(',' | '|' | ';') => self.name = None,
            Token::LineEnd if self.follows_comma => {}
            Token::Word(word) | Token::Text(word) => {
                let name = NAMES.iter().position(|name| {
                    word.trim_end_matches(char::is_numeric).eq_ignore_ascii_case(name)
                });
                self.names.retain(|&other| name.is_some_and(|name| name != other));
                self.names.extend(name);
                if self.names.len() == NAMES.len() {
                    self.heading = Some(self.names.clone());
                }
                // A type may stand between a name and its value.
                if !["Int", "int", "i32", "number"].contains(&word) {
                    self.name = name.map(|name| (name, false));
                }
                self.end_row();
            }
            _ => {
                self.name = match (self.name, token) {
                    (Some((name, _)), Token::Sign('=' | ':')) => Some((name, true)),
                    _ => None,
                };
                self.end_row();
            }
        }
        self.follows_comma = token == Token::Sign(',');
    }

    fn end_row(&mut self) {
        if self.row.len() == 7 {
            let (at, numbers) = (self.row_offset, &self.row);
            let is_heading = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
            let count = |digit| numbers.iter().filter(|&&number| number == digit).count();
            let is_grid = count(0) + count(1) + count(2).min(1) + count(3).min(1) == 7;
            if numbers[0] > 0 && numbers[1] > 0 && !is_heading && !is_grid {
                let order = self.heading.clone().unwrap_or((0..7).collect());
                let mut named: Vec<_> = order.into_iter().zip(numbers).collect();
                named.sort_unstable();
                self.found.push((at, named.into_iter().map(|(_, &number)| number).collect()));
            }
        }
        self.row.clear();
    }

    /// Returns the sets. If there are none, a set that lacks one name is returned, to be reported.
    pub(super) fn finish(mut self) -> Vec<(usize, Vec<i64>)> {
        self.end_row();
        let named: Vec<i64> = self.named.into_iter().flatten().collect();
        if self.found.is_empty() && named.len() > 5 {
            self.found.push((0, named));
        }
        self.found
    }
}

/// An open grid of n rows and m columns, from (x, y) to (r, c) in exactly k moves.
fn draft(numbers: Vec<i64>) -> Result<DraftReading, ReadError> {
    let [n, m, x, y, r, c, k] = numbers[..] else {
        return Err(ErrorKind::NotSeven(numbers.len()).into());
    };
    let size = Size::new(n.max(0) as u64, m.max(0) as u64)?;
    let start = Cell::counted_from_one(x, y).ok_or(ErrorKind::StartNotACell(x, y, size))?;
    let exit = Cell::counted_from_one(r, c).ok_or(ErrorKind::ExitNotACell(r, c, size))?;

    let mut draft = Draft::new(size);
    draft.set_start(start);
    draft.add_exit(exit);
    draft.set_exact_moves(Some(k.try_into().map_err(|_| ErrorKind::BadMoves)?));
    Ok(DraftReading::new(draft, Format::SevenNumbers, Vec::new()))
}
