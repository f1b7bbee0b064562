//! Guesses made while reading, so that none is made in silence.

use std::fmt;

use crate::maze::Cell;
use crate::phrase;
use crate::text::{Explain, Language, Phrase};

/// A guess made while reading. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Remark);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    BlankLines,
    OneAsWall,
    UnknownName(String),
    WalledStart,
    ZeroAsFloor(Cell),
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Self {
        Self(remark)
    }
}

impl Explain for Note {
    fn explain(&self) -> Phrase {
        match &self.0 {
            Remark::BlankLines => phrase!("note-blank-lines"),
            Remark::OneAsWall => phrase!("note-one-as-wall"),
            Remark::UnknownName(name) => phrase!("note-unknown-name", name = name.as_str()),
            Remark::WalledStart => phrase!("note-walled-start"),
            Remark::ZeroAsFloor(cell) => phrase!("note-zero-as-floor", cell = *cell),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(&self.explain()))
    }
}
