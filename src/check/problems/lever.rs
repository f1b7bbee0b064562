//! Programmers 159993: the fewest moves from S to the lever L and on to the exit E.

use serde_json::json;

use super::TEN_SECONDS;
use crate::check::cause::{Misreading, with_tiles};
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, layout::Layout, shape::Shape};
use crate::maze::{Cell, Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "159993",
    parameters: Parameters::StringArray,
    time_limit: TEN_SECONDS,
    time_rule: TimeRule::Programmers,
    clues: |code| clues::map_letters(code, "SLEOX"),
    symbols: "OX",
    tile: |symbol| if symbol == 'X' { Tile::Wall } else { Tile::Floor },
    ends: Ends::Letters { start: 'S', exit: 'E' },
    features: &[Feature::Walls, Feature::Lever],
    unit: Unit::Moves,
    sides: 5..=100,
    allows: |_| true,
    input: Input::Arguments(|layout| json!([layout.written_rows()])),
    examples: &[],
    edge_cases: &[
        ("not-square", "SOOOOOL OXXXXXO OOOOOXO XXXXOXO EOOOOOO"),
        ("not-square", "SOOOE OXXXO OXOOO OXOXX OXOOO OXXXO OOOOL"),
        ("single-row", "XXXXX XXXXX XSLEX XXXXX XXXXX"),
        ("exit-on-the-way", "SOEOL XXXXX OOOOO OOOOO OOOOO"),
        ("exit-on-the-way", "SOEOL OXXXO OOOOO XXXXX OOOOO"),
        ("start-on-the-way", "EOSOL XXXXX OOOOO OOOOO OOOOO"),
        ("lever-cut-off", "SOOXL OOOOX OOOOO OOOOO OOOOE"),
        ("exit-cut-off", "SOOOL OOOOO OOOOO OOOOX OOOXE"),
        ("start-cut-off", "SXOOL XOOOO OOOOO OOOOO OOOOE"),
    ],
    random_case: |layout, _, rng| layout.with_random_walls(rng),
    shapes: Shape::OF_WALLS,
    shaped_case,
    suspects,
    misreadings: &[Misreading {
        name: "no-lever",
        maze: |maze| with_tiles(maze, maze.levers().iter().copied(), Tile::Floor),
    }],
};

fn shaped_case(layout: Layout, shape: Shape) -> Layout {
    if shape == Shape::WalledOffExit {
        return Layout { lever: Some(Cell::new(0, layout.cols() - 1)), ..layout };
    }
    // The exit goes beside the start, so that both legs cross the whole maze.
    Layout { lever: Some(layout.last_cell()), exits: vec![Cell::new(0, 1)], ..layout }
}

fn suspects() -> Vec<Plan> {
    let bfs = |mistakes| Plan::making(Bfs, mistakes);
    let mut plans = vec![bfs(&[SolidExit]), bfs(&[UncheckedLeg]), bfs(&[SharedRows])];
    plans.push(bfs(&[SolidExit, UncheckedLeg]));
    for mistakes in [
        &[EarlyExit][..],
        &[SharedVisited],
        &[SharedVisited, LateMark],
        &[EarlyExit, UncheckedLeg],
        &[SharedVisited, UncheckedLeg],
    ] {
        plans.extend(bfs(mistakes).in_every_order());
    }
    plans.extend(Plan::new(Dfs).in_every_order());
    plans.extend(Plan::new(DfsRecursive).in_every_order());
    plans
}
