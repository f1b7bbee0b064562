//! New mazes from a seed.
//!
//! A maze is made in four steps: carve corridors, open loops, place the start and what is to be
//! reached, and keep the candidate whose best route is least obvious. Each way of carving has a
//! file of its own: start with `backtracker.rs`. Mud, ice, digs and switches are added to a
//! finished candidate, in `tiles/`.

mod algorithm;
mod backtracker;
mod binary_tree;
mod caves;
#[doc(hidden)]
mod construction;
mod difficulty;
mod direction_set;
mod division;
mod eller;
mod grid;
mod hunt_and_kill;
mod kruskal;
mod lattice;
mod placement;
mod prim;
mod recipe;
mod remoteness;
mod rng;
mod rooms;
mod sidewinder;
mod tiles;
mod union_find;
mod wilson;

pub use algorithm::Algorithm;
#[doc(hidden)]
pub use construction::{CarveState, Construction, StepKind};
#[doc(hidden)]
pub use difficulty::tempting_moves;
pub use recipe::Recipe;

pub(crate) use rng::SeededRng;

use grid::CarvingGrid;

/// A seed that differs from run to run, and is short enough to write on a blackboard.
#[doc(hidden)]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}
