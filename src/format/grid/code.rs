//! Finds the mazes in pasted code or JSON: arrays, and sets of seven numbers.

use super::literals::{self, Sevens};
use super::row_group::RowGroup;
use super::symbol::{self, CELL_END, fields};
use super::word_arrays::{self, Array};
use super::{GridText, Origin, Pair, lines, written_ends};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::found::FindResult;
use crate::format::legend::{Ends, Legend};
use crate::format::note::NoteKind;
use crate::format::source::SourceText;
use crate::format::{Format, Options, seven_numbers};
use crate::maze::{MazeError, limits};

pub(in crate::format) fn find<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    let (text, format) = (source.text(), options.format);
    // A huge text with no bracket near its start is a plain grid, and not worth cutting into tokens.
    if text.len() > 1 << 20 && !has_brackets(&text[..text.floor_char_boundary(1 << 16)]) {
        return Ok(Vec::new());
    }
    let digits = || text.bytes().filter(|byte| matches!(byte, b'0' | b'1')).count();
    if text.len() > limits::CELLS
        && !text.contains('.')
        && digits() > limits::CELLS + literals::NEAR_START
    {
        return Err(MazeError::TooManyCells.into());
    }
    let (groups, mut sevens) = literals::scan(text, format)?;
    let reads_grids = format.is_none_or(|it| it == Format::Grid || Legend::of(it).is_some());
    let mut arrays = if reads_grids { arrays(source, groups, options)? } else { Vec::new() };
    if format.is_none() {
        settle_sevens(&mut sevens, &mut arrays, source, options);
    }
    let (offsets, mut grids): (Vec<usize>, Vec<GridText>) =
        arrays.into_iter().map(|(span, grid)| (span.start, grid)).unzip();
    if lists_walls_of_rooms(&grids) {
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

fn has_brackets(text: &str) -> bool {
    text.contains(['[', '{', '('])
}

/// In the order of the text, the `groups` if one is a sound grid, or else any arrays of other symbols.
fn arrays<'a>(
    source: SourceText<'a>,
    mut groups: Vec<RowGroup>,
    options: &Options,
) -> Result<Vec<Array<'a>>, ReadError> {
    let with_costs = Legend::with_costs(options.format);
    let is_sound = |group: &RowGroup| group.error.is_none() && group.is_rectangle();
    let has_sound = groups.iter().any(|group| is_sound(group) && !group.is_pairs());
    if with_costs.is_none()
        && has_brackets(source.text())
        && !(has_sound && groups.iter().all(is_sound))
    {
        let arrays =
            word_arrays::find(source.text(), if options.roles().is_empty() { 3 } else { 2 })?;
        // Each row of `[["0", "-1"], ["0", "0"]]` looks like a grid of strings.
        let has_groups_as_rows = |(span, grid): &Array| {
            grid.origin == Origin::Arrays
                && groups.iter().filter(|it| span.contains(&it.at)).count() > 1
        };
        if !arrays.is_empty() && (!has_sound || has_groups_as_rows(&arrays[0])) {
            return Ok(arrays);
        }
    }
    if has_sound && with_costs.is_none() {
        // Beside a grid, pairs such as `[2, 5]` are a route or the ends.
        let is_zero_one = |row: &String| row.chars().all(|digit| digit < '2');
        groups.retain(|group| !group.is_pairs() || group.rows.iter().all(is_zero_one));
    }
    groups.sort_by_key(|group| group.at);
    let array = |group: RowGroup| {
        if let Some((at, error)) = group.error {
            let is_cost = with_costs.is_some_and(|it| it.ends == Ends::Corners)
                && matches!(error, ErrorKind::LongCell | ErrorKind::NoMaze);
            return Err(source.error_at(at, if is_cost { ErrorKind::BadCost } else { error }));
        }
        let origin =
            if group.has_strings || !group.is_nested { Origin::Strings } else { Origin::Arrays };
        let size = size_in(&group.rows).filter(|_| origin == Origin::Strings);
        let lines = group.rows.into_iter().skip(size.iter().len()).map(Into::into).collect();
        Ok((group.at..group.end, GridText { lines, size, origin, ..GridText::default() }))
    };
    groups.into_iter().map(array).collect()
}

/// The size, if `strings` are the lines of a judge's input, as in `{"2 3", "101", "111"}`.
fn size_in(strings: &[String]) -> Option<Pair> {
    let ([first, second, ..], rows) = (strings, strings.len() as i64 - 1) else { return None };
    match symbol::numbers(first)?[..] {
        [side] if side == rows && side > 1 && first.len() < second.len() => Some([side; 2]),
        [a, b] if first.len() != second.len() || [a, b].contains(&rows) && a.max(b) > 1 => {
            Some([a, b])
        }
        _ => None,
    }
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

/// Whether each of `grids` is a row of rooms with four walls each, where one room's right wall is
/// always the next room's left.
fn lists_walls_of_rooms(grids: &[GridText]) -> bool {
    let walls = |room: &str| -> Option<[String; 4]> {
        let walls: Vec<String> = match room.ends_with(CELL_END) {
            true => fields(room).take(5).map(String::from).collect(),
            false => room.chars().take(5).map(String::from).collect(),
        };
        walls.try_into().ok()
    };
    let row = |grid: &GridText| -> Option<Vec<_>> {
        let is_alike = grid.origin == Origin::Arrays && grid.lines.len() == grids[0].lines.len();
        grid.lines.iter().map(|room| walls(room).filter(|_| is_alike)).collect()
    };
    let Some(rows) = grids.iter().take(100).map(row).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let neighbours = || rows.iter().flat_map(|row| row.windows(2));
    let mut sides =
        (0..4).flat_map(|right| (0..4).map(move |left| (right, left))).filter(|it| it.0 != it.1);
    rows.len() > 2
        && neighbours().count() > 5
        && sides.any(|(right, left)| neighbours().all(|pair| pair[0][right] == pair[1][left]))
}
