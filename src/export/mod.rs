//! Exports mazes as SVG, PNG, PDF and GIF, and as worksheets.
//!
//! An [`Illustration`] is drawn as SVG. A PNG, a PDF and each frame of a GIF are rendered from
//! that, and a [`Worksheet`] draws its mazes with the same code. None of it needs a display.

mod animation;
mod board;
mod error;
mod file_type;
mod illustration;
mod playback;
mod render;
mod search;
mod svg;
mod worksheet;

pub use board::Style;
pub use error::ExportError;
pub use file_type::FileType;
pub use illustration::Illustration;
pub use worksheet::{
    AnswerKey, Difficulty, Exercise, Mazes, OwnMaze, Pages, Paper, Puzzle, SearchStep, Worksheet,
    WorksheetError,
};

/// A callback that is given the number of parts done and the number in all.
pub type OnProgress<'a> = &'a mut dyn FnMut(usize, usize);
