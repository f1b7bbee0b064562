//! Finds the mazes in a text. Each way of writing one has a finder, and the first to find any wins.

use super::error::{ErrorKind, ReadError};
use super::found::{FindResult, FoundMaze};
use super::legend::Legend;
use super::native::{Header, Section};
use super::source::SourceText;
use super::{Format, Options, code, decode, drawing, grid, moving_ai, seven_numbers};
use crate::maze::limits;

/// Given a format that is not one of its own, a finder must find nothing.
type Finder = for<'a> fn(SourceText<'a>, &Options) -> FindResult<'a>;

/// From the most specific to the most general.
const FINDERS: &[Finder] = &[
    |source, options| code::find(source, options.format),
    moving_ai::find,
    drawing::find,
    |source, options| seven_numbers::find(source, options.format),
    grid::find_in_code,
    grid::find_in_lines,
];

/// The mazes in the `sections` of `text`, each with its header. There is at least one.
pub(super) fn all<'a>(
    text: &'a str,
    sections: &'a [Section],
    options: &Options,
) -> Result<Vec<(FoundMaze<'a>, &'a Header<'a>)>, ReadError> {
    let (mut found, mut follows_tiles) = (Vec::new(), false);
    for Section { header, text: rows, first_line } in sections {
        let options = options.under(header);
        let mazes = first_found(SourceText::new(rows, *first_line), &options)?;
        let misplaced = move || {
            let line = text.lines().nth(first_line - 1).unwrap_or_default();
            ReadError::in_line(ErrorKind::HeaderAfterRows, *first_line, line, 0)
        };
        if mazes.is_empty()
            && let Some((last, last_header)) = found.pop()
        {
            if header.digs.is_some() || (follows_tiles && header.sets_rules()) {
                return Err(misplaced());
            }
            let last = if header.sets_ends() { unless_unmarked(last, misplaced) } else { last };
            found.push((last, last_header));
        }
        follows_tiles = Legend::with_costs(options.format).is_some();
        found.extend(mazes.into_iter().map(|maze| (maze, header)));
        if found.len() > limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        }
    }
    if found.is_empty() {
        let is_blank = text.chars().all(|it| decode::is_blank(it) || "[]{},;".contains(it));
        return Err(if is_blank { ErrorKind::Empty } else { ErrorKind::NoMaze }.into());
    }
    Ok(found)
}

fn first_found<'a>(source: SourceText<'a>, options: &Options) -> FindResult<'a> {
    for finder in FINDERS {
        let found = finder(source, options)?;
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

/// Refuses `maze` with `error` if its ends would be guessed, since a line under it gives them.
fn unless_unmarked<'a>(maze: FoundMaze<'a>, error: impl Fn() -> ReadError + 'a) -> FoundMaze<'a> {
    Box::new(move |options| {
        let reading = maze(options)?;
        let is_unmarked = reading.format == Format::ZeroOne || reading.has_guessed_ends();
        if is_unmarked && options.given_ends() == [None; 2] { Err(error()) } else { Ok(reading) }
    })
}
