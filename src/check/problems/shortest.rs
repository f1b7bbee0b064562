//! Programmers 1844: the fewest cells from the top left to the bottom right of a grid of 0 and 1.

use serde_json::{Value, json};

use super::TEN_SECONDS;
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{layout::Layout, shape::Shape};
use crate::maze::{Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "1844",
    parameters: Parameters::NumberGrid,
    time_limit: TEN_SECONDS,
    time_rule: TimeRule::ProgrammersWithEfficiencyTests,
    clues: |_| 0,
    symbols: "10",
    tile: |symbol| if symbol == '0' { Tile::Wall } else { Tile::Floor },
    ends: Ends::OpenCorners,
    features: &[Feature::Walls],
    unit: Unit::Cells,
    sides: 1..=100,
    allows: |layout| layout.rows() * layout.cols() > 1,
    input: Input::Arguments(arguments),
    examples: &[],
    edge_cases: &[
        ("single-row", "11"),
        ("single-row", "111111"),
        ("single-row", "1101"),
        ("single-column", "1 1"),
        ("single-column", "1 1 0 1 1"),
        ("not-square", "1111 0011"),
        ("not-square", "10 11 01 11"),
        ("exit-cut-off", "10 01"),
        ("exit-cut-off", "111 110 101"),
        ("doubling-back", "111 001 111 100 111"),
        ("doubling-back", "10111 10101 11101"),
    ],
    random_case: |layout, _, rng| layout.with_random_walls(rng),
    shapes: Shape::OF_WALLS,
    shaped_case: |layout, _| layout,
    suspects,
    misreadings: &[],
};

fn arguments(layout: &Layout) -> Value {
    let numbers = |row: &Vec<char>| Vec::from_iter(row.iter().map(|digit| digit.to_digit(10)));
    json!([Vec::from_iter(layout.ground.iter().map(numbers))])
}

pub(super) fn suspects() -> Vec<Plan> {
    let mut plans = vec![Plan::making(Bfs, &[CountMoves]), Plan::making(Bfs, &[SharedRows])];
    plans.extend(Plan::new(Dfs).in_every_order());
    plans.extend(Plan::new(DfsRecursive).in_every_order());
    plans
}
