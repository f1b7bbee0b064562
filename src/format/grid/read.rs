//! From the rows of one grid to its draft.

use super::draw::Clues;
use super::{GridText, Origin, cut, evidence, labels, named, symbol, wall};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::found::DraftReading;
use crate::format::legend::Legend;
use crate::format::note::NoteKind;
use crate::format::{Format, Options, Role};
use crate::maze::{MazeError, limits};
use crate::solve::Answer;

pub(super) fn grid(text: &GridText, options: &Options) -> Result<DraftReading, ReadError> {
    check_limits(text)?;
    let mut reading = with_origin(text, text.origin, options)?;
    if may_have_floor_at_the_side(text, &reading)
        && let Ok(wider) = with_origin(text, Origin::Frame, options)
        && wider.draft.tiles().size() != reading.draft.tiles().size()
        && is_better(&wider, &reading, text, options)?
    {
        reading = wider;
    }
    if let Some([a, b]) = text.size.filter(|_| !has_size(text, &reading)) {
        return Err(ErrorKind::WrongSize(a, b, reading.draft.tiles().size()).into());
    }
    if text.size.is_some() && options.digs.is_none() && reading.notes.contains(&NoteKind::OneAsWall)
    {
        reading.notes.push(NoteKind::OtherProblems);
    }
    Ok(reading)
}

/// Refuses a grid that is plainly too large, before its cells are counted. It may have labels.
fn check_limits(text: &GridText) -> Result<(), MazeError> {
    let Some(line) = text.lines.get(text.lines.len() / 2) else { return Ok(()) };
    let is_packed = line.is_ascii() && symbol::is_packed(line);
    let width =
        if is_packed { symbol::symbols(line).count() } else { symbol::fields(line).count() };
    let alike = text.lines.iter().filter(|other| other.len() >= line.len()).count();
    if text.lines.len().max(width) > limits::SIDE as usize + 1 {
        Err(MazeError::SideTooLong)
    } else if (alike - 1) * width.saturating_sub(1) > limits::CELLS {
        Err(MazeError::TooManyCells)
    } else {
        Ok(())
    }
}

fn with_origin(
    text: &GridText,
    origin: Origin,
    options: &Options,
) -> Result<DraftReading, ReadError> {
    let format = options.format.or(text.format);
    let named = format.and_then(Legend::of);
    let mut lines: Vec<&str> = text.lines.iter().map(|line| &**line).collect();
    let (mut kind, mut notes) = (None, text.notes.clone());
    if origin != Origin::Arrays {
        kind = cut::kind_of(&lines, named);
        if labels::remove(&mut lines, kind.or(Legend::with_costs(format)).is_some()) {
            notes.push(NoteKind::Labels);
            kind = cut::kind_of(&lines, named);
        }
    }
    let grid = cut::into_symbols(&lines, named.or(kind), origin, &mut notes)?;
    let is_array = matches!(origin, Origin::Strings | Origin::Arrays);
    let clues = Clues::new(&grid, options, text.ends, is_array);
    let mut reading = match named {
        Some(kind) => named::read(&clues, kind),
        None if format == Some(Format::Grid) => evidence::read(&clues),
        None => detect(&clues),
    }?;
    reading.notes.splice(..0, notes);
    Ok(reading)
}

/// Reads a grid as the named kind that gives it a start and a goal, or else from the evidence.
fn detect(clues: &Clues) -> Result<DraftReading, ReadError> {
    let counts = clues.grid.characters();
    let nearest = Legend::best_for(&counts);
    let Some(kind) = nearest.filter(|kind| named::fits(clues, kind)) else {
        return match nearest {
            Some(kind) if !evidence::is_enough(clues) => named::read(clues, kind),
            _ => evidence::read(clues),
        };
    };
    let by_kind = named::read(clues, kind);
    let starts = kind.count(Role::Start, &counts);
    let is_settled = by_kind.as_ref().map_or(starts == 1, |reading| clues.has_ends(&reading.draft));
    if is_settled || !evidence::is_enough(clues) {
        return by_kind;
    }
    match evidence::read(clues) {
        Ok(reading) if clues.has_ends(&reading.draft) => Ok(reading),
        // A few starts are a fault in the kind, and many show that the kind is wrong.
        Err(error) if by_kind.is_err() && !(1..=4).contains(&starts) => Err(error),
        _ => by_kind,
    }
}

/// Whether the rows make the size that a line gave, in either order.
fn has_size(text: &GridText, reading: &DraftReading) -> bool {
    let found = reading.draft.tiles().size();
    let (rows, cols) = (i64::from(found.rows()), i64::from(found.cols()));
    text.size.is_some_and(|size| size == [rows, cols] || size == [cols, rows])
}

/// Whether the lines are a rectangle whose blank columns at the side were taken for a margin.
fn may_have_floor_at_the_side(text: &GridText, reading: &DraftReading) -> bool {
    let lines = || text.lines.iter().filter(|line| !line.is_empty());
    let width = text.lines.first().map_or(0, |line| line.chars().count());
    text.origin == Origin::Lines
        && (reading.format == Format::Grid || text.size.is_some())
        && reading.symbols.iter().any(|it| it.symbol == " ")
        && (lines().all(|line| line.starts_with(' ')) || lines().all(|line| line.ends_with(' ')))
        && lines().all(|line| line.chars().count() == width)
}

/// Whether the reading with the blank columns as floor is better than the `narrow` one without them.
fn is_better(
    wider: &DraftReading,
    narrow: &DraftReading,
    text: &GridText,
    options: &Options,
) -> Result<bool, ReadError> {
    if text.size.is_some() {
        return Ok(!has_size(text, narrow));
    } else if narrow.has_guessed_ends() || options.given_ends() != [None; 2] {
        return Ok(false);
    }
    match [wider, narrow].map(|reading| wall::answer(reading.draft.clone())) {
        [with, without] if with == without => Ok(false),
        [_, Some(Answer::NoWayOut)] => Ok(true),
        _ if options.roles().contains(&(" ".into(), Role::Floor)) => Ok(true),
        _ => Err(ReadError::from(ErrorKind::UnclearMargin).with_symbols(narrow.symbols.clone())),
    }
}
