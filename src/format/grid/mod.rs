//! Grids with a symbol for each cell, read in three steps.
//!
//! 1. Find the rows: in pasted code (`code`, `literals`, `word_arrays`) or among other lines (`lines`,
//!    `alphabet`, `rows`, `cases`).
//! 2. Cut them into a rectangle of symbols (`labels`, `cut`, `spaced`, `table`).
//! 3. Give each symbol a role, by a named kind (`named`) or by evidence (`evidence`, `wall`), and
//!    `draw` the maze.
//!
//! `read` takes the second and the third step for one grid.

mod alphabet;
mod arrays;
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
mod read;
mod repeated;
mod row_group;
mod rows;
mod spaced;
mod symbol;
mod table;
mod unmarked;
mod wall;
mod wall_digit;
mod word_arrays;
mod written_ends;

pub(super) use alphabet::is_row;
pub(super) use cases::find as find_in_lines;
pub(super) use code::find as find_in_code;
pub(super) use frame::line_symbol;
pub(super) use symbol::normalised;
pub(super) use written_ends::is_exit_field;

use std::borrow::Cow;

use super::Format;
use super::found::FoundMaze;
use super::note::NoteKind;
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
        Box::new(move |options| read::grid(&self, options))
    }
}
