//! Cuts the lines of a grid into symbols: characters, or the fields between separators.

use super::symbol::{self, CELL_END, characters, fields, is_packed, is_padding, is_separated};
use super::table::SymbolGrid;
use super::{Origin, spaced};
use crate::format::Role;
use crate::format::decode::is_blank;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::legend::Legend;
use crate::format::note::NoteKind;

/// Whether the cells are words is judged by this many rows.
const SAMPLED_ROWS: usize = 50;

/// The `named` or detected kind, if it knows every character of `lines`.
pub(super) fn kind_of(lines: &[&str], named: Option<&'static Legend>) -> Option<&'static Legend> {
    let counts = symbol::count(lines);
    named.or_else(|| Legend::best_for(&counts)).filter(|kind| kind.knows_all(&counts))
}

pub(super) fn into_symbols<'a>(
    lines: &[&'a str],
    kind: Option<&Legend>,
    origin: Origin,
    notes: &mut Vec<NoteKind>,
) -> Result<SymbolGrid<'a>, ReadError> {
    let mut grid = SymbolGrid::new();
    if origin == Origin::Arrays {
        for line in lines {
            if line.ends_with(CELL_END) {
                grid.push_fields(line, line.split_terminator(CELL_END))?;
            } else {
                grid.push_characters(line, line.chars())?;
            }
        }
        return Ok(grid);
    }
    let filled = lines.iter().map(|line| line.trim_matches(is_padding));
    let filled: Vec<&str> = filled.filter(|line| !line.is_empty()).collect();
    let has_costs = kind.is_some_and(Legend::has_costs);
    let has_only_costs = kind.is_some_and(Legend::has_only_costs);
    let all_separated = filled.iter().all(|line| is_separated(line));
    let has_fields = all_separated || has_words(&filled, kind);
    if !has_fields && !has_costs && is_spaced(lines, &filled, kind) {
        return spaced::rows(lines, kind, origin, notes);
    }
    for line in filled {
        if !is_packed(line) && (has_fields || has_only_costs || is_separated(line)) {
            grid.push_fields(line, cells(line))?;
        } else if has_fields && !all_separated {
            grid.push_fields(line, [line].into_iter())?;
        } else {
            // A space in a packed row stays, to be refused: it may have been meant as floor.
            grid.push_characters(line, characters(line))?;
        }
    }
    if has_fields && (grid.size().is_err() || grid.find(" ").is_some()) {
        if let Some(sheet) = with_empty_fields(lines)? {
            return Ok(sheet);
        } else if spaced::has_blank_between_cells(lines) {
            return spaced::rows(lines, kind, origin, notes);
        }
    }
    Ok(grid)
}

/// The fields of a row, with a spreadsheet's empty ones.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';'])
        .flat_map(|field| fields(field).chain(field.chars().all(is_padding).then_some("")))
}

/// Whether the rows are fields, some of which are words or longer numbers, such as `true` or `-1`.
fn has_words(lines: &[&str], kind: Option<&Legend>) -> bool {
    let lines = &lines[..lines.len().min(SAMPLED_ROWS)];
    let has_separators =
        2 * lines.iter().filter(|it| it.contains([',', ';', '\t'])).count() > lines.len();
    let widths = symbol::by_frequency(lines.iter().map(|line| cells(line).count()));
    let Some(&(width, alike)) = widths.first() else { return false };
    if !has_separators && (width < 3 || lines.len() < 2 || 4 * alike < 3 * lines.len()) {
        return false;
    }
    let words = symbol::by_frequency(lines.iter().flat_map(|line| fields(symbol::sample(line))));
    let is_cell = |word: &str| {
        symbol::symbol_of(word).is_some()
            || word.parse::<f64>().is_ok()
            || (word.chars().all(char::is_alphanumeric) && (has_separators || kind.is_none()))
    };
    // Where spaces are floor, the walls between them come in many lengths.
    let runs = words.iter().filter_map(|(word, _)| {
        word.chars().next().filter(|&first| word.chars().all(|it| it == first))
    });
    let has_runs = symbol::by_frequency(runs).first().is_some_and(|entry| entry.1 > 1);
    let cells: usize = words.iter().filter(|it| is_cell(it.0)).map(|it| it.1).sum();
    3 * cells > 2 * words.iter().map(|it| it.1).sum::<usize>() && (has_separators || !has_runs)
}

/// Whether a space is a cell. `filled` has the `lines` that are not blank, without their margins.
fn is_spaced(lines: &[&str], filled: &[&str], kind: Option<&Legend>) -> bool {
    let has_blank = |line: &&str| line.contains(is_blank);
    let is_even = |lines: &[&str]| {
        lines.windows(2).all(|it| characters(it[0]).count() == characters(it[1]).count())
    };
    // One long row with a space in it, among even ones, has a typo or a remark.
    let mut packed = filled.iter().filter(|line| !has_blank(line)).map(|it| characters(it).count());
    let is_stray = packed.clone().count() + 1 == filled.len()
        && packed.next().is_some_and(|width| {
            packed.all(|it| it == width) && filled.iter().any(|it| characters(it).count() > width)
        });
    match kind {
        // Bars that are walls are not trimmed from the sides.
        _ if filled.iter().any(|line| line.contains('|') && !is_separated(line)) => true,
        _ if lines.iter().any(|line| line.contains("|||")) => true,
        _ if is_stray && kind.is_none_or(|kind| kind.role(' ').is_none()) => false,
        Some(kind) if kind.role(' ').is_none() => filled
            .iter()
            .filter(|line| has_blank(line))
            .any(|line| !is_separated(line) || is_even(filled)),
        // Beside dots, spaces are floor only if there are some inside the rows.
        Some(kind) => {
            let is_floor = |symbol| kind.role(symbol) == Some(Role::Floor);
            filled.iter().any(has_blank)
                || !filled.iter().any(|line| characters(line).any(is_floor))
        }
        None => {
            let indents = lines.iter().map(|line| line.chars().position(|it| !is_padding(it)));
            let has_blank_edges =
                symbol::by_frequency(indents.flatten()).len() > 1 || is_even(lines);
            filled.iter().any(has_blank) || (has_blank_edges && !is_even(filled))
        }
    }
}

/// Reads a spreadsheet in which empty cells are floor, if every row has as many separators.
fn with_empty_fields<'a>(lines: &[&'a str]) -> Result<Option<SymbolGrid<'a>>, ErrorKind> {
    let lines = || lines.iter().filter(|line| !line.is_empty());
    let width_by = |separator: char| {
        let widths = symbol::by_frequency(lines().map(|line| line.split(separator).count()));
        if let [(width @ 2.., _)] = widths[..] { Some((separator, width)) } else { None }
    };
    let Some((separator, width)) = [',', ';', '\t', '|'].into_iter().find_map(width_by) else {
        return Ok(None);
    };
    let row = |line: &'a str| line.split(separator).map(|field| field.trim_matches(is_padding));
    let first = lines().filter_map(|line| row(line).position(|it| !it.is_empty())).min();
    let spare = lines().filter_map(|line| row(line).rev().position(|it| !it.is_empty())).min();
    let mut grid = SymbolGrid::new();
    for line in lines() {
        grid.push_fields(
            line,
            row(line).take(width - spare.unwrap_or(0)).skip(first.unwrap_or(0)),
        )?;
    }
    Ok(Some(grid))
}
