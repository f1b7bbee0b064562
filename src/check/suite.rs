//! The cases of a problem, always the same ones in the same order: small ones first.

use super::{Case, Problem, case::Layout, shape::Shape};
use crate::game::EXAMPLES;
use crate::generate::SeededRng;
use crate::maze::{Cell, Maze};
use crate::text::Phrase;
use crate::{format, phrase};

const SMALL_CASES: u32 = 400;
const LARGE_CASES: u32 = 30;
/// Up to here even a search that tries every shortest route is quick.
const SMALL_SIDE: u32 = 8;

/// Why a case is in the suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseKind {
    Example(usize),
    Edge(&'static str),
    Small,
    Largest(Shape),
    Large,
}

impl CaseKind {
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

pub fn suite(problem: &'static Problem) -> Vec<(CaseKind, Case)> {
    let case_of = |maze: Option<Maze>| Case::new(problem, Layout::of(&maze?)?);
    let (min, max) = problem.sides.clone().into_inner();
    let mut rng = SeededRng::new(0);
    let mut cases = Vec::new();

    for example in EXAMPLES.iter().filter(|example| example.problem == problem.number) {
        cases.push((CaseKind::Example(example.number), case_of(example.maze().ok())));
    }
    for (name, input) in problem.edge_cases {
        cases.push((CaseKind::Edge(name), case_of(format::parse(input).ok())));
    }
    for number in 0..SMALL_CASES {
        let side = (min + 1) + (SMALL_SIDE - min) * number / SMALL_CASES;
        let [rows, cols] = [(); 2].map(|()| rng.within(min.max(side / 2)..side + 1));
        cases.push((CaseKind::Small, Some(random(problem, rows, cols, 3 * side, &mut rng))));
    }
    for &shape in problem.shapes {
        cases.push((CaseKind::Largest(shape), shape.case(problem, max)));
    }
    let extremes = [[min, max], [max, min], [max, max]];
    for number in 0..LARGE_CASES as usize {
        let any = [(); 2].map(|()| rng.within(SMALL_SIDE..max + 1));
        let [rows, cols] = extremes.get(number / 2).copied().unwrap_or(any);
        cases.push((CaseKind::Large, Some(random(problem, rows, cols, u32::MAX, &mut rng))));
    }
    cases.into_iter().filter_map(|(kind, case)| Some((kind, case?))).collect()
}

/// Draws layouts until one is within the problem's limits.
fn random(
    problem: &'static Problem,
    rows: u32,
    cols: u32,
    max_k: u32,
    rng: &mut SeededRng,
) -> Case {
    // No problem allows a single cell.
    let cols = if rows * cols == 1 { 2 } else { cols };
    loop {
        let [start, lever, exit] = [(); 3].map(|()| Cell::new(rng.below(rows), rng.below(cols)));
        let layout = Layout { start, lever: Some(lever), exit, ..Layout::open(rows, cols) };
        if let Some(case) = Case::new(problem, (problem.random_case)(layout, max_k, rng)) {
            return case;
        }
    }
}
