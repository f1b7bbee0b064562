//! The cost left, best routes, exactly k moves, and the review of a walk.
//!
//! A [`Solver`] reads them all from one table: for each [`State`](crate::maze::State), the least
//! cost from there to the finish. A best route has the least cost, and among those the fewest moves.
//! A [`Router`] searches only as far as it must for one route between two cells, which is faster.

mod answer;
mod exact;
mod flood;
mod open_sides;
mod review;
mod router;
mod solver;
mod table;
#[doc(hidden)]
pub mod textbook;

pub use answer::{Answer, Obstacle};
#[doc(hidden)]
pub use flood::{Flood, Slide};
pub use review::{Detour, Review};
pub use router::Router;
pub use solver::Solver;
pub(crate) use solver::stops_along;

use crate::maze::Maze;

/// The judge's answer, by the quicker of the two searches that can give it.
pub(crate) fn answer(maze: &Maze) -> Answer {
    if Router::suits(maze) {
        Router::answer(maze, Router::new(maze).route(maze).as_ref())
    } else {
        Solver::new(maze).answer()
    }
}
