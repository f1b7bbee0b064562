//! The cases of a problem, always the same ones in the same order: small ones first.

use super::problem::{Ends, Feature, Input};
use super::{Case, Parameters, Problem, layout::Layout, shape::Shape};
use crate::game::EXAMPLES;
use crate::generate::SeededRng;
use crate::text::Phrase;
use crate::{format, phrase};

const LARGE_CASES: u32 = 30;
/// Up to here even a search that tries every shortest route is quick.
pub(super) const SMALL_SIDE: u32 = 8;
/// A search that tries every route never ends at this side, and the case still counts as small.
const MEDIUM_SIDE: u32 = 24;
/// A random case is no larger than this both ways, so that thirty of them do not take minutes.
const LARGE_SIDE: u32 = 125;

/// Why a case is in the suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseKind {
    Example(usize),
    Edge(&'static str),
    Small,
    Medium(Shape),
    Largest(Shape),
    Large,
    /// The user chose it.
    Given,
}

/// A place in the suite. Its case is made only when it is needed, since the largest take a while.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    problem: &'static Problem,
    pub kind: CaseKind,
    /// Which of the edge cases it is, or of its kind of random case.
    number: u32,
}

impl CaseKind {
    pub fn name(self) -> Phrase {
        match self {
            Self::Example(number) => phrase!("case-example", number = number),
            Self::Edge(name) => Phrase::new(format!("edge-{name}")),
            Self::Small | Self::Large => phrase!("case-random"),
            Self::Medium(shape) | Self::Largest(shape) => shape.name(),
            Self::Given => phrase!("case-given"),
        }
    }

    pub(super) fn is_random(self) -> bool {
        matches!(self, Self::Small | Self::Large)
    }
}

pub fn suite(problem: &'static Problem) -> Vec<(CaseKind, Case)> {
    entries(problem).iter().filter_map(|entry| Some((entry.kind, entry.case()?))).collect()
}

pub(super) fn entries(problem: &'static Problem) -> Vec<Entry> {
    let mut kinds =
        Vec::from_iter((1..=problem.all_examples().len()).map(|n| (CaseKind::Example(n), 0)));
    kinds.extend(problem.edge_cases.iter().map(|(name, _)| CaseKind::Edge(name)).zip(0..));
    kinds.extend((0..small_cases(problem)).map(|number| (CaseKind::Small, number)));
    kinds.extend(problem.shapes.iter().map(|&shape| (CaseKind::Medium(shape), 0)));
    kinds.extend(problem.shapes.iter().map(|&shape| (CaseKind::Largest(shape), 0)));
    kinds.extend((0..LARGE_CASES).map(|number| (CaseKind::Large, number)));
    kinds.into_iter().map(|(kind, number)| Entry { problem, kind, number }).collect()
}

/// A whole program gets fewer, because it starts afresh for each.
fn small_cases(problem: &Problem) -> u32 {
    if problem.parameters == Parameters::StandardInput { 200 } else { 400 }
}

impl Problem {
    /// An official example of one small maze with a way out, which is good to watch.
    pub fn example(&'static self) -> Case {
        let mazes = self.all_examples().into_iter().flat_map(|case| case.parts());
        let mut watchable = mazes.filter(|case| case.layout.rows() > 3 || case.layout.k.is_some());
        watchable.find(Case::has_way_out).unwrap_or_else(|| small_case(self, 0))
    }

    pub(super) fn all_examples(&'static self) -> Vec<Case> {
        let playable = EXAMPLES.iter().filter(|example| example.problem == self.number);
        let playable = playable.filter_map(|example| Case::on(self, &example.maze().ok()?).ok());
        playable.chain(self.examples.iter().filter_map(|text| self.read(text))).collect()
    }

    fn read(&'static self, text: &str) -> Option<Case> {
        if self.ends == Ends::Numbers {
            return Case::on(self, &format::parse(text).ok()?).ok();
        }
        let mazes = text.split(',').map(|rows| Case::new(Layout::read(self, rows)));
        Case::joining(mazes.collect::<Option<_>>()?)
    }
}

impl Entry {
    /// `None` if the problem does not allow it, as when a shape happens to have no way out.
    pub fn case(&self) -> Option<Case> {
        let Self { problem, number, .. } = *self;
        match self.kind {
            CaseKind::Example(number) => problem.all_examples().into_iter().nth(number - 1),
            CaseKind::Edge(_) => problem.read(problem.edge_cases[number as usize].1),
            CaseKind::Small => Some(small_case(problem, number)),
            CaseKind::Medium(shape) => shape.case(problem, MEDIUM_SIDE),
            CaseKind::Largest(shape) => shape.case(problem, *problem.sides.end()),
            CaseKind::Large => Some(large_case(problem, number)),
            CaseKind::Given => None,
        }
    }
}

fn small_case(problem: &'static Problem, number: u32) -> Case {
    let (min, mut rng) = (*problem.sides.start(), SeededRng::new(number.into()));
    let side = (min + 1) + (SMALL_SIDE - min) * number / small_cases(problem);
    let [rows, cols] = [(); 2].map(|()| rng.within(min.max(side / 2)..side + 1));
    let case = random_maze(problem, rows, cols, 3 * side, &mut rng);
    among_others(case, &mut rng)
}

fn large_case(problem: &'static Problem, number: u32) -> Case {
    let (min, max) = problem.sides.clone().into_inner();
    let (large, mut rng) = (max.min(LARGE_SIDE), SeededRng::new(u64::from(number) + 1000));
    let extremes = [[min, max], [max, min], [large, large]];
    let any = [(); 2].map(|()| rng.within(SMALL_SIDE..large + 1));
    let [rows, cols] = extremes.get(number as usize / 2).copied().unwrap_or(any);
    let case = random_maze(problem, rows, cols, u32::MAX, &mut rng);
    among_others(case, &mut rng)
}

/// Where an input may hold several mazes, this puts up to two small ones around that of `case`.
fn among_others(case: Case, rng: &mut SeededRng) -> Case {
    let problem = case.problem();
    if !matches!(problem.input, Input::Series { .. }) {
        return case;
    }
    let mut mazes = vec![case.clone()];
    for _ in 0..rng.below(3) {
        let side = rng.within(*problem.sides.start()..SMALL_SIDE);
        let other = random_maze(problem, side, side, 0, rng);
        mazes.insert(rng.below(2) as usize, other);
    }
    Case::joining(mazes).unwrap_or(case)
}

/// Draws layouts until one is within the problem's limits.
fn random_maze(
    problem: &'static Problem,
    rows: u32,
    cols: u32,
    max_k: u32,
    rng: &mut SeededRng,
) -> Case {
    // Not every problem allows a single cell.
    let cols = if rows * cols == 1 { 2 } else { cols };
    let cols = if problem.has(Feature::Square) { rows } else { cols };
    loop {
        let mut layout = Layout::open(problem, rows, cols);
        if matches!(problem.ends, Ends::Letters { .. } | Ends::Numbers) {
            (layout.start, layout.exits) = (layout.random_cell(rng), vec![layout.random_cell(rng)]);
        }
        layout.lever = problem.has(Feature::Lever).then(|| layout.random_cell(rng));
        if let Some(case) = Case::new((problem.random_case)(layout, max_k, rng)) {
            return case;
        }
    }
}
