//! Finds the symbols of a grid of no named kind, from the lines that repeat them.

use std::collections::HashSet;
use std::hash::Hash;

use super::alphabet::weight;
use super::lines::Line;
use super::symbol::{SAMPLE, by_frequency, fields, is_padding, is_separated, is_word, sample};
use crate::format::legend::LegendSet;

/// The symbols of the lines that are mostly the text's two commonest symbols, or `given` ones, and
/// the weight of those lines. `cut` divides a line into symbols, and `kind` is the legend that fits best.
pub(super) fn repeated<'a, T: Hash + Ord + Clone>(
    lines: &[&'a Line<'a>],
    kind: LegendSet,
    mut given: HashSet<T>,
    counts_spaces: bool,
    cut: impl Fn(&'a str) -> Vec<T>,
) -> (HashSet<T>, usize) {
    // Three rows of three are the least that shows a pattern, unless the user has named a symbol.
    let least = if given.is_empty() { 3 } else { 1 };
    let rows = lines.iter().map(|&line| (line, cut(sample(line.text))));
    let has_word = |line: &Line| fields(sample(line.text)).any(is_word);
    let is_field = |line: &Line| {
        ["\": ", " = "].iter().any(|it| sample(line.text).matches(it).count() == 1)
            && has_word(line)
    };
    let mut rows: Vec<_> =
        rows.filter(|(line, _)| line.pair().is_none() && !is_field(line)).collect();
    // A line of one symbol that is never mixed with another is a rule.
    let is_mixed = |(line, cells): &(&Line, Vec<T>)| {
        cells.iter().any(|cell| *cell != cells[0])
            || sample(line.text).trim_end().contains(is_padding)
            || cells.len() < 3
    };
    let mixed: HashSet<T> =
        rows.iter().filter(|row| is_mixed(row)).flat_map(|row| row.1.clone()).collect();
    rows.retain(|(_, cells)| cells.first().is_some_and(|cell| mixed.contains(cell)));
    let width = |(line, cells): &(&Line, Vec<T>)| {
        if counts_spaces { line.text.chars().take(SAMPLE).count() } else { cells.len() }
    };
    let alike = rows.chunk_by(|a, b| {
        a.1.len() == b.1.len()
            || (counts_spaces && width(a) == width(b))
            || a.0.text.len().min(b.0.text.len()) > SAMPLE
    });
    let pool: Vec<_> = alike
        .filter(|run| run.len() >= least.max(2) && width(&run[0]) >= least)
        .flatten()
        .collect();

    let counts = by_frequency(pool.iter().flat_map(|(_, cells)| cells));
    let total: usize = counts.iter().map(|entry| entry.1).sum();
    given.extend(counts.iter().take(2).filter(|it| 10 * it.1 >= total).map(|it| it.0.clone()));
    // Beside a packed line of the same length, single spaces are cells too.
    let is_drawn = |row: &&(&Line, Vec<T>)| !is_separated(sample(row.0.text)) && !has_word(row.0);
    let drawn_width = pool.iter().copied().find(is_drawn).map(width);
    let is_mostly_common = |row: &&(&Line, Vec<T>)| {
        let (line, cells) = row;
        let common = cells.iter().filter(|&cell| given.contains(cell)).count();
        let spaces = match counts_spaces && !has_word(line) {
            true if drawn_width == Some(width(row)) => line.text.matches(' ').take(SAMPLE).count(),
            true if common > 0 => sample(line.text).trim_end().matches("  ").count(),
            _ => 0,
        };
        width(row) >= least && 5 * (common + spaces) >= 3 * (cells.len() + spaces)
    };
    let mut core: Vec<_> = rows.iter().filter(is_mostly_common).collect();
    let of_kind = pool.iter().filter(|row| row.0.fits & kind != 0).count();
    if 2 * core.len().max(of_kind) < pool.len() && counts_spaces {
        // Such a rectangle is no maze, but it should be refused as what it is.
        core = pool.into_iter().filter(|row| !has_word(row.0)).collect();
    }
    if core.len() < least.min(2) {
        return (HashSet::new(), 0);
    }
    given.extend(core.iter().flat_map(|(_, cells)| cells).cloned());
    (given, weight(core.iter().map(|row| row.0)))
}
