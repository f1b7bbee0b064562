//! Rows in which a space is floor. They may be indented, may have lost the spaces at their ends,
//! and may take two characters to a cell.

use super::Origin;
use super::habit::BLOCKS;
use super::symbol::{self, characters};
use super::table::SymbolGrid;
use crate::format::decode::is_blank;
use crate::format::error::ReadError;
use crate::format::legend::Legend;
use crate::format::note::NoteKind;
use crate::format::{Format, Role};

/// How many characters a wall takes, and how many a floor cell of plain spaces.
type Widths = (usize, usize);

pub(super) fn rows<'a>(
    lines: &[&'a str],
    kind: Option<&Legend>,
    origin: Origin,
    notes: &mut Vec<NoteKind>,
) -> Result<SymbolGrid<'a>, ReadError> {
    let kind = kind.filter(|kind| kind.role(' ').is_some());
    let drawn = lines.iter().flat_map(|line| symbol::symbols(symbol::sample(line))).take(10_000);
    let commonest = symbol::by_frequency(drawn).first().map_or('#', |entry| entry.0);
    let is_wall = |symbol| match kind {
        Some(kind) => kind.role(symbol) == Some(Role::Wall),
        None => symbol == commonest,
    };
    let is_cs50 = kind.is_some_and(|kind| kind.format == Format::AToB);
    let is_rectangle = lines.windows(2).all(|it| it[0].chars().count() == it[1].chars().count());
    let lines = without_margins(lines, is_cs50 || origin != Origin::Lines, is_wall, notes);

    let has_blocks =
        kind.map_or(!commonest.is_ascii(), |kind| BLOCKS.chars().any(|it| kind.role(it).is_some()));
    let choices: &[Widths] = if has_blocks { &[(1, 1), (1, 2), (2, 2)] } else { &[(1, 1)] };
    let step = if has_blank_between_cells(&lines) { 2 } else { 1 };
    let cuts = choices.iter().filter_map(|&widths| {
        let cut = |line: &&str| cut(characters(line).step_by(step), widths, is_wall);
        lines.iter().map(cut).collect::<Option<Vec<String>>>()
    });
    let width = |rows: &[String]| rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let full_rows = |rows: &Vec<String>| {
        let widest = width(rows);
        rows.iter().filter(|row| row.chars().count() == widest).count()
    };
    let cut = cuts.max_by_key(full_rows).unwrap_or_default();
    if full_rows(&cut) < cut.len() && !is_cs50 && !is_rectangle {
        notes.push(NoteKind::ShortRows);
    }

    let (mut grid, width) = (SymbolGrid::new(), width(&cut));
    for (line, row) in lines.iter().zip(&cut) {
        grid.push_characters(line, row.chars().chain(std::iter::repeat(' ')).take(width))?;
    }
    Ok(grid)
}

/// Whether every second column is blank, and some of the cells between them are too.
pub(super) fn has_blank_between_cells(lines: &[&str]) -> bool {
    let drawn = lines.iter().flat_map(|line| characters(line).enumerate());
    let mut columns = drawn.filter(|&(_, symbol)| !is_blank(symbol)).map(|(col, _)| col % 2);
    let first = columns.next();
    columns.all(|other| Some(other) == first) && lines.iter().any(|it| it.trim().contains("   "))
}

/// Removes the columns at the left and right that are blank in every line. If the grid `keeps`
/// them as floor, they are removed only where a solid wall separates them from the maze.
fn without_margins<'a>(
    lines: &[&'a str],
    keeps: bool,
    is_wall: impl Fn(char) -> bool,
    notes: &mut Vec<NoteKind>,
) -> Vec<&'a str> {
    let non_blank = || lines.iter().filter(|line| !line.trim_matches(is_blank).is_empty());
    let indent =
        non_blank().filter_map(|line| line.chars().position(|it| !is_blank(it))).min().unwrap_or(0);
    let end =
        non_blank().map(|line| line.trim_end_matches(is_blank).chars().count()).max().unwrap_or(0);
    // How many of a column's cells are not wall.
    let holes = |column: usize| {
        lines.iter().filter(|line| !characters(line).nth(column).is_some_and(&is_wall)).count()
    };
    let (left, right) = (holes(indent), holes(end.saturating_sub(1)));
    let has_right_margin = lines.iter().any(|line| line.chars().count() > end);

    let keeps_left = keeps && indent > 0 && left > 0;
    let keeps_right = keeps && has_right_margin && right > 0;
    if keeps_left || keeps_right {
        notes.push(NoteKind::MarginAsFloor);
    } else if (indent > 0 && left > 2) || (has_right_margin && right > 2) {
        notes.push(NoteKind::MarginRemoved);
    }
    let trimmed = |line: &&'a str| {
        let line = if keeps_right { line } else { line.trim_end_matches(is_blank) };
        let first = line.char_indices().nth(if keeps_left { 0 } else { indent });
        first.map_or("", |(at, _)| &line[at..])
    };
    lines.iter().map(trimmed).collect()
}

/// One symbol for each cell of a line, if it divides into cells of these widths.
fn cut(
    mut symbols: impl Iterator<Item = char>,
    (wall, floor): Widths,
    is_wall: impl Fn(char) -> bool,
) -> Option<String> {
    let mut row = String::new();
    while let Some(first) = symbols.next() {
        let width = if first.is_ascii() && !is_wall(first) { floor } else { wall };
        let second = (width == 2).then(|| symbols.next().unwrap_or(' '));
        if second.is_some_and(|second| is_wall(second) != is_wall(first)) {
            return None;
        }
        let mark = if is_blank(first) { second.unwrap_or(first) } else { first };
        row.push(if is_blank(mark) { ' ' } else { mark });
    }
    Some(row)
}
