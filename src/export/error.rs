//! Why something cannot be exported.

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
            Self::Maze(error) => error.explain(),
            Self::Encoding => phrase!("export-failed"),
        }
    }
}

english_error!(ExportError);
