//! Programmers 159993: the fewest moves from S to the lever L and on to the exit E.

use serde_json::{Value, json};

use super::{Layout, Parameters, Problem, Shape};
use crate::check::signature::words;
use crate::maze::{Cell, Unit};
use crate::trace::{Algorithm::*, Mistake::*, Plan};

pub static PROBLEM: Problem = Problem {
    number: "159993",
    parameters: Parameters::StringArray,
    is_suggested_by: mentions_the_letters,
    unit: Unit::Moves,
    sides: 5..=100,
    allows: |layout| layout.lever.is_some() && layout.k.is_none(),
    arguments,
    edge_cases: &[
        ("not-square", r#"["SOOOOOL","OXXXXXO","OOOOOXO","XXXXOXO","EOOOOOO"]"#),
        ("not-square", r#"["SOOOE","OXXXO","OXOOO","OXOXX","OXOOO","OXXXO","OOOOL"]"#),
        ("single-row", r#"["XXXXX","XXXXX","XSLEX","XXXXX","XXXXX"]"#),
        ("exit-on-the-way", r#"["SOEOL","XXXXX","OOOOO","OOOOO","OOOOO"]"#),
        ("exit-on-the-way", r#"["SOEOL","OXXXO","OOOOO","XXXXX","OOOOO"]"#),
        ("start-on-the-way", r#"["EOSOL","XXXXX","OOOOO","OOOOO","OOOOO"]"#),
        ("lever-cut-off", r#"["SOOXL","OOOOX","OOOOO","OOOOO","OOOOE"]"#),
        ("exit-cut-off", r#"["SOOOL","OOOOO","OOOOO","OOOOX","OOOXE"]"#),
        ("start-cut-off", r#"["SXOOL","XOOOO","OOOOO","OOOOO","OOOOE"]"#),
    ],
    random_case: |layout, _, rng| layout.with_random_walls(rng),
    shapes: Shape::OF_WALLS,
    shaped_case,
    suspects,
};

fn mentions_the_letters(code: &str) -> bool {
    let has_quoted_wall = ["\"X\"", "'X'", "`X`"].iter().any(|wall| code.contains(wall));
    let is_map_letters = |word: &&str| word.chars().all(|letter| "SLEOX".contains(letter));
    let letters: String = words(code).filter(is_map_letters).collect();
    has_quoted_wall || "SLE".chars().all(|letter| letters.contains(letter))
}

fn arguments(layout: &Layout) -> Value {
    let terrain = |cell| if layout.walls.contains(&cell) { 'X' } else { 'O' };
    json!([layout.map_rows::<_, String>(|cell| layout.letter_at(cell).unwrap_or(terrain(cell)))])
}

fn shaped_case(layout: Layout, shape: Shape) -> Layout {
    if shape == Shape::WalledOffExit {
        return Layout { lever: Some(Cell::new(0, layout.cols - 1)), ..layout };
    }
    // The exit goes beside the start, so that both legs cross the whole maze.
    Layout { lever: Some(layout.exit), exit: Cell::new(0, 1), ..layout }
}

fn suspects() -> Vec<Plan> {
    let bfs = |mistakes| Plan::making(Bfs, mistakes);
    let mut plans = vec![bfs(&[SolidExit]), bfs(&[EarlyExit]), bfs(&[UncheckedLeg])];
    plans.extend(bfs(&[SharedVisited]).in_every_order());
    plans.extend([bfs(&[SolidExit, UncheckedLeg]), bfs(&[EarlyExit, UncheckedLeg])]);
    plans.extend(bfs(&[SharedVisited, UncheckedLeg]).in_every_order());
    plans.extend(Plan::new(Dfs).in_every_order());
    plans
}
