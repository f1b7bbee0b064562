//! Guesses made while reading, so that none is made in silence.

use std::fmt;

use super::{Format, WallDigit};
use crate::maze::{Cell, Size};
use crate::phrase;
use crate::text::{Explain, Language, Phrase};

/// A guess made while reading. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(Remark);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    ReadAs(Format, Size),
    ArrayAt(usize),
    PassedOver {
        line: usize,
        text: String,
        others: usize,
    },
    BlankLines,
    ShortRows,
    MarginAsFloor,
    ZeroAsFloor(Cell),
    OneAsWall,
    /// With this digit as the wall, the floor looks like a border.
    FloorAllRound(WallDigit),
    WalledStart,
    /// Where the start and the exit were put, and why there.
    Gaps([Cell; 2]),
    Corners([Cell; 2]),
    NoEnds,
    WalkDropped,
}

impl Note {
    /// Whether another reading is as likely, so that the user should choose.
    #[doc(hidden)]
    pub fn is_a_doubt(&self) -> bool {
        use Remark::*;
        matches!(self.0, OneAsWall | FloorAllRound(_) | WalledStart | Corners(_) | NoEnds)
    }

    /// Whether it stops being true once the user has chosen the start and the exit.
    #[doc(hidden)]
    pub fn is_about_ends(&self) -> bool {
        use Remark::*;
        matches!(self.0, WalledStart | Gaps(_) | Corners(_) | NoEnds)
    }
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Self {
        Self(remark)
    }
}

impl Explain for Note {
    fn explain(&self) -> Phrase {
        match self.0 {
            Remark::ReadAs(format, size) => {
                let symbols = Phrase::new(format!("format-{}", format.name()));
                phrase!("note-read-as", format = format.name(), size = size, symbols = symbols)
            }
            Remark::ArrayAt(line) => phrase!("note-array-at", line = line),
            Remark::PassedOver { line, ref text, others } => {
                phrase!("note-passed-over", line = line, text = text.as_str(), others = others)
            }
            Remark::BlankLines => phrase!("note-blank-lines"),
            Remark::ShortRows => phrase!("note-short-rows"),
            Remark::MarginAsFloor => phrase!("note-margin-as-floor"),
            Remark::ZeroAsFloor(cell) => phrase!("note-zero-as-floor", cell = cell),
            Remark::OneAsWall => phrase!("note-one-as-wall"),
            Remark::FloorAllRound(wall) => {
                let [wall, floor] = if wall == WallDigit::Zero { ["0", "1"] } else { ["1", "0"] };
                phrase!("note-floor-all-round", wall = wall, floor = floor)
            }
            Remark::WalledStart => phrase!("note-walled-start"),
            Remark::Gaps([start, exit]) => phrase!("note-gaps", start = start, exit = exit),
            Remark::Corners([start, exit]) => phrase!("note-corners", start = start, exit = exit),
            Remark::NoEnds => phrase!("note-no-ends"),
            Remark::WalkDropped => phrase!("note-walk-dropped"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(&self.explain()))
    }
}
