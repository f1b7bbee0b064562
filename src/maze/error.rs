//! Why a draft is not a maze.

use super::{Cell, Direction, Size, limits};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error, values_from};

/// Why a maze cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// There are no rows, or no columns.
    NoCells,
    /// There is no start.
    NoStart,
    /// There is no exit.
    NoExit,
    /// There is neither an exit nor anything to collect.
    NoGoal,
    /// The start is on the door in this cell.
    StartInDoor(Cell),
    /// The start is on the shut gate in this cell.
    StartInGate(Cell),
    /// The start is outside a grid of this size.
    StartOffGrid(Cell, Size),
    /// An exit is outside a grid of this size.
    ExitOffGrid(Cell, Size),
    /// A tile is outside a grid of this size.
    OffGrid(Cell, Size),
    /// There are too few cells for the start and everything else to have one each.
    TooSmall(Size),
    /// The generator found no maze of this size in which each tile asked for changes the best route.
    NoRoomForTiles(Size),
    /// Past [`limits::SIDE`].
    SideTooLong,
    /// Past [`limits::CELLS`].
    TooManyCells,
    /// Past [`limits::EXACT_MOVES`].
    TooManyMoves,
    /// The lever or key in this cell is past [`limits::ITEMS`].
    TooManyItems(Cell),
    /// The levers and keys asked of the generator are past [`limits::ITEMS`].
    TooManyItemsAsked,
    /// The key or door in this cell is past [`limits::KEYS_AND_DOORS`].
    TooManyDoors(Cell),
    /// Past [`limits::STATES`].
    TooManyStates,
    /// Past [`limits::DIGS`].
    TooManyDigs,
    /// The ground in this cell is past [`limits::COST`].
    TooCostly(Cell),
    /// The exact rule is asked of a maze that is not [plain](super::Maze::is_plain).
    ExactNeedsPlainTiles,
}

impl Explain for MazeError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::NoCells => phrase!("maze-no-cells"),
            Self::NoStart => phrase!("maze-no-start"),
            Self::NoExit => phrase!("maze-no-exit"),
            Self::NoGoal => phrase!("maze-no-goal"),
            Self::StartInGate(cell) => phrase!("maze-start-in-gate", cell = cell),
            Self::ExactNeedsPlainTiles => phrase!("maze-exact-needs-plain"),
            Self::TooManyDigs => phrase!("limit-digs", limit = limits::DIGS),
            Self::TooCostly(cell) => phrase!("limit-cost", cell = cell, limit = limits::COST),
            Self::StartInDoor(cell) => phrase!("maze-start-in-door", cell = cell),
            Self::StartOffGrid(cell, size) => phrase!("maze-start-off", cell = cell, size = size),
            Self::ExitOffGrid(cell, size) => phrase!("maze-exit-off", cell = cell, size = size),
            Self::OffGrid(cell, size) => phrase!("maze-cell-off", cell = cell, size = size),
            Self::TooSmall(size) => phrase!("maze-too-small", size = size),
            Self::NoRoomForTiles(size) => phrase!("maze-no-room-for-tiles", size = size),
            Self::SideTooLong => phrase!("limit-side", limit = limits::SIDE),
            Self::TooManyCells => phrase!("limit-cells", limit = limits::CELLS),
            Self::TooManyMoves => phrase!("limit-moves", limit = limits::EXACT_MOVES),
            Self::TooManyItems(cell) => phrase!("limit-items", cell = cell, limit = limits::ITEMS),
            Self::TooManyItemsAsked => phrase!("limit-items-asked", limit = limits::ITEMS),
            Self::TooManyDoors(cell) => {
                phrase!("limit-doors", cell = cell, limit = limits::KEYS_AND_DOORS)
            }
            Self::TooManyStates => phrase!("limit-states", limit = limits::STATES),
        }
    }
}

english_error!(MazeError);

values_from! {
    cell: Cell => Self::Text(cell.to_string()),
    size: Size => Self::Text(size.to_string()),
    direction: Direction => Self::Text(direction.letter().to_string()),
}
