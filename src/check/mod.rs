//! Finds the maze that breaks a student's solution to one of the three problems.
//!
//! [`check`] asks a [`Solution`] for its answer to each case of a suite. The first failure is made
//! as small as it can be and compared with the classroom's mistakes. Nothing here starts a
//! program: whoever implements [`Solution`] does.

mod case;
mod cause;
mod edges;
mod growth;
mod judge;
mod problem;
mod report;
mod shape;
mod shrink;
mod signature;
mod solution;
mod suite;
mod wording;

pub use case::Case;
pub use cause::Cause;
pub use judge::check;
pub use problem::Problem;
pub use report::{Fault, Finding, Report};
pub use signature::{Guess, Source};
pub use solution::{Crash, Outcome, Resource, Solution, TIME_LIMIT};
pub use suite::{Kind, suite};
pub use wording::quoted;
