//! Programmers 150365: the alphabetically first walk of exactly k moves on an open grid.

use serde_json::{Value, json};

use super::TEN_SECONDS;
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{layout::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::{Cell, Tile, Unit};
use crate::trace::{Algorithm, Mistake, Plan};

const MAX_K: u32 = 2500;

pub static PROBLEM: Problem = Problem {
    number: "150365",
    parameters: Parameters::SevenNumbers,
    time_limit: TEN_SECONDS,
    time_rule: TimeRule::Programmers,
    clues: |_| 0,
    symbols: ".",
    tile: |_| Tile::Floor,
    ends: Ends::Numbers,
    features: &[Feature::ExactMoves],
    unit: Unit::Moves,
    sides: 2..=50,
    allows: |layout| matches!(layout.k, Some(1..=MAX_K)),
    input: Input::Arguments(arguments),
    examples: &[],
    edge_cases: &[
        ("not-square", "2 5 1 1 2 5 7"),
        ("not-square", "5 2 5 2 1 1 7"),
        ("no-move-to-spare", "2 2 1 1 1 2 1"),
        ("no-move-to-spare", "4 4 4 1 1 4 6"),
        ("no-move-to-spare", "4 4 1 4 4 1 6"),
        ("wrong-parity", "3 3 1 1 3 3 7"),
        ("wrong-parity", "2 2 1 1 1 2 2"),
        ("k-too-small", "5 5 1 1 5 5 6"),
        ("k-too-small", "50 50 50 50 1 1 1"),
        ("exit-on-the-way", "3 3 1 1 2 1 5"),
        ("largest-k", "2 2 1 1 2 2 2500"),
        ("largest-k", "3 4 3 1 1 3 2500"),
    ],
    random_case,
    shapes: &[Shape::LongWalk, Shape::WrongParity],
    shaped_case,
    suspects: || Plan::making(Algorithm::Backtrack, &[Mistake::WrongOrder]).in_every_order(),
    misreadings: &[],
};

fn arguments(layout: &Layout) -> Value {
    let (rows, cols, start, exit) = (layout.rows(), layout.cols(), layout.start, layout.exits[0]);
    json!([rows, cols, start.row + 1, start.col + 1, exit.row + 1, exit.col + 1, layout.k])
}

fn random_case(layout: Layout, max_k: u32, rng: &mut SeededRng) -> Layout {
    let mut k = rng.within(1..max_k.min(MAX_K) + 1);
    // Usually correct a wrong parity, or most answers would be "impossible".
    if (k + layout.start.manhattan(layout.exits[0])) % 2 == 1 && !rng.one_in(3) {
        k += 1;
    }
    Layout { k: Some(k), ..layout }
}

/// k is about the number of cells. The exit is up and to the right, the moves that are tried last.
fn shaped_case(layout: Layout, shape: Shape) -> Layout {
    let (start, exit) = (Cell::new(layout.rows() - 1, 0), Cell::new(0, layout.cols() - 1));
    let even = (layout.rows() * layout.cols()).min(MAX_K) / 2 * 2;
    let k = if shape == Shape::WrongParity { even - 1 } else { even };
    Layout { start, exits: vec![exit], k: Some(k), ..layout }
}
