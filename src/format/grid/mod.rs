//! Grids with a symbol for each cell, read in three steps.
//!
//! 1. Find the rows: in pasted code (`literals`, `word_arrays`) or among other lines (`lines`,
//!    `alphabet`, `rows`, `cases`).
//! 2. Cut them into a rectangle of symbols (`labels`, `cut`, `spaced`, `table`).
//! 3. Give each symbol a role, by a named kind (`named`) or by evidence (`evidence`, `wall`), and
//!    `draw` the maze.

mod alphabet;
mod blank_lines;
mod cases;
mod code;
mod cut;
mod draw;
mod evidence;
mod frame;
mod habit;
mod heading;
mod labels;
mod lines;
mod literals;
mod named;
mod row_group;
mod rows;
mod spaced;
mod symbol;
mod table;
mod unmarked;
mod wall;
mod word_arrays;
mod written_ends;

pub(super) use alphabet::is_row;
pub(super) use cases::find as find_in_lines;
pub(super) use code::find as find_in_code;
pub(super) use frame::line_symbol;
pub(super) use symbol::normalised;
pub(super) use written_ends::is_exit_field;

use std::borrow::Cow;

use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FoundMaze};
use super::legend::Legend;
use super::note::NoteKind;
use super::{Format, Options, Role};
use crate::maze::{MazeError, limits};
use draw::Clues;
use written_ends::WrittenEnds;

type Pair = [i64; 2];

/// The rows of one grid, wherever they were found, and what stood beside them.
#[derive(Default)]
pub(super) struct GridText<'a> {
    pub lines: Vec<Cow<'a, str>>,
    /// What a size line said. It may give the columns first.
    pub size: Option<Pair>,
    pub ends: Option<WrittenEnds>,
    /// The format that the text names, or that its shape shows.
    pub format: Option<Format>,
    pub origin: Origin,
    pub notes: Vec<NoteKind>,
}

/// What the rows stood in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Origin {
    #[default]
    Lines,
    Frame,
    /// An array of strings.
    Strings,
    /// An array of arrays. Each character of a line is a cell, unless it has a `CELL_END`.
    Arrays,
}

impl<'a> GridText<'a> {
    pub(super) fn into_found(self) -> FoundMaze<'a> {
        Box::new(|options| self.read(options))
    }

    fn read(mut self, options: &Options) -> Result<DraftReading, ReadError> {
        if self.lines.len() > limits::SIDE as usize + 1 {
            return Err(MazeError::SideTooLong.into());
        }
        let format = options.format.or(self.format);
        let named = format.and_then(Legend::of);
        let mut lines: Vec<&str> = self.lines.iter().map(|line| &**line).collect();
        let mut kind = cut::kind_of(&lines, named)?;
        if self.origin != Origin::Arrays
            && labels::remove(&mut lines, kind.or(Legend::with_costs(format)).is_some())
        {
            self.notes.push(NoteKind::Labels);
            kind = cut::kind_of(&lines, named)?;
        }
        let grid = cut::into_symbols(&lines, named.or(kind), self.origin, &mut self.notes)?;
        let is_array = matches!(self.origin, Origin::Strings | Origin::Arrays);
        let clues = Clues::new(&grid, options, self.ends, is_array);

        let mut reading = match named {
            Some(kind) => named::read(&clues, kind),
            None if format == Some(Format::Grid) => evidence::read(&clues),
            None => detect(&clues),
        }?;
        let found = reading.draft.tiles().size();
        let (rows, cols) = (i64::from(found.rows()), i64::from(found.cols()));
        if let Some([a, b]) = self.size.filter(|size| ![[rows, cols], [cols, rows]].contains(size))
        {
            return Err(ErrorKind::WrongSize(a, b, found).into());
        }
        if self.size.is_some()
            && options.digs.is_none()
            && reading.notes.contains(&NoteKind::OneAsWall)
        {
            reading.notes.push(NoteKind::OtherProblems);
        }
        reading.notes.splice(..0, self.notes);
        Ok(reading)
    }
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
    let is_settled = match &by_kind {
        Ok(reading) => clues.has_ends(&reading.draft),
        // With one symbol for the start, and few of it, the kind is right and so is its refusal.
        Err(_) => {
            let starts: Vec<_> =
                counts.iter().filter(|it| kind.role(it.0) == Some(Role::Start)).collect();
            matches!(starts[..], [&(_, 1..=4)])
        }
    };
    if is_settled || !evidence::is_enough(clues) {
        return by_kind;
    }
    match evidence::read(clues) {
        Ok(reading) if clues.has_ends(&reading.draft) => Ok(reading),
        _ => by_kind,
    }
}
