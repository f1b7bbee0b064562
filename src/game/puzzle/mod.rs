//! Finds small mazes in which every tempting plan misses par, and the best route is nearly unique.
//!
//! [`Figures`] judges any maze, and [`find`] searches for one that passes.

mod cache;
mod figures;
mod plans;
mod prototype;
mod route;
mod score;
mod search;
mod world;

pub(super) use cache::find_cached;
pub use figures::Figures;
pub use plans::{Outcome, Plan};
pub use search::find;
pub use world::{Difficulty, Feature, World};
