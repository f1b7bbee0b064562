//! The answer that the judge expects, and why there is sometimes no way out.

use std::fmt;

use crate::maze::Walk;
use crate::phrase;
use crate::text::{Explain, Phrase, english_error};

/// A maze's answer. It displays as the judge would print it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The cost of a best route, in the maze's unit.
    Length(usize),
    /// No route exists: `-1`.
    NoWayOut,
    /// The alphabetically first walk of exactly k moves.
    Commands(Walk),
    /// No walk of exactly k moves ends on the exit: `impossible`.
    Impossible,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => length.fmt(f),
            Self::NoWayOut => f.write_str("-1"),
            Self::Commands(walk) => walk.fmt(f),
            Self::Impossible => f.write_str("impossible"),
        }
    }
}

/// Why the finish cannot be reached from some state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Obstacle {
    /// Walls or locked doors cut off something that the finish needs.
    CutOff,
    /// The finish is `needed` moves away, and fewer are `left`.
    TooFar { needed: usize, left: usize },
    /// The moves `left` exceed those `needed` by an odd number; spare moves go only in pairs.
    WrongParity { needed: usize, left: usize },
    /// There are moves to use up, and no cell to step to.
    NoRoom,
    /// No moves lead to the finish, in a maze that is not [plain](crate::maze::Maze::is_plain). The
    /// cause may be ice that gives no stop, too few digs or a gate, as well as walls.
    NoRoute,
}

impl Explain for Obstacle {
    fn explain(&self) -> Phrase {
        match *self {
            Self::CutOff => phrase!("why-cut-off"),
            Self::TooFar { needed, left } => phrase!("why-too-far", needed = needed, left = left),
            Self::WrongParity { needed, left } => {
                phrase!("why-parity", needed = needed, left = left, spare = left.abs_diff(needed))
            }
            Self::NoRoute => phrase!("why-no-route"),
            Self::NoRoom => phrase!("why-no-room"),
        }
    }
}

english_error!(Obstacle);
