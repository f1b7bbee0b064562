//! Names the likely cause of a failure, by comparing it with the classroom's mistakes.

use std::iter::successors;

use serde_json::Value;

use super::case::{Case, is_same};
use super::{Problem, growth::Growth, shape::Shape};
use crate::phrase;
use crate::text::Phrase;
use crate::trace::{Algorithm, Mistake, Order, Plan, Trace};

/// Two programs with one mistake still differ in details, such as when they mark a cell.
const LEAST_LIKENESS: f64 = 0.7;

/// A search that fails as the solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause(pub Plan);

/// A case, and the solution's answer to it.
pub(super) type Answered = (Case, Value);

impl Cause {
    /// `shown` is the failure that the student will see. `others` are right and wrong alike.
    pub(super) fn of_wrong_answers(shown: &Answered, others: &[Answered]) -> Option<Self> {
        // A function that has not been written yet has no mistake in it.
        if others.iter().all(|(_, answer)| *answer == shown.1) {
            return None;
        }
        // A greedy walk with no parity check answers wrongly, where backtracking is only slow.
        let mut wrong = others.iter().chain([shown]).filter(|(case, answer)| !case.accepts(answer));
        if wrong.all(|(case, _)| has_wrong_parity(case)) {
            return Some(Self(plan(Algorithm::Backtrack, &[Mistake::NoParity])));
        }
        let mut best = (LEAST_LIKENESS, None);
        for suspect in suspects(shown.0.problem) {
            if likeness(suspect, std::slice::from_ref(shown)) == 1.0
                && let likeness = likeness(suspect, others)
                && likeness > best.0
            {
                best = (likeness, Some(Self(suspect)));
            }
        }
        best.1
    }

    /// The mistakes that only cost time give right answers, so the shape is all there is to go by.
    pub(super) fn of_slowness(growth: &Growth) -> Option<Self> {
        let plan = match growth.shape {
            _ if !growth.is_explosive() => return None,
            Shape::Open => plan(Algorithm::Bfs, &[Mistake::Ties]),
            Shape::LongWalk => plan(Algorithm::Backtrack, &[Mistake::NoPruning]),
            Shape::WrongParity => plan(Algorithm::Backtrack, &[Mistake::NoParity]),
            _ => return None,
        };
        Some(Self(plan))
    }

    /// What went wrong, and how to mend it.
    pub fn advice(self) -> Vec<Phrase> {
        let advice = |mistake: Mistake| Phrase::new(format!("advice-{}", mistake.name()));
        match self.0.algorithm {
            Algorithm::Dfs => vec![phrase!("advice-dfs")],
            _ => self.0.mistakes.iter().map(advice).collect(),
        }
    }
}

fn plan(algorithm: Algorithm, mistakes: &[Mistake]) -> Plan {
    Plan { mistakes: mistakes.iter().copied().collect(), ..Plan::new(algorithm) }
}

/// The simplest come first, and win a tie.
fn suspects(problem: Problem) -> Vec<Plan> {
    use Mistake::*;
    let in_every_order = |plan: Plan| {
        let orders = successors(Some(Order::USUAL), |order| Some(order.next())).take(24);
        orders.map(move |order| Plan { order: Some(order), ..plan })
    };
    let bfs = |mistakes| plan(Algorithm::Bfs, mistakes);
    let dfs = in_every_order(Plan::new(Algorithm::Dfs));
    match problem {
        Problem::Shortest => [bfs(&[CountMoves])].into_iter().chain(dfs).collect(),
        Problem::Lever => [bfs(&[SolidExit]), bfs(&[EarlyExit]), bfs(&[UncheckedLeg])]
            .into_iter()
            .chain(in_every_order(bfs(&[SharedVisited])))
            .chain([bfs(&[SolidExit, UncheckedLeg]), bfs(&[EarlyExit, UncheckedLeg])])
            .chain(in_every_order(bfs(&[SharedVisited, UncheckedLeg])))
            .chain(dfs)
            .collect(),
        Problem::Exact => in_every_order(plan(Algorithm::Backtrack, &[WrongOrder])).collect(),
    }
}

/// Of the cases that either gets wrong, the share on which both give the same answer.
fn likeness(suspect: Plan, answers: &[Answered]) -> f64 {
    let (mut alike, mut wrong) = (0, 0);
    for (case, answer) in answers {
        let Ok(trace) = Trace::record(case.maze(), suspect) else { continue };
        let Some(verdict) = trace.verdict() else { continue };
        if verdict != case.expected() || !case.accepts(answer) {
            wrong += 1;
            alike += u32::from(is_same(verdict, answer));
        }
    }
    f64::from(alike) / f64::from(wrong.max(1))
}

fn has_wrong_parity(case: &Case) -> bool {
    let distance = case.layout.start.manhattan(case.layout.exit);
    case.layout.k.is_some_and(|k| k > distance && (k - distance) % 2 == 1)
}
