//! The two stages of a maze that is being read: found in the text, and then drafted.

use super::error::ReadError;
use super::note::NoteKind;
use super::{Format, Options, SymbolCount};
use crate::maze::{Draft, Walk};

/// A maze that has been found. Calling it reads it, so a maze that is not picked costs nothing.
pub(super) type FoundMaze<'a> = Box<dyn FnOnce(&Options) -> Result<DraftReading, ReadError> + 'a>;

/// What a finder returns: its mazes in the order of the text, or none if the text is not its kind.
pub(super) type FindResult<'a> = Result<Vec<FoundMaze<'a>>, ReadError>;

/// A maze that has been read, but not yet checked.
pub(super) struct DraftReading {
    pub draft: Draft,
    pub format: Format,
    pub notes: Vec<NoteKind>,
    pub walk: Walk,
    /// The bytes of a code's title and walk, when they are written out.
    pub extra_bytes: usize,
    /// The symbols of a grid, or the marks in a drawing, commonest first.
    pub symbols: Vec<SymbolCount>,
}

impl DraftReading {
    pub(super) fn new(draft: Draft, format: Format, notes: Vec<NoteKind>) -> Self {
        Self { draft, format, notes, walk: Walk::default(), extra_bytes: 0, symbols: Vec::new() }
    }

    /// Whether its ends are gaps or corners, since nothing marked them.
    pub(super) fn has_guessed_ends(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, NoteKind::Gaps(_) | NoteKind::Corners(_)))
    }
}
