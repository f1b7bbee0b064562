//! Baekjoon 2178: the fewest cells across a grid of 0 and 1 that always has a way through.

use std::time::Duration;

use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::shape::Shape;
use crate::maze::{Tile, Unit};

pub static PROBLEM: Problem = Problem {
    number: "2178",
    parameters: Parameters::StandardInput,
    time_limit: Duration::from_secs(1),
    time_rule: TimeRule::Baekjoon,
    clues: |_| 0,
    symbols: "10",
    tile: |symbol| if symbol == '0' { Tile::Wall } else { Tile::Floor },
    ends: Ends::OpenCorners,
    features: &[Feature::Walls, Feature::AlwaysSolvable],
    unit: Unit::Cells,
    sides: 2..=100,
    allows: |_| true,
    input: Input::Text(|layout| layout.text_after(layout.rows(), layout.cols())),
    examples: &[
        "101111 101010 101011 111011",
        "110110 110110 111111 111101",
        "1011101110111011101110111 1110111011101110111011101",
        "1011111 1110001 1000001 1000001 1000001 1000001 1111111",
    ],
    edge_cases: &[
        ("smallest", "11 11"),
        ("smallest", "10 11"),
        ("smallest", "11 01"),
        ("not-square", "1111 0011"),
        ("not-square", "10 11 01 11"),
        ("doubling-back", "111 001 111 100 111"),
        ("doubling-back", "10111 10101 11101"),
    ],
    random_case: |layout, _, rng| layout.with_random_walls(rng),
    shapes: &[Shape::Open, Shape::Snake, Shape::Pillars, Shape::Scattered],
    shaped_case: |layout, _| layout,
    suspects: super::shortest::suspects,
    misreadings: &[],
};
