//! The cases of a problem, always the same ones in the same order: small ones first.

use super::case::{Case, Layout};
use super::problem::{MOST_MOVES, Problem};
use super::{edges, shape::Shape};
use crate::format;
use crate::game::EXAMPLES;
use crate::generate::SeededRng;
use crate::maze::{Cell, Maze};
use crate::phrase;
use crate::text::Phrase;

const SMALL_CASES: u32 = 400;
const LARGE_CASES: u32 = 30;
/// Up to here even a search that tries every shortest route is quick.
const SMALL_SIDE: u32 = 8;

/// Why a case is in the suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Example(usize),
    Edge(&'static str),
    Small,
    Largest(Shape),
    Large,
}

impl Kind {
    pub fn name(self) -> Phrase {
        match self {
            Self::Example(number) => phrase!("case-example", number = number),
            Self::Edge(name) => Phrase::new(format!("edge-{name}")),
            Self::Small | Self::Large => phrase!("case-random"),
            Self::Largest(shape) => shape.name(),
        }
    }

    pub(super) fn is_random(self) -> bool {
        matches!(self, Self::Small | Self::Large)
    }
}

pub fn suite(problem: Problem) -> Vec<(Kind, Case)> {
    let written = |maze: Option<Maze>| Case::new(problem, Layout::of(&maze?)?);
    let (least, most) = problem.sides().into_inner();
    let mut dice = SeededRng::new(0);
    let mut cases = Vec::new();

    for example in EXAMPLES.iter().filter(|example| example.problem == problem.number()) {
        cases.push((Kind::Example(example.number), written(example.maze().ok())));
    }
    for (name, input) in edges::of(problem) {
        cases.push((Kind::Edge(name), written(format::parse(input).ok())));
    }
    for number in 0..SMALL_CASES {
        let side = (least + 1) + (SMALL_SIDE - least) * number / SMALL_CASES;
        let [rows, cols] = [(); 2].map(|()| dice.within(least.max(side / 2)..side + 1));
        cases.push((Kind::Small, Some(random(problem, rows, cols, 3 * side, &mut dice))));
    }
    for &shape in Shape::all(problem) {
        cases.push((Kind::Largest(shape), shape.at(problem, most)));
    }
    let extremes = [[least, most], [most, least], [most, most]];
    for number in 0..LARGE_CASES as usize {
        let any = [(); 2].map(|()| dice.within(SMALL_SIDE..most + 1));
        let [rows, cols] = extremes.get(number / 2).copied().unwrap_or(any);
        cases.push((Kind::Large, Some(random(problem, rows, cols, MOST_MOVES, &mut dice))));
    }
    cases.into_iter().filter_map(|(kind, case)| Some((kind, case?))).collect()
}

fn random(problem: Problem, rows: u32, cols: u32, most_moves: u32, dice: &mut SeededRng) -> Case {
    // A single cell is no legal case.
    let cols = if rows * cols == 1 { 2 } else { cols };
    loop {
        let mut layout = Layout::open(rows, cols);
        let [start, lever, exit] = [(); 3].map(|()| Cell::new(dice.below(rows), dice.below(cols)));
        if problem != Problem::Shortest {
            (layout.start, layout.exit) = (start, exit);
            layout.lever = (problem == Problem::Lever).then_some(lever);
        }
        if problem == Problem::Exact {
            let k = dice.within(1..most_moves + 1);
            // Left to chance, most answers would be "impossible".
            let mends_parity = (k + start.manhattan(exit)) % 2 == 1 && !dice.one_in(3);
            layout.k = Some(k + u32::from(mends_parity));
        } else {
            let percent = if rows.min(cols) == 1 { dice.below(3) } else { dice.below(42) };
            layout.walls = layout.cells().filter(|_| dice.below(100) < percent).collect();
        }
        if let Some(case) = Case::new(problem, layout) {
            return case;
        }
    }
}
