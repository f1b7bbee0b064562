//! Why something cannot be exported.

use super::Worksheet;
use crate::maze::{MazeError, Size};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The maze has more cells than this, which is the limit for the type of file.
    TooLarge(usize),
    /// There is neither a route, nor a walk, nor a search.
    NothingMoves,
    TooLargeForPage(Size),
    /// Only this many different puzzles could be made.
    TooFewPuzzles(usize),
    /// One distance a cell cannot describe the maze, since moves change what is open.
    NoDistanceTable,
    /// A search of the maze can visit a cell more than once, in different states.
    SeveralLayers,
    /// The search has only this many steps.
    TooFewSteps(usize),
    NoRoomForTable(Size),
    /// The answer would have more moves than this.
    AnswerTooLong(usize),
    /// A worksheet was given this many mazes, which is none or too many.
    PuzzleCount(usize),
    Maze(MazeError),
    /// An encoder failed, which is a bug in this program.
    Encoding,
}

impl Explain for ExportError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::TooLarge(limit) => phrase!("export-too-large", limit = limit),
            Self::NothingMoves => phrase!("export-nothing-moves"),
            Self::TooLargeForPage(size) => phrase!("export-too-large-for-page", size = size),
            Self::TooFewPuzzles(count) => phrase!("export-too-few", count = count),
            Self::NoDistanceTable => phrase!("export-no-distance-table"),
            Self::SeveralLayers => phrase!("export-several-layers"),
            Self::TooFewSteps(steps) => phrase!("export-too-few-steps", steps = steps),
            Self::NoRoomForTable(size) => phrase!("export-no-room-for-table", size = size),
            Self::AnswerTooLong(limit) => phrase!("export-answer-too-long", limit = limit),
            Self::PuzzleCount(count) => {
                phrase!("export-puzzle-count", count = count, limit = Worksheet::MAX_PUZZLES)
            }
            Self::Maze(error) => error.explain(),
            Self::Encoding => phrase!("export-failed"),
        }
    }
}

english_error!(ExportError);
