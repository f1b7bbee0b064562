//! Names the cause of a failure, by finding a known mistake that gives all the same answers.

use super::case::is_same;
use super::evidence::{Evidence, Sample};
use super::shape::{Shape, Timings};
use super::{Case, fault::Fault};
use crate::maze::{Cell, Draft, Maze, Tile};
use crate::solve::Solver;
use crate::trace::{Algorithm, AnswerValue, Mistake, Plan, Trace};

/// With fewer answers than this, a mistake could match them all by chance.
const MIN_SAMPLES: usize = 30;

/// A wrong idea of the rules, with which a right search solves another maze than the one given.
#[derive(Debug)]
pub(super) struct Misreading {
    /// The id of its advice, after `advice-`.
    pub name: &'static str,
    pub maze: fn(&Maze) -> Option<Maze>,
}

/// `maze` with `tile` on each of `cells`.
pub(super) fn with_tiles(
    maze: &Maze,
    mut cells: impl Iterator<Item = Cell>,
    tile: Tile,
) -> Option<Maze> {
    let mut draft = Draft::of(maze);
    cells.try_for_each(|cell| draft.set_tile(cell, tile)).ok()?;
    draft.build().ok()
}

/// The mistaken search that explains all the evidence. `shown` is the failure that will be shown.
pub(super) fn mistaken_search(shown: &Case, evidence: &Evidence) -> Option<Plan> {
    // With no parity check our backtracking is only slow, but a greedy walk answers wrongly.
    let lacks_parity_check = |sample: &Sample| {
        let has_wrong_parity = sample.case.spare_moves().is_some_and(|it| it > 0 && it % 2 == 1);
        sample.fault == has_wrong_parity.then_some(Fault::FalseRoute)
    };
    if !is_enough(shown, evidence) {
        return None;
    }
    if evidence.samples.iter().all(lacks_parity_check) {
        return Some(Plan::making(Algorithm::Backtrack, &[Mistake::NoParity]));
    }
    (shown.problem().suspects)().into_iter().find(|&suspect| {
        explains(evidence, |maze| Trace::record(maze, suspect).ok()?.answer().cloned())
    })
}

/// The name of the wrong rule that explains all the evidence.
pub(super) fn misreading(shown: &Case, evidence: &Evidence) -> Option<&'static str> {
    let fits = |misreading: &&Misreading| {
        explains(evidence, |maze| Some(Solver::new(&(misreading.maze)(maze)?).answer().into()))
    };
    let misreadings = shown.problem().misreadings.iter().filter(|_| is_enough(shown, evidence));
    misreadings.into_iter().find(fits).map(|misreading| misreading.name)
}

/// A function that always returns the same is a stub, and no mistake explains it.
fn is_enough(shown: &Case, evidence: &Evidence) -> bool {
    let samples = &evidence.samples;
    shown.is_small()
        && samples.iter().filter(|sample| !sample.is_from_shrinking).count() >= MIN_SAMPLES
        && evidence.failures().next().is_some()
        && samples.iter().any(|sample| sample.got != samples[0].got)
}

/// Whether the solution always answered as `answer` does.
fn explains(evidence: &Evidence, answer: impl Fn(&Maze) -> Option<AnswerValue>) -> bool {
    // Small mazes rule most mistakes out, and on a larger one a mistaken search may take long.
    let mut samples = Vec::from_iter(&evidence.samples);
    samples.sort_by_key(|sample| (!sample.is_tiny(), sample.fault.is_none()));
    samples.into_iter().all(|sample| {
        let (Some(got), Some(suspected)) = (&sample.got, answer(sample.case.maze())) else {
            return false;
        };
        is_same(&suspected, got)
    })
}

/// A mistake that only costs time gives right answers, so it is told by the shape that is slow.
pub(super) fn of_slowness(timings: &Timings) -> Option<Plan> {
    let times = timings.times.iter().map(|&(_, time)| time);
    let was_growing = times.clone().next_back()? > 2 * times.min()?;
    let (algorithm, mistake) = match timings.shape {
        Shape::Open | Shape::EqualCosts if was_growing => (Algorithm::Bfs, Mistake::Ties),
        Shape::LongWalk => (Algorithm::Backtrack, Mistake::NoPruning),
        Shape::WrongParity => (Algorithm::Backtrack, Mistake::NoParity),
        _ => return None,
    };
    // Only trying every route explains a failure on so small a maze.
    (timings.failed_at? <= 35).then(|| Plan::making(algorithm, &[mistake]))
}
