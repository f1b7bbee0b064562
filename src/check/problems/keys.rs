//! Baekjoon 1194: the fewest moves from 0 to any 1, with keys a to f for doors A to F.

use std::time::Duration;

use crate::check::cause::{Misreading, with_tiles};
use crate::check::problem::{Ends, Feature, Input, Parameters, Problem, TimeRule};
use crate::check::{clues, layout::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::{Cell, Colour, Tile, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

const KEYS: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'f'];

pub static PROBLEM: Problem = Problem {
    number: "1194",
    parameters: Parameters::StandardInput,
    time_limit: Duration::from_secs(2),
    time_rule: TimeRule::Baekjoon,
    clues,
    symbols: ".abcdefABCDEF#",
    tile,
    ends: Ends::Letters { start: '0', exit: '1' },
    features: &[Feature::Walls, Feature::SeveralExits],
    unit: Unit::Moves,
    sides: 1..=50,
    allows: |_| true,
    input: Input::Text(|layout| layout.text_after(layout.rows(), layout.cols())),
    examples: &[
        "f0.F..1",
        "....1 #1### .1.#0 ....A .1.#.",
        "a#c#eF.1 .#.#.#.. .#B#D### 0....F.1 C#E#A### .#.#.#.. d#f#bF.1",
        "1..0 ###. 1...",
        "..0.. .###. ..1.A",
        "0.... .#B#A .#.#. b#a#1",
        "c.0.C.C.C.1",
        "###... #0A.1a ###...",
    ],
    edge_cases: &[
        ("smallest", "01"),
        ("single-column", "1 A 0 a"),
        ("key-on-the-way", "0aA1"),
        ("same-key-twice", "0aaA1"),
        ("same-key-twice", "0aaB1"),
        ("door-without-key", "0bA1"),
        ("every-key", "0abcdefFEDCBA1"),
        ("every-key", "fDdBb0aAcCeEF1"),
        ("several-exits", "1..0.1"),
        ("several-exits", "1.0..1"),
        ("several-exits", "1A0..1"),
    ],
    random_case,
    shapes: &[Shape::Open, Shape::WalledOffExit, Shape::Snake],
    shaped_case,
    suspects,
    misreadings: &[
        Misreading {
            name: "open-doors",
            maze: |maze| with_tiles(maze, maze.doors().iter().copied(), Tile::Floor),
        },
        Misreading {
            name: "shut-doors",
            maze: |maze| with_tiles(maze, maze.doors().iter().copied(), Tile::Wall),
        },
        Misreading { name: "one-exit", maze: |it| it.with_ends(it.start(), *it.exits().last()?) },
        Misreading { name: "one-exit", maze: |it| it.with_ends(it.start(), *it.exits().first()?) },
    ],
};

fn tile(symbol: char) -> Tile {
    match Colour::from_letter(symbol) {
        Some(colour) if symbol.is_ascii_lowercase() => Tile::Key(colour),
        Some(colour) => Tile::Door(colour),
        None if symbol == '#' => Tile::Wall,
        None => Tile::Floor,
    }
}

/// No other input has letters or `#`.
fn clues(code: &str) -> u32 {
    let is_quoted = |symbol| clues::is_quoted(code, symbol);
    let letters = ["abcdef", "isupper", "islower", "isuppercase", "islowercase", "isalpha"];
    let has_letters = clues::has_any(&code.to_lowercase(), &letters);
    10 * u32::from(has_letters || "#aAfF".chars().any(is_quoted))
}

fn random_case(layout: Layout, _: u32, rng: &mut SeededRng) -> Layout {
    let mut layout = layout.with_random_walls(rng);
    let (first, doors) = (rng.below(6), 1 + layout.rows() * layout.cols() / 12);
    for key in KEYS.into_iter().cycle().skip(first as usize).take(rng.within(1..5) as usize) {
        for _ in 0..rng.within(1..doors + 1) {
            layout.set(layout.random_cell(rng), key.to_ascii_uppercase());
        }
        for _ in 0..rng.below(3) {
            layout.set(layout.random_cell(rng), key);
        }
    }
    if rng.one_in(3) {
        layout.exits.push(layout.random_cell(rng));
    }
    layout
}

/// The keys lie apart near the start, so that every set of them can be held on an open grid.
fn shaped_case(mut layout: Layout, _: Shape) -> Layout {
    for (col, key) in (2..layout.cols() - 2).step_by(2).zip(KEYS) {
        layout.set(Cell::new(0, col), key);
    }
    layout
}

fn suspects() -> Vec<Plan> {
    let mut plans = Plan::making(Bfs, &[OneLayer]).in_every_order();
    plans.extend(Plan::new(DfsRecursive).in_every_order());
    plans
}
