//! Notes that tell the user of each guess made while reading.

use std::fmt;

use super::{Format, SymbolCount, WallDigit, role};
use crate::maze::{Cell, Size};
use crate::phrase;
use crate::text::{Explain, Language, Phrase};

/// A guess made while reading. It displays as one line of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(NoteKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum NoteKind {
    ReadAs(Format, Size),
    /// The role of each symbol, and whether the evidence for the wall was beyond doubt.
    Symbols {
        size: Size,
        symbols: Vec<SymbolCount>,
        is_sure: bool,
    },
    /// The line of the first array, and how many more there are.
    ArrayAt(usize, usize),
    Labels,
    /// The third number of a size line, which may be the digs.
    UnusedDigs(i64),
    /// The grid may be the input of a judge's problem that has another answer.
    OtherProblems,
    EndsBeside([Cell; 2]),
    UnusedEnds,
    MarginRemoved,
    SkippedLines {
        line: usize,
        text: String,
        others: usize,
    },
    BlankLines,
    /// The line with this number could also be a row.
    SizeLine(usize),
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
    EmbeddedCode,
    LightWalls,
    PictureLetters,
}

impl Note {
    /// Whether another reading is as likely, so that the user should choose.
    #[doc(hidden)]
    pub fn is_ambiguous(&self) -> bool {
        use NoteKind::*;
        matches!(self.0, OneAsWall | FloorAllRound(_) | WalledStart | Corners(_) | NoEnds)
            || matches!(self.0, Symbols { is_sure: false, .. })
    }

    /// Whether it stops being true once the user has chosen the start and the exit.
    #[doc(hidden)]
    pub fn is_about_ends(&self) -> bool {
        use NoteKind::*;
        matches!(self.0, WalledStart | Gaps(_) | Corners(_) | EndsBeside(_) | UnusedEnds | NoEnds)
    }
}

impl From<NoteKind> for Note {
    fn from(kind: NoteKind) -> Self {
        Self(kind)
    }
}

impl Explain for Note {
    fn explain(&self) -> Phrase {
        match self.0 {
            NoteKind::ReadAs(format, size) => {
                let symbols = Phrase::new(format!("format-{}", format.name()));
                phrase!("note-read-as", format = format.name(), size = size, symbols = symbols)
            }
            NoteKind::Symbols { size, ref symbols, .. } => {
                let symbols = role::listed(symbols).unwrap_or_else(|| phrase!("format-grid"));
                phrase!("note-symbols", size = size, symbols = symbols)
            }
            NoteKind::ArrayAt(line, others) => {
                phrase!("note-array-at", line = line, others = others)
            }
            NoteKind::Labels => phrase!("note-labels"),
            NoteKind::UnusedDigs(digs) => phrase!("note-unused-digs", digs = digs.to_string()),
            NoteKind::OtherProblems => phrase!("note-other-problems"),
            NoteKind::EndsBeside([start, exit]) => {
                phrase!("note-ends-beside", start = start, exit = exit)
            }
            NoteKind::UnusedEnds => phrase!("note-unused-ends"),
            NoteKind::MarginRemoved => phrase!("note-margin-removed"),
            NoteKind::SkippedLines { line, ref text, others } => {
                phrase!("note-passed-over", line = line, text = text.as_str(), others = others)
            }
            NoteKind::BlankLines => phrase!("note-blank-lines"),
            NoteKind::SizeLine(line) => phrase!("note-size-line", line = line),
            NoteKind::ShortRows => phrase!("note-short-rows"),
            NoteKind::MarginAsFloor => phrase!("note-margin-as-floor"),
            NoteKind::ZeroAsFloor(cell) => phrase!("note-zero-as-floor", cell = cell),
            NoteKind::OneAsWall => phrase!("note-one-as-wall"),
            NoteKind::FloorAllRound(wall) => {
                let [wall, floor] = if wall == WallDigit::Zero { ["0", "1"] } else { ["1", "0"] };
                phrase!("note-floor-all-round", wall = wall, floor = floor)
            }
            NoteKind::WalledStart => phrase!("note-walled-start"),
            NoteKind::Gaps([start, exit]) => phrase!("note-gaps", start = start, exit = exit),
            NoteKind::Corners([start, exit]) => phrase!("note-corners", start = start, exit = exit),
            NoteKind::NoEnds => phrase!("note-no-ends"),
            NoteKind::WalkDropped => phrase!("note-walk-dropped"),
            NoteKind::EmbeddedCode => phrase!("note-embedded-code"),
            NoteKind::LightWalls => phrase!("note-light-walls"),
            NoteKind::PictureLetters => phrase!("note-picture-letters"),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(&self.explain()))
    }
}
