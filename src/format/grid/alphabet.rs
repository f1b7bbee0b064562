//! The symbols that a text's rows are written in: those of a named kind, or those that it repeats.

use std::collections::HashSet;

use super::lines::Line;
use super::repeated::repeated;
use super::symbol::{self, fields, is_packed, is_separated, sample};
use crate::format::legend::{self, Legend, LegendSet};
use crate::format::{Format, Options, Role};

/// The symbols that a text repeats are counted in this many lines.
const SAMPLED_LINES: usize = 2000;

#[derive(Default)]
pub(super) struct Alphabet {
    /// One legend, or none.
    legend: LegendSet,
    /// Any word would be a row of keys and doors, so a row must be packed or separated.
    pub is_strict: bool,
    characters: HashSet<char>,
    /// If there are any, the cells are the fields of a line.
    words: HashSet<String>,
}

/// Whether `line` could only be a row, in `format` if that has costs.
pub(in crate::format) fn is_row(line: &str, format: Option<Format>) -> bool {
    let named = Legend::with_costs(format).map(|legend| legend.format);
    let legends = legend::set_of(|it| {
        named.map_or(it.is_detected() && !it.has_keys(), |named| it.format == named)
    });
    let line = sample(line);
    !line.is_empty()
        && symbol::symbols(line).fold(legends, |fits, it| fits & legend::all_with(it)) != 0
        && (named.is_none() || is_packed(line) || is_separated(line))
}

impl Alphabet {
    /// The alphabet of the named format, or else the one that covers the most of `lines`.
    pub(super) fn of(lines: &[Line], options: &Options) -> Self {
        let given: Vec<String> = options.roles().into_iter().map(|entry| entry.0).collect();
        let characters: HashSet<char> =
            given.iter().filter_map(|it| symbol::symbol_of(it)).collect();
        if let Some(named) = options.format.filter(|&format| format != Format::Grid) {
            let legend = legend::set_of(|legend| legend.format == named);
            let is_strict = Legend::with_costs(options.format).is_some();
            return Self { legend, is_strict, characters, ..Self::default() };
        }
        let lines: Vec<&Line> = lines.iter().filter(|it| it.cells > 0).collect();
        let legend = dominant(&lines);
        let lines = &lines[..lines.len().min(SAMPLED_LINES)];
        let by_kind = || Self { legend, characters: characters.clone(), ..Self::default() };
        if lines.iter().all(|line| line.fits & legend != 0 || line.pair().is_some()) {
            return by_kind();
        }
        let of_kind = weight(lines.iter().copied().filter(|line| line.fits & legend != 0));
        let words = given.iter().map(String::as_str).collect();
        let (words, of_words) =
            repeated(lines, legend, words, false, |line| fields(line).collect());
        let (repeated, of_characters) = repeated(lines, legend, characters.clone(), true, |line| {
            symbol::symbols(line).collect()
        });
        if of_words > of_characters.max(of_kind) {
            Self { words: words.into_iter().map(String::from).collect(), ..Self::default() }
        } else if of_characters > of_kind {
            Self { characters: repeated, ..Self::default() }
        } else {
            by_kind()
        }
    }

    pub(super) fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    fn knows(&self, symbol: char) -> bool {
        legend::all_with(symbol) & self.legend != 0 || self.characters.contains(&symbol)
    }

    pub(super) fn knows_all(&self, text: &str) -> bool {
        symbol::symbols(text).all(|symbol| self.knows(symbol))
    }

    /// Counts the cells of `line`, and how many of them are in the alphabet.
    pub(super) fn measure(&self, line: &mut Line) {
        let text = sample(line.text);
        if self.has_words() {
            line.cells = fields(text).count() as u16;
            line.known = fields(text).filter(|&field| self.words.contains(field)).count() as u16;
        } else if line.fits & self.legend != 0 {
            line.known = line.cells;
        } else {
            line.known = symbol::symbols(text).filter(|&symbol| self.knows(symbol)).count() as u16;
        }
        let is_well_spaced = !self.is_strict || is_packed(text) || is_separated(text);
        line.is_valid = line.cells > 0 && line.known == line.cells && is_well_spaced;
    }

    /// Whether `line` is a row of a spreadsheet, even if a few cells are words such as `NaN`.
    pub(super) fn is_mostly_cells(&self, line: &str) -> bool {
        let fields = fields(sample(line));
        let is_cell = |field: &&str| {
            self.words.contains(*field) || symbol::symbol_of(field).is_some_and(|it| self.knows(it))
        };
        let cells = fields.clone().filter(is_cell).count();
        cells > 1 && 3 * cells >= 2 * fields.count()
    }
}

/// How many cells `lines` have. A pair of numbers may be a size, and does not count.
pub(super) fn weight<'l>(lines: impl Iterator<Item = &'l Line<'l>>) -> usize {
    let is_pair = |line: &Line| line.cells < 20 && line.pair().is_some();
    lines.filter(|line| !is_pair(line)).map(|line| usize::from(line.cells)).sum()
}

/// The legend that knows the most lines.
fn dominant(lines: &[&Line]) -> LegendSet {
    let lines = &lines[..lines.len().min(10 * SAMPLED_LINES)];
    let score = |&index: &usize| {
        let (legend, bit) = (&legend::ALL[index], 1 << index);
        let fitting = || lines.iter().copied().filter(|line| line.fits & bit != 0);
        let whole = weight(fitting());
        if legend.has_keys() {
            let rows = fitting().filter(|line| line.pair().is_none());
            let symbols = rows.flat_map(|line| symbol::symbols(sample(line.text)));
            let starts = symbols.filter(|&it| legend.role(it) == Some(Role::Start));
            let is_common = starts.take(2 + whole / 10).count() > 1 + whole / 10;
            return (if is_common { 0 } else { whole }, 0);
        }
        let symbols = lines.iter().take(20).flat_map(|line| symbol::symbols(sample(line.text)));
        (whole, symbols.filter(|&symbol| legend::all_with(symbol) & bit != 0).count())
    };
    let detected = (0..legend::ALL.len()).filter(|&index| legend::ALL[index].is_detected());
    detected.rev().max_by_key(score).map_or(0, |index| 1 << index)
}
