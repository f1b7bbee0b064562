//! Finds the mazes in pasted code or JSON: arrays, and sets of seven numbers.

use super::literals::{self, Sevens};
use super::row_group::NEAR_START;
use super::word_arrays::Array;
use super::{GridText, arrays, lines, symbol, written_ends};
use crate::format::error::ErrorKind;
use crate::format::found::FindResult;
use crate::format::legend::Legend;
use crate::format::note::NoteKind;
use crate::format::source::SourceText;
use crate::format::{Format, Options, seven_numbers};
use crate::maze::{MazeError, limits};

pub(in crate::format) fn find<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    let (text, format) = (source.text(), options.format);
    // A huge text with no bracket near its start is a plain grid, and not worth cutting into tokens.
    if text.len() > 1 << 20 && !arrays::has_brackets(&text[..text.floor_char_boundary(1 << 16)]) {
        return Ok(Vec::new());
    }
    let digits = || text.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
    if text.len() > limits::CELLS && !text.contains('.') && digits() > limits::CELLS + NEAR_START {
        return Err(MazeError::TooManyCells.into());
    }
    let (groups, mut sevens) = literals::scan(text, format)?;
    let reads_grids = format.is_none_or(|it| it == Format::Grid || Legend::of(it).is_some());
    let mut arrays = if reads_grids { arrays::grids(source, groups, options)? } else { Vec::new() };
    if format.is_none() {
        settle_sevens(&mut sevens, &mut arrays, source, options);
    }
    let (offsets, mut grids): (Vec<usize>, Vec<GridText>) =
        arrays.into_iter().map(|(span, grid)| (span.start, grid)).unzip();
    if arrays::lists_walls_of_rooms(&grids) {
        return Err(ErrorKind::NoMaze.into());
    }
    let is_whole_text =
        text.trim_start().starts_with(['[', '{']) && text.trim_end().ends_with([']', '}']);
    if let [first, others @ ..] = &offsets[..] {
        if !is_whole_text || !others.is_empty() {
            grids[0].notes.push(NoteKind::ArrayAt(source.line_at(*first), others.len()));
        }
        written_ends::give_out(text, &mut grids);
    }
    let sevens = sevens.into_iter().map(|(at, numbers)| (at, seven_numbers::found(numbers)));
    let grids = offsets.into_iter().zip(grids.into_iter().map(GridText::into_found));
    let mut found: Vec<_> = grids.chain(sevens).collect();
    found.sort_by_key(|find| find.0);
    Ok(found.into_iter().map(|find| find.1).collect())
}

/// Seven numbers in a row may be a row of a grid. They are a maze of their own only if each row
/// beside them is too.
fn settle_sevens(
    sevens: &mut Sevens,
    arrays: &mut Vec<Array>,
    source: SourceText,
    options: &Options,
) {
    let Some(&(first, _)) = sevens.first() else { return };
    let are_mazes = |sevens: &[(usize, Vec<i64>)], rows: usize| {
        let has_ends_inside = |numbers: &[i64]| {
            numbers.len() == 7 && (2..6).all(|at| (1..=numbers[at % 2]).contains(&numbers[at]))
        };
        sevens.len() >= rows && sevens.iter().all(|seven| has_ends_inside(&seven.1))
    };
    if arrays.is_empty() {
        let (lines, number) =
            (lines::classified(source, options).unwrap_or_default(), source.line_at(first));
        let rows = || lines.iter().filter(|line| line.is_valid && line.cells > 3);
        let cells =
            symbol::by_frequency(rows().flat_map(|row| symbol::symbols(symbol::sample(row.text))));
        let total: usize = cells.iter().map(|entry| entry.1).sum();
        let is_grid = rows().count() > 2
            && 10 * cells.iter().take(2).map(|it| it.1).sum::<usize>() >= 7 * total;
        if is_grid && rows().any(|row| row.number == number) && !are_mazes(sevens, rows().count()) {
            sevens.clear();
        }
        return;
    }
    sevens.sort_by_key(|seven| seven.0);
    let mut is_row = vec![false; sevens.len()];
    arrays.retain(|(span, grid)| {
        let inside = sevens.partition_point(|it| it.0 < span.start)
            ..sevens.partition_point(|it| it.0 <= span.end);
        let is_grid = !are_mazes(&sevens[inside.clone()], grid.lines.len());
        is_row[inside].fill(is_grid);
        is_grid
    });
    let mut is_row = is_row.into_iter();
    sevens.retain(|_| is_row.next() == Some(false));
}
