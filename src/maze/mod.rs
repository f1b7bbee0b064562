//! Cells, moves and the rules.
//!
//! A maze is a rectangle of floor and wall. A move goes one cell down, left, right or up, and any
//! cell may be entered again. Entering a lever's cell pulls it; until every lever is pulled, an
//! exit is ordinary floor. Entering a key's cell picks it up for good, and doors of its colour are
//! walls until then. A maze with no exit is finished when every lever and key is collected.
//!
//! A [`Draft`] is checked and becomes a [`Maze`].

mod cell;
mod checked;
mod colour;
mod directions;
mod draft;
mod error;
mod grid;
pub mod limits;
mod rule;
mod state;
mod walk;

pub use cell::{Cell, Direction};
pub use checked::{Maze, Tile};
pub use colour::Colour;
pub(crate) use directions::DirectionSet;
pub use draft::Draft;
pub use error::MazeError;
#[doc(hidden)]
pub use grid::Grid;
pub use grid::Size;
pub use rule::{Rule, Unit};
pub use state::{Collected, Item, State};
pub use walk::{Walk, WalkError};
