//! Tells the rows of grids from the titles, labels and other prose around them.
//!
//! A line is a row if the text's alphabet has all its symbols. A line that is nearly a row counts
//! too, so that its strange symbol is read as a mark or reported, and the line is not skipped.

use std::collections::HashSet;

use super::alphabet::Alphabet;
use super::labels;
use super::lines::Line;
use super::symbol::{fields, is_packed, is_padding, is_word, sample};
use crate::format::legend::{self, Legend, LegendSet};

/// What the text's valid lines are like.
struct Habits<'a> {
    alphabet: &'a Alphabet,
    /// In each of the ways that [`Line::widths`] measures.
    widths: [HashSet<usize>; 2],
    has_small_letters: bool,
    is_packed: bool,
    /// The other kinds of grid that the text may have.
    other_kinds: LegendSet,
}

pub(super) fn mark(lines: &mut [Line], alphabet: &Alphabet) {
    for at in 0..lines.len() {
        lines[at].is_drawn = is_drawn(lines, at);
    }
    let valid = || lines.iter().filter(|line| line.is_valid);
    let habits = Habits {
        alphabet,
        widths: [0, 1].map(|way| valid().map(|line| line.widths()[way]).collect()),
        has_small_letters: valid().next().is_none() || valid().any(has_small_letters),
        is_packed: valid().next().is_some() && valid().all(|line| is_packed(line.text)),
        other_kinds: if alphabet.is_strict { 0 } else { legend::set_of(Legend::is_detected) },
    };
    for at in 0..lines.len() {
        lines[at].is_row = lines[at].is_valid || habits.is_nearly_a_row(lines, at);
    }
    // A row that is nearly all floor shows little, so it goes by the row beside it.
    let pairs = (1..lines.len()).map(|at| (at, at - 1));
    for (at, beside) in pairs.clone().chain(pairs.rev().map(|(a, b)| (b, a))) {
        let touches =
            (lines[at].cells < 4 || !lines[at].is_row) && !lines[at.max(beside)].follows_blank;
        if lines[beside].is_row && touches && is_sparse(&lines[at], &lines[beside]) {
            (lines[at].is_row, lines[at].is_drawn) = (true, true);
        }
    }
}

/// Where walls are digits and floor is blank, a row such as `1 1111111` or `,1,,1` is not a size.
fn is_drawn(lines: &[Line], at: usize) -> bool {
    let (line, text) = (&lines[at], lines[at].text.trim());
    let is_as_long = |other: Option<&Line>| {
        other.is_some_and(|it| {
            it.text.len() == line.text.len() || it.text.trim().len() == text.len()
        })
    };
    let is_no_size = || text.contains("  ") || fields(text).any(|field| field.len() > 3);
    let has_empty_cell = || {
        let mut cells = text.trim_end_matches(is_padding).split([',', ';']);
        cells.any(|cell| cell.trim().is_empty())
    };
    2 * line.known >= line.cells
        && (5..100).contains(&text.len())
        && (has_empty_cell()
            || text.contains(' ')
                && (is_as_long(lines.get(at + 1))
                    || (is_as_long(lines[..at].last()) && is_no_size())))
}

/// Whether `line` is blank cells but for a few, and has as many as `row`, which has blank ones too.
fn is_sparse(line: &Line, row: &Line) -> bool {
    let length = |line: &Line| line.text.chars().count();
    let width = |line: &Line, separator| line.text.split(separator).count();
    let is_in_sheet = |separator| {
        let mut cells = row.text.trim_matches(is_padding).split(separator);
        width(line, separator) == width(row, separator) && cells.any(|it| it.trim().is_empty())
    };
    let blanks = line.text.chars().filter(|&symbol| is_padding(symbol)).count();
    line.cells - line.known <= 2
        && 2 * blanks > length(line)
        && !fields(line.text).any(is_word)
        && ((length(line) == length(row)
            && row.text.trim().contains(' ')
            && (line.pair().is_none() || line.text.trim().contains("  ")))
            || (line.pair().is_none() && [',', ';', '\t'].into_iter().any(is_in_sheet)))
}

fn has_small_letters(line: &Line) -> bool {
    sample(line.text).contains(char::is_lowercase)
}

impl Habits<'_> {
    fn is_nearly_a_row(&self, lines: &[Line], at: usize) -> bool {
        let (line, before, after) = (&lines[at], lines[..at].last(), lines.get(at + 1));
        let is_like = |other: &Line| other.cells == line.cells;
        if line.cells == 0 {
            return true;
        } else if line.cells < 3 && line.numbers().is_some() && !before.is_some_and(is_like) {
            return false;
        }
        let touching =
            [before.filter(|_| !line.follows_blank), after.filter(|it| !it.follows_blank)];
        let rows: Vec<&Line> = touching.into_iter().flatten().filter(|it| it.is_valid).collect();
        // Capitals are doors in `tiles`, so there a word may be in capitals too.
        let is_strict = self.alphabet.is_strict;
        let is_word = |field: &str| is_word(field) || (is_strict && is_word(&field.to_lowercase()));
        let has_words = !self.alphabet.has_words() && fields(sample(line.text)).any(is_word);
        let is_mostly_known = 2 * line.known >= line.cells;

        let has_typos = is_mostly_known
            && self.is_as_wide(line)
            && (self.has_small_letters || !has_small_letters(line))
            && (!has_words
                || is_packed(line.text) && (!is_strict || rows.iter().any(|row| is_like(row))));
        let has_marks =
            !has_words && 3 * line.known >= line.cells && rows.iter().any(|row| is_like(row));
        let is_title = has_words && !is_packed(line.text) && 3 * line.known < line.cells;
        let is_in_line = |row: &&Line| {
            let is_sparse = line.cells < 3 && row.text.contains("  ");
            is_like(row) || (!has_words && (is_mostly_known || is_sparse))
        };
        let is_between = rows.len() == 2 && !is_title && rows.iter().all(is_in_line);
        let is_of_another_kind = line.cells > 2
            && [before, after]
                .into_iter()
                .flatten()
                .any(|it| is_like(it) && it.fits & line.fits & self.other_kinds != 0);
        has_typos
            || has_marks
            || is_between
            || is_of_another_kind
            || rows.iter().any(|row| self.begins_like(line, row))
            || (self.alphabet.is_mostly_cells(line.text) && !(has_words && self.is_packed))
            || after.is_some_and(|row| self.is_header(line, row))
    }

    /// Whether `line` is within a cell of some row's width.
    fn is_as_wide(&self, line: &Line) -> bool {
        let is_near = |(widths, width): (&HashSet<usize>, usize)| {
            widths.is_empty()
                || (width.saturating_sub(1)..=width + 1).any(|it| widths.contains(&it))
        };
        self.widths.iter().zip(line.widths()).any(is_near)
    }

    /// Whether `line` begins with a whole row, as `1011  <- the way in` does.
    fn begins_like(&self, line: &Line, row: &Line) -> bool {
        let first = fields(line.text).next().unwrap_or_default();
        first.len() > 2
            && first.len() == row.text.trim().len()
            && self.alphabet.knows_all(first)
            && !is_word(first)
    }

    /// Whether `line` counts the columns of `row`, which may have an index.
    fn is_header(&self, line: &Line, row: &Line) -> bool {
        let has_index = row.text.trim_start().starts_with(['0', '1']) && !is_packed(row.text);
        !self.alphabet.is_strict && row.is_valid && has_index && labels::is_header(line.text)
    }
}
