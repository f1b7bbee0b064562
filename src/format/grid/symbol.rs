//! What counts as one symbol, and what stands between symbols.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use crate::format::decode::{half_width, is_blank};
use crate::maze::limits;

/// Ends each cell in a row that was taken from an array of words. No text has this character.
pub(super) const CELL_END: char = '\0';
/// A line is judged by this many bytes from its start.
pub(super) const SAMPLE: usize = 400;

/// Whether `symbol` may stand between cells.
#[inline]
pub(super) fn is_padding(symbol: char) -> bool {
    match half_width(symbol) {
        ',' | ';' | '"' | '|' | CELL_END => true,
        '!'..='~' => false,
        _ => is_blank(symbol),
    }
}

/// The characters of `text`, where an emoji made of several is its first.
pub(super) fn characters(text: &str) -> impl Iterator<Item = char> {
    let mut is_joined = false;
    let begins_symbol = move |&symbol: &char| {
        let follows_joiner = std::mem::replace(&mut is_joined, symbol == '\u{200D}');
        let is_modifier =
            matches!(symbol, '\u{200D}' | '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' | '🏻'..='🏿');
        !follows_joiner && !is_modifier
    };
    text.chars().filter(begins_symbol).map(half_width)
}

/// The one character that a field stands for. Spreadsheets and NumPy write 1 as `1.0`.
#[inline]
pub(super) fn symbol_of(field: &str) -> Option<char> {
    let mut symbols = characters(field);
    match (symbols.next()?, symbols.next()) {
        (symbol, None) => Some(symbol),
        (digit @ '0'..='9', Some('.' | 'e' | 'E')) if field.contains(['.', '+']) => {
            (whole_number(field) == digit.to_digit(10)).then_some(digit)
        }
        _ => None,
    }
}

/// A number from 0 up, which may be written as `12.0` or `1.2e+01`.
pub(super) fn whole_number(field: &str) -> Option<u32> {
    let number: f64 = field.parse().ok()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

/// A symbol as a grid stores it.
pub(in crate::format) fn normalised(symbol: &str) -> String {
    symbol_of(symbol).map_or_else(|| symbol.to_owned(), String::from)
}

/// The parts of `line` between its padding.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_padding).filter(|field| !field.is_empty())
}

/// Whether `line` has no separators. In such a line `1.0` is three cells, and not a number.
pub(super) fn is_packed(line: &str) -> bool {
    !line.trim_matches(is_padding).chars().take(limits::SIDE as usize).any(is_padding)
}

/// Whether there is a separator between every two characters that are cells.
pub(super) fn is_separated(line: &str) -> bool {
    if is_packed(line) {
        characters(line.trim_matches(is_padding)).nth(1).is_none()
    } else {
        fields(line).all(|field| symbol_of(field).is_some())
    }
}

/// The symbols in `line`, padding aside, if none is a word.
pub(super) fn symbols(line: &str) -> impl Iterator<Item = char> {
    let is_packed = is_packed(line);
    fields(line).flat_map(move |field| {
        let whole = if is_packed { None } else { symbol_of(field) };
        whole.into_iter().chain(characters(if whole.is_some() { "" } else { field }))
    })
}

/// The start of `line`, cut between two cells.
pub(super) fn sample(line: &str) -> &str {
    let line = line.trim_start_matches(is_padding);
    if line.len() <= SAMPLE {
        return line;
    }
    let start = &line[..line.floor_char_boundary(SAMPLE)];
    start.rsplit_once(is_padding).map_or(start, |(whole_cells, _)| whole_cells)
}

/// Whether `field` reads as a word of prose. A row repeats a few letters, or has capitals.
pub(super) fn is_word(field: &str) -> bool {
    let mut letters: Vec<char> =
        characters(field).filter(|it| it.is_alphabetic() && !it.is_uppercase()).collect();
    let is_mostly_letters = 2 * letters.len() > field.chars().count();
    letters.sort_unstable();
    letters.dedup();
    is_mostly_letters && letters.len() >= if field.len() < 5 || !field.is_ascii() { 2 } else { 3 }
}

/// The numbers on a line, if it has from one to three and nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = Some(line.trim_matches(is_padding)).filter(|line| line.len() < 100)?;
    let numbers: Vec<i64> =
        fields(line).take(4).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    (1..=3).contains(&numbers.len()).then_some(numbers)
}

/// How often each character occurs in `lines`, padding aside.
pub(super) fn count(lines: &[&str]) -> Vec<(char, usize)> {
    let (mut ascii, mut others) = ([0; 128], BTreeMap::new());
    for line in lines {
        let mut add = |symbol: char| match ascii.get_mut(symbol as usize) {
            Some(count) => *count += 1,
            None => *others.entry(symbol).or_insert(0) += 1,
        };
        if line.is_ascii() && !line.contains('.') && !line.contains('+') {
            line.bytes().map(char::from).filter(|&it| !is_padding(it)).for_each(&mut add);
        } else {
            symbols(line).for_each(&mut add);
        }
    }
    ('\0'..).zip(ascii).chain(others).filter(|entry| entry.1 > 0).collect()
}

/// Each of `items` with how often it occurs, commonest first.
pub(super) fn by_frequency<T: Hash + Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
    counts
}

/// Whether `cells` differ, and two symbols make up most of them, as wall and floor do in a maze.
pub(super) fn is_mostly_two<T: Hash + Ord>(cells: impl Iterator<Item = T>) -> bool {
    let counts = by_frequency(cells);
    let sum = |counts: &[(T, usize)]| counts.iter().map(|entry| entry.1).sum::<usize>();
    counts.len() > 1 && 10 * sum(&counts[..2]) >= 7 * sum(&counts)
}
