//! A start and an exit that are written as numbers beside a grid, such as `"start": [0, 2]`.

use super::{GridText, Pair, symbol};
use crate::format::error::ErrorKind;
use crate::format::note::NoteKind;
use crate::format::tokens::{Token, Tokens};
use crate::maze::{Cell, Draft};

const NAMES: [&[&str]; 2] = [
    &["start", "begin", "source", "src", "entrance", "entry", "origin"],
    &["end", "exit", "goal", "finish", "target", "destination", "dest"],
];
const AXES: [&[&str]; 2] = [&["row", "r", "y", "i"], &["col", "column", "c", "x", "j"]];
const ENDINGS: [&str; 7] = ["", "pos", "position", "point", "cell", "node", "location"];
/// Of a longer text, this many bytes at each end are searched.
const SEARCHED_BYTES: usize = 1 << 19;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum Counting {
    FromZero,
    FromOne,
    Unknown,
}

/// The row and the column of the start and of the exit.
#[derive(Clone, Copy)]
pub(in crate::format) struct WrittenEnds {
    pub pairs: [Option<Pair>; 2],
    pub counting: Counting,
}

impl WrittenEnds {
    /// The cells, counted from `first`, and with the column first if they are `swapped`.
    pub(super) fn cells(&self, first: i64, swapped: bool) -> [Option<Cell>; 2] {
        let index = |number: i64| u32::try_from(number.saturating_sub(first)).unwrap_or(u32::MAX);
        let cell = |[a, b]: Pair| {
            if swapped { Cell::new(index(b), index(a)) } else { Cell::new(index(a), index(b)) }
        };
        self.pairs.map(|pair| pair.map(cell))
    }

    /// Puts them on `draft`, by the one likely way of counting that leaves them on floor.
    pub(super) fn place(&self, draft: &mut Draft) -> Result<(), ErrorKind> {
        let size = draft.tiles().size();
        let is_floor = |cell: &Cell| size.contains(*cell) && !draft.tiles()[*cell].is_solid();
        let on_floor = |ways: &[(i64, bool)]| {
            let mut all: Vec<_> =
                ways.iter().map(|&(first, swapped)| self.cells(first, swapped)).collect();
            all.retain(|cells| cells.iter().flatten().all(is_floor));
            Some(all).filter(|all| !all.is_empty())
        };
        let corners = [Some(Cell::new(0, 0)), Some(size.last_cell())];
        let readings = match (self.counting, self.pairs) {
            (Counting::FromOne, _) => Some(vec![self.cells(1, false)]),
            _ if self.cells(0, false) == corners => Some(vec![corners]),
            (Counting::FromZero, _) => {
                on_floor(&[(0, false)]).or_else(|| on_floor(&[(0, true), (1, false)]))
            }
            (Counting::Unknown, _) => {
                on_floor(&[(0, false), (1, false)]).or_else(|| on_floor(&[(0, true), (1, true)]))
            }
        };
        let Some(&[[start, exit]]) = readings.as_deref() else {
            let pairs: Vec<_> =
                self.pairs.iter().flatten().map(|[a, b]| format!("({a}, {b})")).collect();
            return Err(ErrorKind::UnclearEnds(pairs.join(", ").into()));
        };
        draft.start = start.or(draft.start);
        if let Some(exit) = exit {
            draft.exits = vec![exit];
        }
        Ok(())
    }
}

/// Whether `line` gives an exit by a name that the native file does not have, as `Goal: 4, 4` does.
pub(in crate::format) fn is_exit_field(line: &str) -> bool {
    line.len() < 40
        && !line.trim_start().to_lowercase().starts_with("exit")
        && !fields(line)[1].is_empty()
}

/// Gives each of `grids` the ends that `text` has for it: one pair for all, or a pair for each.
pub(super) fn give_out(text: &str, grids: &mut [GridText]) {
    let found = if text.len() > 2 * SEARCHED_BYTES {
        let head = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        fields(&[head, &text[text.floor_char_boundary(text.len() - SEARCHED_BYTES)..]].join("\n"))
    } else {
        fields(text)
    };
    let is_one = found.each_ref().map(|pairs| pairs.windows(2).all(|it| it[0] == it[1]));
    if (0..2).any(|end| !is_one[end] && found[end].len() != grids.len()) {
        return grids.iter_mut().take(1).for_each(|grid| grid.notes.push(NoteKind::UnusedEnds));
    }
    for (index, grid) in grids.iter_mut().enumerate() {
        let pairs = [0, 1].map(|end| found[end].get(if is_one[end] { 0 } else { index }).copied());
        // A program may begin with the same placeholder in both.
        if pairs[0] != pairs[1] {
            grid.ends = grid.ends.or(Some(WrittenEnds { pairs, counting: Counting::FromZero }));
        }
    }
}

/// Whether `name` stands for a start or an exit.
pub(super) fn is_name(name: &str) -> bool {
    (3..30).contains(&name.len()) && meaning(name).is_some()
}

/// The end that `name` stands for, and the axis if it is only one of its numbers, as `startRow` is.
fn meaning(name: &str) -> Option<(usize, Option<usize>)> {
    let name = name.get(..name.len().min(30))?.to_lowercase().replace('_', "");
    let name = name.trim_end_matches(char::is_numeric);
    (0..2).find_map(|end| {
        let mut endings = NAMES[end].iter().filter_map(|it| name.strip_prefix(it));
        endings.find_map(|it| {
            if ENDINGS.contains(&it) { Some((end, None)) } else { Some((end, Some(axis(it)?))) }
        })
    })
}

fn axis(name: &str) -> Option<usize> {
    AXES.iter().position(|names| names.iter().any(|it| it.eq_ignore_ascii_case(name)))
}

/// Every start and every exit that `text` gives.
fn fields(text: &str) -> [Vec<Pair>; 2] {
    let tokens: Vec<Token> = Tokens::new(text).map(|(_, token)| token).collect();
    let (mut found, mut parts) = ([Vec::new(), Vec::new()], [[None; 2]; 2]);
    let name_at = |at: usize| match tokens.get(at)? {
        Token::Word(name) | Token::Text(name) => meaning(name),
        _ => None,
    };
    let mut at = 0;
    while at < tokens.len() {
        // Python gives several names their values at once.
        let is_listed =
            |step: &usize| *step == 0 || tokens.get(at + 2 * step - 1) == Some(&Token::Sign(','));
        let names: Vec<_> =
            (0..4).take_while(is_listed).map_while(|step| name_at(at + 2 * step)).collect();
        at += (2 * names.len()).saturating_sub(1).max(1);
        let wanted = names.iter().map(|name| if name.1.is_some() { 1 } else { 2 }).sum();
        let Some(numbers) = value(&tokens[at..], wanted) else { continue };
        let mut numbers = numbers.into_iter();
        for (end, axis) in names {
            for (place, (named, number)) in
                numbers.by_ref().take(if axis.is_some() { 1 } else { 2 }).enumerate()
            {
                parts[end][axis.or(named).unwrap_or(place)] = Some(number);
            }
            if let [Some(row), Some(col)] = parts[end] {
                found[end].push([row, col]);
                parts[end] = [None; 2];
            }
        }
    }
    found
}

/// The `wanted` numbers of the value that `tokens` begin with, each with its axis if it names one.
fn value(tokens: &[Token], wanted: usize) -> Option<Vec<(Option<usize>, i64)>> {
    if wanted == 0 {
        return None;
    }
    let (mut numbers, mut named, mut depth, mut is_assigned) = (Vec::new(), None, 0, false);
    for &token in tokens.iter().take(40) {
        let is_done = numbers.len() == wanted && depth == 0;
        match token {
            Token::Word(word) | Token::Text(word) if let Some(found) = numbers_in(word) => {
                numbers.extend(found.into_iter().map(|number| (named.take(), i64::from(number))));
            }
            // An object may say more about the end than its row and column.
            Token::Text(_) if numbers.len() == wanted && numbers[0].0.is_some() => {
                return Some(numbers);
            }
            Token::Sign('+' | '-' | '*' | '/') if is_done => return None,
            _ if is_done => break,
            Token::Word(word) | Token::Text(word) if depth > 0 && named.is_none() => {
                named = Some(axis(word)?)
            }
            Token::Sign(':' | '=') => is_assigned = true,
            // A type may come first, as in `new Point(0, 2)`.
            Token::Word(_) if numbers.is_empty() && depth == 0 && is_assigned => {}
            Token::Open(_) if is_assigned => depth += 1,
            Token::Close if depth > 0 => depth -= 1,
            Token::Sign(',') if !numbers.is_empty() => {}
            Token::LineEnd if depth > 0 => {}
            _ => return None,
        }
    }
    (numbers.len() == wanted && depth == 0).then_some(numbers)
}

/// The numbers in a word or a string, such as `2.0` or `(0, 2)`, if it has nothing else.
fn numbers_in(text: &str) -> Option<Vec<u32>> {
    let fields = symbol::fields(text.trim_matches(['(', ')'])).take(3);
    fields.map(symbol::whole_number).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
}
