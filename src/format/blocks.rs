//! Rows in which a space is floor. They may be indented, may have lost the spaces at their ends,
//! and in a block drawing may take two characters to a cell.

use super::Format;
use super::decode::{half_width, is_blank};
use super::error::ReadError;
use super::legend::{Legend, Meaning};
use super::note::NoteKind;
use super::rows::Rows;

/// How many characters a wall takes, and how many a floor cell of plain spaces.
type Widths = (usize, usize);

pub(super) fn rows(
    lines: &[&str],
    legend: &Legend,
    notes: &mut Vec<NoteKind>,
) -> Result<Rows, ReadError> {
    let is_wall = |symbol| legend.meaning(half_width(symbol)) == Some(Meaning::Wall);
    let lines = without_margins(lines, legend.format == Format::AToB, is_wall, notes);

    let choices: &[Widths] =
        if legend.format == Format::Blocks { &[(1, 1), (1, 2), (2, 2)] } else { &[(1, 1)] };
    let cuts = choices.iter().filter_map(|&widths| {
        lines.iter().map(|line| cut(line, widths, is_wall)).collect::<Option<Vec<String>>>()
    });
    let width = |rows: &[String]| rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let full_rows = |rows: &Vec<String>| {
        let widest = width(rows);
        rows.iter().filter(|row| row.chars().count() == widest).count()
    };
    let cut = cuts.max_by_key(full_rows).unwrap_or_default();
    if full_rows(&cut) < cut.len() && legend.format != Format::AToB {
        notes.push(NoteKind::ShortRows);
    }

    let (mut rows, width) = (Rows::default(), width(&cut));
    for row in &cut {
        rows.begin()?;
        for symbol in row.chars().chain(std::iter::repeat(' ')).take(width) {
            rows.push(symbol)?;
        }
    }
    Ok(rows)
}

/// Removes the columns at the left and right that are blank in every line. If the format `keeps`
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
    let is_solid =
        |column: usize| lines.iter().all(|line| line.chars().nth(column).is_some_and(&is_wall));

    let keeps_left = keeps && indent > 0 && !is_solid(indent);
    let keeps_right = keeps
        && lines.iter().any(|line| line.chars().count() > end)
        && !is_solid(end.saturating_sub(1));
    if keeps_left || keeps_right {
        notes.push(NoteKind::MarginAsFloor);
    }
    let trimmed = |line: &&'a str| {
        let line = if keeps_right { line } else { line.trim_end_matches(is_blank) };
        let first = line.char_indices().nth(if keeps_left { 0 } else { indent });
        first.map_or("", |(at, _)| &line[at..])
    };
    lines.iter().map(trimmed).collect()
}

/// One symbol for each cell of `line`, if it divides into cells of these widths.
fn cut(line: &str, (wall, floor): Widths, is_wall: impl Fn(char) -> bool) -> Option<String> {
    let (mut symbols, mut row) = (line.chars(), String::new());
    while let Some(first) = symbols.next() {
        let width = if first.is_ascii() && !is_wall(first) { floor } else { wall };
        let second = (width == 2).then(|| symbols.next().unwrap_or(' '));
        if second.is_some_and(|second| is_wall(second) != is_wall(first)) {
            return None;
        }
        let mark = if is_blank(first) { second.unwrap_or(first) } else { first };
        row.push(if is_blank(mark) { ' ' } else { half_width(mark) });
    }
    Some(row)
}
