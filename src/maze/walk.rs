//! A sequence of moves, written with the letters `d`, `l`, `r` and `u`.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::{Blocked, Cell, Direction};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error};

/// A sequence of moves. Reading one ignores letter case, spaces, commas and quotation marks.
///
/// ```
/// # use maze_escape::maze::Walk;
/// let walk: Walk = "\"DL lrl\"".parse()?;
/// assert_eq!((walk.len(), walk.to_string()), (5, "dllrl".to_owned()));
/// # Ok::<(), maze_escape::maze::WalkError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Walk(pub(crate) Vec<Direction>);

impl Deref for Walk {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Walk {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl FromStr for Walk {
    type Err = WalkError;

    fn from_str(text: &str) -> Result<Self, WalkError> {
        text.chars()
            .filter(|symbol| !symbol.is_whitespace() && !",\"'“”‘’".contains(*symbol))
            .enumerate()
            .map(|(index, symbol)| {
                Direction::from_letter(symbol).ok_or(WalkError::NotAMove { index, symbol })
            })
            .collect()
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|direction| direction.letter()).collect::<String>())
    }
}

/// Why a walk cannot be read or walked. An `index` counts moves from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum WalkError {
    /// The `symbol` is not one of the four letters.
    NotAMove { index: usize, symbol: char },
    /// Going in `direction` from the cell `from` runs into a wall or rock.
    IntoWall { index: usize, direction: Direction, from: Cell },
    /// Going in `direction` from the cell `from` runs into a door without its key.
    IntoDoor { index: usize, direction: Direction, from: Cell },
    /// Going in `direction` from the cell `from` leaves the grid.
    OffGrid { index: usize, direction: Direction, from: Cell },
    /// Going in `direction` from the cell `from` runs into a shut gate.
    IntoGate { index: usize, direction: Direction, from: Cell },
}

impl WalkError {
    pub(super) fn of(blocked: Blocked, index: usize, direction: Direction, from: Cell) -> Self {
        match blocked {
            Blocked::Edge => Self::OffGrid { index, direction, from },
            Blocked::Wall | Blocked::Rock => Self::IntoWall { index, direction, from },
            Blocked::Door => Self::IntoDoor { index, direction, from },
            Blocked::Gate => Self::IntoGate { index, direction, from },
        }
    }
}

impl Explain for WalkError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::NotAMove { index, symbol } => {
                phrase!("walk-not-a-move", number = index + 1, symbol = symbol)
            }
            Self::IntoWall { index, direction, from } => {
                phrase!("walk-into-wall", number = index + 1, letter = direction, cell = from)
            }
            Self::IntoDoor { index, direction, from } => {
                phrase!("walk-into-door", number = index + 1, letter = direction, cell = from)
            }
            Self::IntoGate { index, direction, from } => {
                phrase!("walk-into-gate", number = index + 1, letter = direction, cell = from)
            }
            Self::OffGrid { index, direction, from } => {
                phrase!("walk-off-grid", number = index + 1, letter = direction, cell = from)
            }
        }
    }
}

english_error!(WalkError);
