//! Cells, moves and the rules.
//!
//! A maze is a rectangle of floor and wall. A move goes one cell down, left, right or up, and any
//! cell may be entered again. Entering a lever's cell pulls it; until every lever is pulled, an
//! exit is ordinary floor. Entering a key's cell picks it up for good, and doors of its colour are
//! walls until then. A maze with no exit is finished when every lever and key is collected.
//!
//! Other [`Tile`]s give a move a cost, make it slide, or open and shut gates, and a maze may let a
//! walker dig through some walls. [`Maze::try_move`] says what a move does among all of them.
//!
//! A [`Draft`] is checked and becomes a [`Maze`].

mod cell;
mod checked;
mod colour;
mod draft;
mod error;
mod grid;
mod ice;
pub mod limits;
mod moves;
mod rule;
mod state;
mod tile;
mod walk;

pub use cell::{Cell, Direction};
pub use checked::Maze;
pub use colour::Colour;
pub use draft::Draft;
pub use error::MazeError;
#[doc(hidden)]
pub use grid::Grid;
pub use grid::Size;
pub use moves::{Blocked, Move};
pub use rule::{Rule, Unit};
pub use state::{Collected, Item, State};
pub use tile::Tile;
#[doc(hidden)]
pub use tile::TileKind;
pub use walk::{Walk, WalkError};
