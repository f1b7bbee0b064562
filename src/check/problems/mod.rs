//! The problems that can be checked. Each has a file here, and a place in [`PROBLEMS`].

mod cave_costs;
mod exact;
mod fewest_walls;
mod keys;
mod lever;
mod one_dig;
mod shortest;
mod shortest_program;
mod slides;

use std::time::Duration;

use super::problem::Problem;

/// Programmers' usual limit.
const TEN_SECONDS: Duration = Duration::from_secs(10);

pub static PROBLEMS: [&Problem; 9] = [
    &shortest::PROBLEM,
    &lever::PROBLEM,
    &exact::PROBLEM,
    &slides::PROBLEM,
    &shortest_program::PROBLEM,
    &one_dig::PROBLEM,
    &keys::PROBLEM,
    &cave_costs::PROBLEM,
    &fewest_walls::PROBLEM,
];
