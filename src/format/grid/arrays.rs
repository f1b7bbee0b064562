//! Chooses the arrays of a text that are its grids.

use super::row_group::RowGroup;
use super::symbol::{self, CELL_END, fields};
use super::word_arrays::{self, Array};
use super::{GridText, Origin, Pair};
use crate::format::Options;
use crate::format::error::{ErrorKind, ReadError};
use crate::format::legend::Legend;
use crate::format::source::SourceText;

pub(super) fn has_brackets(text: &str) -> bool {
    text.contains(['[', '{', '('])
}

/// In the order of the text, the `groups` if one is a sound grid, or else any arrays of other symbols.
pub(super) fn grids<'a>(
    source: SourceText<'a>,
    mut groups: Vec<RowGroup>,
    options: &Options,
) -> Result<Vec<Array<'a>>, ReadError> {
    let with_costs = Legend::with_costs(options.format);
    let is_sound = |group: &RowGroup| group.error.is_none() && group.is_rectangle();
    let has_sound = groups.iter().any(|group| is_sound(group) && !group.is_pairs());
    let is_worth_a_look =
        source.text().len() < 1 << 20 || !has_sound || !groups.iter().all(is_sound);
    let mut arrays = Vec::new();
    if with_costs.is_none() && is_worth_a_look && has_brackets(source.text()) {
        arrays = word_arrays::find(source.text(), if options.roles().is_empty() { 3 } else { 2 })?;
    }
    if !has_sound && !arrays.is_empty() {
        return Ok(arrays);
    }
    keep_whole_arrays(&mut arrays, &mut groups);
    if has_sound && with_costs.is_none() {
        // Beside a grid, pairs such as `[2, 5]` are a route or the ends.
        let is_zero_one = |row: &String| row.chars().all(|digit| digit < '2');
        groups.retain(|group| !group.is_pairs() || group.rows.iter().all(is_zero_one));
    }
    let array = |group: RowGroup| {
        if let Some((at, error)) = group.error {
            let is_cost = with_costs.is_some_and(Legend::has_only_costs)
                && matches!(error, ErrorKind::LongCell | ErrorKind::NoMaze);
            return Err(source.error_at(at, if is_cost { ErrorKind::BadCost } else { error }));
        }
        let origin =
            if group.has_strings || !group.is_nested { Origin::Strings } else { Origin::Arrays };
        let size = size_in(&group.rows).filter(|_| origin == Origin::Strings);
        let lines = group.rows.into_iter().skip(size.iter().len()).map(Into::into).collect();
        Ok((group.at..group.end, GridText { lines, size, origin, ..GridText::default() }))
    };
    arrays.extend(groups.into_iter().map(array).collect::<Result<Vec<_>, _>>()?);
    arrays.sort_by_key(|array| array.0.start);
    Ok(arrays)
}

/// Keeps the `arrays` of which `groups` have only pieces, and removes those pieces. A row with a word
/// in it, as in `[["0", "-1"], ["0", "0"]]`, is not a row to a named kind.
fn keep_whole_arrays(arrays: &mut Vec<Array>, groups: &mut Vec<RowGroup>) {
    groups.sort_by_key(|group| group.end);
    let mut is_piece = vec![false; groups.len()];
    arrays.retain(|(span, grid)| {
        let inside = groups.partition_point(|it| it.end < span.start)
            ..groups.partition_point(|it| it.end <= span.end);
        let width = |row: &str| row.matches(CELL_END).count();
        let is_whole = grid.origin == Origin::Arrays
            && grid.lines.windows(2).all(|pair| width(&pair[0]) == width(&pair[1]))
            && match &groups[inside.clone()] {
                [] => false,
                [only] => !only.is_nested || only.rows.len() < grid.lines.len(),
                _ => true,
            };
        is_piece[inside].fill(is_whole);
        is_whole
    });
    let mut is_piece = is_piece.into_iter();
    groups.retain(|_| is_piece.next() == Some(false));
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

/// Whether each of `grids` is a row of rooms with four walls each, where one room's right wall is
/// always the next room's left.
pub(super) fn lists_walls_of_rooms(grids: &[GridText]) -> bool {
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
