//! Names the likely cause of a failure, by finding a mistaken search that fails in the same way.

use serde_json::Value;

use super::case::{Case, is_same};
use super::shape::{Shape, Timings};
use crate::trace::{Algorithm, Mistake, Plan, Trace};

/// Below 1, because two programs with the same mistake still differ in their details.
const MIN_SIMILARITY: f64 = 0.7;

/// A case, and the solution's answer to it.
pub(super) type Answered = (Case, Value);

/// `shown` is the failure that the student will see. `others` has both right and wrong answers.
pub(super) fn of_wrong_answers(shown: &Answered, others: &[Answered]) -> Option<Plan> {
    // A function that always returns the same is a stub, and no mistake explains it.
    if others.iter().all(|(_, answer)| *answer == shown.1) {
        return None;
    }
    // With no parity check our backtracking is only slow, but a greedy walk answers wrongly.
    let mut wrong = others.iter().chain([shown]).filter(|(case, answer)| !case.accepts(answer));
    if wrong.all(|(case, _)| has_wrong_parity(case)) {
        return Some(Plan::making(Algorithm::Backtrack, &[Mistake::NoParity]));
    }
    let (mut best, mut best_score) = (None, MIN_SIMILARITY);
    for suspect in (shown.0.problem.suspects)() {
        if similarity(suspect, std::slice::from_ref(shown)) == 1.0
            && let score = similarity(suspect, others)
            && score > best_score
        {
            (best, best_score) = (Some(suspect), score);
        }
    }
    best
}

/// A mistake that only costs time gives right answers, so it is told by the shape that is slow.
pub(super) fn of_slowness(timings: &Timings) -> Option<Plan> {
    let (algorithm, mistake) = match timings.shape {
        Shape::Open => (Algorithm::Bfs, Mistake::Ties),
        Shape::LongWalk => (Algorithm::Backtrack, Mistake::NoPruning),
        Shape::WrongParity => (Algorithm::Backtrack, Mistake::NoParity),
        _ => return None,
    };
    // Only trying every route explains a failure on so small a maze.
    let is_exponential = !timings.times.is_empty() && timings.failed_at? <= 35;
    is_exponential.then(|| Plan::making(algorithm, &[mistake]))
}

/// Of the cases that either gets wrong, the share on which both give the same answer.
fn similarity(suspect: Plan, answers: &[Answered]) -> f64 {
    let (mut alike, mut wrong) = (0, 0);
    for (case, answer) in answers {
        let Ok(trace) = Trace::record(case.maze(), suspect) else { continue };
        let Some(suspected) = trace.answer() else { continue };
        if suspected != case.expected() || !case.accepts(answer) {
            wrong += 1;
            alike += u32::from(is_same(suspected, answer));
        }
    }
    f64::from(alike) / f64::from(wrong.max(1))
}

fn has_wrong_parity(case: &Case) -> bool {
    let distance = case.layout.start.manhattan(case.layout.exit);
    case.layout.k.is_some_and(|k| k > distance && (k - distance) % 2 == 1)
}
