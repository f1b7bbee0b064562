//! Rows that follow one another in pasted code, and whether they are a maze.

use super::symbol;
use crate::format::error::ErrorKind;
use crate::format::legend::{self, Ends, Legend};
use crate::format::{Format, Role};

/// An unclear array is read only if it is the only one, and begins within this many bytes.
pub(super) const NEAR_START: usize = 200;

#[derive(Default)]
pub(super) struct RowGroup {
    /// Its offset in the text, and that of the end of its last row of cells.
    pub at: usize,
    pub end: usize,
    pub rows: Vec<String>,
    /// Some of its rows are brackets of cells.
    pub is_nested: bool,
    /// Some of its rows are strings.
    pub has_strings: bool,
    /// It is not alone in a pair of square or curly brackets.
    pub is_loose: bool,
    /// Its cells are strings, so if it has one row, that is really a column.
    pub is_quoted: bool,
    pub error: Option<(usize, ErrorKind)>,
}

impl RowGroup {
    /// The legend that is `named` or fits best, and how often each symbol occurs.
    fn legend(&self, named: Option<&'static Legend>) -> (&'static Legend, Vec<(char, usize)>) {
        let sample: Vec<_> = self.rows.iter().take(1000).map(String::as_str).collect();
        let counts = symbol::count(&sample);
        (named.or_else(|| Legend::best_for(&counts)).unwrap_or(&legend::LETTERS), counts)
    }

    fn known_share(&self, named: Option<&'static Legend>) -> f32 {
        let (legend, counts) = self.legend(named);
        legend.known(&counts) as f32 / counts.iter().map(|it| it.1).sum::<usize>().max(1) as f32
    }

    /// Whether its rows are of one width, but for the first, which may give the size.
    pub(super) fn is_rectangle(&self) -> bool {
        let has_size = self.rows.first().is_some_and(|first| first.contains(' '));
        self.rows
            .windows(2)
            .skip(has_size.into())
            .all(|pair| pair[0].chars().count() == pair[1].chars().count())
    }

    /// Whether each row is two digits, which may be a row and a column.
    pub(super) fn is_pairs(&self) -> bool {
        let is_pair = |row: &String| row.len() <= 2 && row.bytes().all(|it| it.is_ascii_digit());
        self.is_nested && self.rows.iter().all(is_pair)
    }

    /// Tells a maze from a program's other arrays, such as directions or names.
    fn is_clearly_a_maze(&self, named: Option<&'static Legend>) -> bool {
        let is_grid = self.rows.len() > 1 && self.rows.iter().any(|row| row.len() > 1);
        let is_code = matches!(self.error, Some((_, ErrorKind::NoMaze)));
        if is_code || self.rows.is_empty() || (self.is_loose && !is_grid) {
            return false;
        }
        let (legend, counts) = self.legend(named);
        let is_words = matches!(legend.format, Format::Letters | Format::Programmers169199)
            && counts.iter().any(|it| it.0.is_lowercase())
            && !legend.knows_all(&counts);
        let is_marked = legend.count(Role::Start, &counts) > 0 || legend.ends == Ends::Corners;
        self.known_share(named) >= 0.6
            && !is_words
            && (is_marked || (is_grid && !legend.has_keys()))
    }
}

/// The groups of a text that are clearly mazes, and the first two that are not.
#[derive(Default)]
pub(super) struct Candidates {
    pub clear: Vec<RowGroup>,
    unclear: Vec<RowGroup>,
}

impl Candidates {
    pub(super) fn add(&mut self, group: RowGroup, named: Option<&'static Legend>) {
        if group.is_clearly_a_maze(named) {
            self.clear.push(group);
        } else if self.unclear.len() < 2 && (!group.rows.is_empty() || group.error.is_some()) {
            self.unclear.push(group);
        }
    }

    /// The groups to read: the clear ones, or else a single unclear one if it `accepts_unclear`.
    pub(super) fn chosen(
        mut self,
        named: Option<&'static Legend>,
        accepts_unclear: bool,
    ) -> Vec<RowGroup> {
        if !self.clear.is_empty() || self.unclear.len() != 1 || !accepts_unclear {
            return self.clear;
        }
        let mut group = self.unclear.remove(0);
        if let ([row], true) = (&group.rows[..], group.is_quoted) {
            group.rows = row.chars().map(String::from).collect();
        }
        let is_call = group.is_loose && group.rows.len() < 2 && !group.is_nested;
        let is_plausible = group.rows.is_empty() || (group.known_share(named) >= 0.5 && !is_call);
        if group.at < NEAR_START && is_plausible { vec![group] } else { Vec::new() }
    }
}
