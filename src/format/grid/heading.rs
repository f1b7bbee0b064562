//! The lines of numbers that may stand above or under a grid: its size, its ends, its case number.

use super::Pair;
use super::lines::Line;
use super::symbol::{self, fields, is_packed};
use super::written_ends::{Counting, WrittenEnds};

/// What the lines above a grid's rows say.
pub(super) struct Heading {
    /// How many lines it takes.
    pub lines: usize,
    pub size: Pair,
    /// The K of Baekjoon 14442's `N M K`.
    pub digs: Option<i64>,
    pub ends: Option<WrittenEnds>,
}

impl Heading {
    /// The heading that `lines` begin with, unless their first is a row or prose.
    pub(super) fn of(lines: &[Line]) -> Option<Self> {
        let (line, rest) = lines.split_first()?;
        let heading = |size| Self { lines: 1, size, digs: None, ends: None };
        let numbers = line.numbers()?;
        // AtCoder puts the start and the exit between the size and the rows.
        if let ([start, exit, row, ..], Some(size)) = (rest, line.pair())
            && let (Some(start), Some(exit), None) = (start.pair(), exit.pair(), row.pair())
            && row.is_row
            && (row.cells > 2 || row.numbers().is_none())
            && size.iter().all(|&side| side > 0)
        {
            let is_atcoder =
                row.text.contains(['#', '.']) && !start.contains(&0) && !exit.contains(&0);
            let counting = if is_atcoder { Counting::FromOne } else { Counting::Unknown };
            let ends = Some(WrittenEnds { pairs: [Some(start), Some(exit)], counting });
            return Some(Self { lines: 3, ends, ..heading(size) });
        }
        let row = rest.first().filter(|row| row.is_row)?;
        let has_rows = |count: i64| {
            let rows = rest.iter().take_while(|it| it.is_row && !it.is_unlike(row));
            usize::try_from(count).is_ok_and(|count| rows.take(count + 1).count() == count)
        };
        match numbers[..] {
            [side] => (side > 1
                && line.text.trim().len() < row.text.trim().len()
                && row.has_width(side)
                && has_rows(side))
            .then(|| heading([side; 2])),
            [rows, cols] if row.pair().is_none() || !line.is_valid => Some(heading([rows, cols])),
            [rows, cols] => (cols == 2 && has_rows(rows)).then(|| heading([rows, cols])),
            // Over rows of three spaced digits, it is one of them.
            [_, 3, _] if !is_packed(row.text) && line.cells == 3 => None,
            [rows, cols, digs] => (row.has_width(cols) && has_rows(rows))
                .then(|| Self { digs: Some(digs), ..heading([rows, cols]) }),
            _ => None,
        }
    }

    /// How many rows it announces, if the first is `row`. It may give the columns first.
    pub(super) fn rows(&self, row: &Line) -> i64 {
        let [first, second] = self.size;
        if row.has_width(first) && !row.has_width(second) { second } else { first }
    }
}

/// The start and the exit that `lines` begin with, if those are two pairs under a grid.
pub(super) fn ends_under(lines: &[Line]) -> Option<WrittenEnds> {
    let [start, exit, ..] = lines else { return None };
    let pairs = [start.pair()?, exit.pair()?];
    let is_ends = pairs.as_flattened().iter().any(|&number| number > 1)
        && lines.get(2).is_none_or(|next| next.pair().is_none())
        && Heading::of(&lines[1..]).is_none();
    is_ends.then_some(WrittenEnds { pairs: pairs.map(Some), counting: Counting::Unknown })
}

impl Line<'_> {
    /// Its number, if it could label a case, as `2` or `#2` do.
    pub(super) fn case_number(&self) -> Option<i64> {
        let text = self.text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text).trim_end_matches(['.', ':', ')']);
        digits.parse::<u32>().ok().filter(|_| !self.is_drawn).map(i64::from)
    }

    /// Whether it is a few numbers, and is not spelled as `row` is.
    pub(super) fn is_unlike(&self, row: &Self) -> bool {
        self.numbers().is_some_and(|numbers| {
            let is_words = numbers.len() > 1 && numbers.len() == fields(row.text).take(4).count();
            !is_words && (self.cells != row.cells || numbers.len() > 1)
        })
    }

    /// Whether it is this many cells wide, in some way of cutting it.
    pub(super) fn has_width(&self, width: i64) -> bool {
        let characters =
            if symbol::is_separated(self.text) { 0 } else { self.text.trim_end().chars().count() };
        let words = if is_packed(self.text) { 0 } else { fields(self.text).count() };
        width > 0
            && [symbol::symbols(self.text).count(), words, characters].contains(&(width as usize))
    }
}
