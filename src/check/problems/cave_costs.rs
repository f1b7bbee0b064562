//! Baekjoon 4485: the least sum of digits across each of several square caves.

use std::time::Duration;

use crate::check::cause::{Misreading, with_tiles};
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, layout::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::{Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "4485",
    parameters: Parameters::StandardInput,
    time_limit: Duration::from_secs(1),
    time_rule: TimeRule::Baekjoon,
    clues: |code| 20 * u32::from(clues::has_any(code, &["\"Problem", "'Problem", "`Problem"])),
    symbols: "0123456789",
    tile: |digit| if digit == '1' { Tile::Floor } else { Tile::Ground(digit as u8 - b'0') },
    ends: Ends::AnyCorners,
    features: &[Feature::Square],
    unit: Unit::Cells,
    sides: 2..=125,
    allows: |_| true,
    input: Input::Series { text, last_line: "0", label: |number| format!("Problem {number}: ") },
    examples: &["554 391 327, 37201 28091 12181 98920 36515, \
                 9051153 4121653 0761685 1178323 9407641 5832483 7484834"],
    edge_cases: &[
        ("smallest", "12 34"),
        ("all-free", "000 000 000"),
        ("all-dearest", "999 999 999"),
        ("doubling-back", "11199 99199 11199 19999 11111"),
        ("doubling-back", "19111 19191 11191 99991 99991"),
        ("several-mazes", "11 11, 99 99"),
        ("several-mazes", "99 99, 11 11"),
        ("several-mazes", "111 111 111, 55 55, 7777 7777 7777 7777"),
        ("several-mazes", "10 00, 20 00, 30 00, 40 00, 50 00, 60 00, 70 00, 80 00, 90 00, 91 11"),
    ],
    random_case,
    shapes: &[Shape::EqualCosts, Shape::RandomCosts],
    shaped_case,
    suspects,
    misreadings: &[Misreading {
        name: "free-exit",
        maze: |maze| with_tiles(maze, maze.exits().iter().copied(), Tile::Ground(0)),
    }],
};

fn text(layout: &Layout) -> String {
    let line = |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string)).join(" ") + "\n";
    format!("{}\n{}", layout.rows(), String::from_iter(layout.ground.iter().map(line)))
}

fn any_costs(mut layout: Layout, rng: &mut SeededRng) -> Layout {
    for digit in layout.ground.iter_mut().flatten() {
        *digit = char::from(b'0' + rng.below(10) as u8);
    }
    layout
}

fn random_case(layout: Layout, _: u32, rng: &mut SeededRng) -> Layout {
    if rng.one_in(3) {
        // Free ground among the dearest makes the best route wind.
        return layout.with_walls(rng.within(30..50), rng);
    }
    any_costs(layout, rng)
}

fn shaped_case(layout: Layout, shape: Shape) -> Layout {
    if shape == Shape::RandomCosts { any_costs(layout, &mut SeededRng::new(0)) } else { layout }
}

fn suspects() -> Vec<Plan> {
    let mut plans = vec![Plan::making(Dijkstra, &[CountMoves])];
    plans.extend(Plan::new(Bfs).in_every_order());
    plans
}
