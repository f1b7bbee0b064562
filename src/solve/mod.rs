//! Moves left, best routes, exactly k moves, and the review of a walk.
//!
//! A [`Solver`] reads them all from one table: for each [`State`](crate::maze::State), the fewest
//! moves from there to the finish. A [`Router`] builds no table, and finds one route between two
//! cells many times faster.

mod answer;
mod exact;
mod flood;
mod moves_left;
mod review;
mod router;
mod solver;
#[doc(hidden)]
pub mod textbook;

pub use answer::{Answer, Obstacle};
#[doc(hidden)]
pub use flood::Flood;
pub use review::{Detour, Review};
pub use router::Router;
pub use solver::Solver;
pub(crate) use solver::stops_along;
