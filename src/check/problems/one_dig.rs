//! Baekjoon 2206: the fewest cells across a grid of 0 and 1, when one wall may be broken.

use std::time::Duration;

use crate::check::cause::Misreading;
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, shape::Shape};
use crate::maze::{Draft, Maze, Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "2206",
    parameters: Parameters::StandardInput,
    time_limit: Duration::from_secs(2),
    time_rule: TimeRule::Baekjoon,
    clues,
    symbols: "01",
    tile: |symbol| if symbol == '1' { Tile::Wall } else { Tile::Floor },
    ends: Ends::OpenCorners,
    features: &[Feature::Walls, Feature::OneDig],
    unit: Unit::Cells,
    sides: 1..=1000,
    allows: |_| true,
    input: Input::Text(|layout| layout.text_after(layout.rows(), layout.cols())),
    examples: &["0100 1110 1000 0000 0111 0000", "0111 1111 1111 1110"],
    edge_cases: &[
        ("single-cell", "0"),
        ("single-row", "00"),
        ("single-row", "010"),
        ("single-row", "0110"),
        ("single-column", "0 1 0 0"),
        ("single-column", "0 1 0 1 0"),
        ("saved-dig", "01000 01010 00011 11110"),
        ("saved-dig", "0001 1101 0001 0111 0010"),
        ("saved-dig", "000 110 000 011 011 100 110"),
        ("dig-shortens", "000 110 000 011 000"),
        ("doubling-back", "011000 011010 011010 000010 111110"),
        ("doubling-back", "00001 11101 11101 00001 01111 00000"),
    ],
    random_case: |layout, _, rng| layout.with_walls(rng.within(15..50), rng),
    shapes: &[Shape::Open, Shape::Snake],
    shaped_case: |layout, _| layout,
    suspects,
    misreadings: &[
        Misreading { name: "no-dig", maze: |maze| with_digs(maze, 0) },
        Misreading {
            name: "many-digs",
            maze: |maze| with_digs(maze, maze.size().rows() + maze.size().cols()),
        },
    ],
};

/// Solutions have a visited array of two layers, a flag for the broken wall, and -1 to print.
fn clues(code: &str) -> u32 {
    let names = ["broke", "crash", "crush", "destroy", "smash", "drill", "chance", "punch"];
    let has_flag = clues::has_any(&code.to_lowercase(), &names);
    2 * u32::from(clues::has_three_indexes(code))
        + u32::from(has_flag)
        + u32::from(clues::answers_minus_one(code) && clues::enters_zeros(code)) * 2
}

fn with_digs(maze: &Maze, digs: u32) -> Option<Maze> {
    let mut draft = Draft::of(maze);
    draft.set_digs(digs.into()).ok()?;
    draft.build().ok()
}

fn suspects() -> Vec<Plan> {
    let mut plans = vec![Plan::making(Bfs, &[CountMoves])];
    plans.extend(Plan::making(Bfs, &[OneLayer]).in_every_order());
    plans.extend(Plan::making(Bfs, &[OneLayer, LateMark]).in_every_order());
    plans.extend(Plan::new(DfsRecursive).in_every_order());
    plans
}
