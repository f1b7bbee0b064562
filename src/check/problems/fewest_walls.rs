//! Baekjoon 1261: the fewest walls to break on the way across a grid of 0 and 1.
//!
//! In our tiles an empty room is free ground, and a wall is floor, which costs 1.

use std::time::Duration;

use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, shape::Shape};
use crate::maze::{Tile, Unit};
use crate::trace::{Algorithm, Plan};

pub static PROBLEM: Problem = Problem {
    number: "1261",
    parameters: Parameters::StandardInput,
    time_limit: Duration::from_secs(1),
    time_rule: TimeRule::BaekjoonWithoutExtraTime,
    clues,
    symbols: "01",
    tile: |symbol| if symbol == '1' { Tile::Floor } else { Tile::Ground(0) },
    ends: Ends::OpenCorners,
    features: &[Feature::Walls],
    unit: Unit::Moves,
    sides: 1..=100,
    allows: |_| true,
    // Unlike the others, it gives the width first.
    input: Input::Text(|layout| layout.text_after(layout.cols(), layout.rows())),
    examples: &["011 111 110", "0001 1000", "001111 010000 001111 110001 011010 100010"],
    edge_cases: &[
        ("single-cell", "0"),
        ("single-row", "00"),
        ("single-row", "01110"),
        ("single-column", "0 1 0 1 0"),
        ("all-free", "000 000 000"),
        ("not-square", "011 110"),
        ("doubling-back", "000 110 000 011 000"),
        ("doubling-back", "01000 01010 00010"),
    ],
    random_case: |layout, _, rng| layout.with_walls(rng.within(25..75), rng),
    shapes: &[Shape::Open, Shape::Solid, Shape::Scattered, Shape::Snake],
    shaped_case: |layout, _| layout,
    suspects: || Plan::new(Algorithm::Bfs).in_every_order(),
    misreadings: &[],
};

/// Solutions add up cells, use a priority queue or both ends of a deque, and read the width first.
fn clues(code: &str) -> u32 {
    let queues = ["heappush", "priorityqueue", "priority_queue", "minheap", "dijkstra"];
    let deques = ["appendleft", "push_front", "addfirst", "offerfirst", "unshift"];
    let code = code.to_lowercase();
    let orders_by_cost = clues::has_any(&code, &queues) || clues::has_any(&code, &deques);
    2 * u32::from(orders_by_cost || clues::adds_a_neighbour(&code))
        + u32::from(clues::reads_m_before_n(&code))
}
