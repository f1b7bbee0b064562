//! The exact rule's seven numbers: `n m x y r c k`.

use std::num::IntErrorKind;

use super::Format;
use super::body::Body;
use super::decode::{is_blank, narrow};
use super::error::{Fault, ReadError};
use super::found::{Drafted, Find, FindResult};
use super::tokens::Token;
use crate::maze::{Cell, Draft, Size};

/// More text than this is no handful of numbers.
const LONGEST: usize = 1000;
const NAMES: [&str; 7] = ["n", "m", "x", "y", "r", "c", "k"];

/// The numbers in the text, if it holds nothing else and is not a grid of digits.
pub(super) fn find<'a>(body: Body<'a>, format: Option<Format>) -> FindResult<'a> {
    match (bare(body.text()), format) {
        (Some((numbers, _)), Some(Format::SevenNumbers)) if numbers.len() <= 7 => {
            Ok(vec![found(numbers)])
        }
        (Some((numbers, false)), None) => Ok(vec![found(numbers)]),
        _ => Ok(Vec::new()),
    }
}

pub(super) fn found<'a>(numbers: Vec<i64>) -> Find<'a> {
    Box::new(|_| draft(numbers))
}

/// The numbers, and whether they look more like a grid.
fn bare(text: &str) -> Option<(Vec<i64>, bool)> {
    let text = Some(text.trim_matches(is_blank)).filter(|text| text.len() <= LONGEST)?;
    let text: String = text.chars().map(narrow).collect();
    let inside = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
    let fields: Vec<&str> = inside
        .split(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';' | '"'))
        .filter(|field| !field.is_empty())
        .collect();
    let numbers: Vec<i64> = fields.iter().copied().map(number).collect::<Option<_>>()?;

    let is_grid = match inside.lines().count() {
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

/// A number too long to hold is still a number, and will be refused as past the limit.
pub(super) fn number(text: &str) -> Option<i64> {
    if !text.is_ascii() && text.chars().all(|digit| narrow(digit).is_ascii_digit()) {
        return number(&text.chars().map(narrow).collect::<String>());
    }
    match text.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(i64::MAX),
    }
}

/// Gathers sets of seven from among other tokens: seven in a row, or each given by its name.
#[derive(Default)]
pub(super) struct Gatherer {
    /// With where each begins.
    pub found: Vec<(usize, Vec<i64>)>,
    /// The first eight numbers of the current row of them.
    row: (usize, Vec<i64>),
    follows_comma: bool,
    /// The names that have just followed one another, and the last full set of them: a heading.
    heading: (Vec<usize>, Option<Vec<usize>>),
    named: [Option<i64>; 7],
    /// The name that was just mentioned, and whether `=` or `:` has come since.
    name: Option<(usize, bool)>,
}

impl Gatherer {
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
                self.heading.0.clear();
                if self.row.1.is_empty() {
                    self.row.0 = at;
                }
                self.row.1.extend((self.row.1.len() < 8).then_some(value));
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
                self.heading.0.retain(|&other| name.is_some_and(|name| name != other));
                self.heading.0.extend(name);
                if self.heading.0.len() == NAMES.len() {
                    self.heading.1 = Some(self.heading.0.clone());
                }
                // A type may stand between a name and its value.
                self.name = name
                    .map(|name| (name, false))
                    .or(self.name.filter(|_| ["Int", "int", "i32", "number"].contains(&word)));
                self.end_row();
            }
            _ => {
                self.name = self
                    .name
                    .map(|(name, _)| (name, true))
                    .filter(|_| matches!(token, Token::Sign('=' | ':')));
                self.end_row();
            }
        }
        self.follows_comma = token == Token::Sign(',');
    }

    fn end_row(&mut self) {
        if self.row.1.len() == 7 {
            let (at, numbers) = (self.row.0, &self.row.1);
            let is_heading = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
            let count = |digit| numbers.iter().filter(|&&number| number == digit).count();
            let is_grid = count(0) + count(1) + count(2).min(1) + count(3).min(1) == 7;
            if numbers[0] > 0 && numbers[1] > 0 && !is_heading && !is_grid {
                let mut named: Vec<_> = self
                    .heading
                    .1
                    .clone()
                    .unwrap_or((0..7).collect())
                    .into_iter()
                    .zip(numbers)
                    .collect();
                named.sort_unstable();
                self.found.push((at, named.into_iter().map(|(_, &number)| number).collect()));
            }
        }
        self.row.1.clear();
    }

    /// A set of which only a name or two are missing is kept if it is all there is, to be refused.
    pub(super) fn finish(mut self) -> Vec<(usize, Vec<i64>)> {
        self.end_row();
        let named: Vec<i64> = self.named.into_iter().flatten().collect();
        self.found.extend((self.found.is_empty() && named.len() > 5).then_some((0, named)));
        self.found
    }
}

/// An open grid of n rows and m columns, from (x, y) to (r, c) in exactly k moves.
fn draft(numbers: Vec<i64>) -> Result<Drafted, ReadError> {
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
    Ok(Drafted::new(draft, Format::SevenNumbers, Vec::new()))
}
