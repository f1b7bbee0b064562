//! What a check found.

use std::time::Duration;

use serde_json::Value;

use super::{Case, Cause, Crash, Kind, Problem, growth::Growth};
use crate::lesson::{Scene, StartAt};
use crate::trace::{Algorithm, Plan};

/// A side on which a search that tries every route can still be watched to its end.
const WATCHABLE_SIDE: u32 = 5;

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: Problem,
    /// How many cases it got right, before any failure.
    pub passed: usize,
    pub slowest: Duration,
    pub finding: Option<Finding>,
    /// Why it was too slow, or else a warning that it may be.
    pub growth: Option<Growth>,
    /// Whether a failure went away in a fresh process.
    pub is_unsteady: bool,
}

/// A case that breaks the solution.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Of the case as it was before shrinking.
    pub kind: Kind,
    pub case: Case,
    pub is_shrunk: bool,
    pub fault: Fault,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// With the answer that it gave.
    Wrong(Value),
    Slow,
    Flood,
    Crash(Crash),
}

impl Report {
    pub(super) fn new(problem: Problem) -> Self {
        let slowest = Duration::ZERO;
        Self { problem, passed: 0, slowest, finding: None, growth: None, is_unsteady: false }
    }

    pub fn verdict(&self) -> &'static str {
        match self.finding.as_ref().map(|finding| &finding.fault) {
            None => "passed",
            Some(Fault::Wrong(_)) => "wrong",
            Some(Fault::Slow) => "slow",
            Some(Fault::Flood | Fault::Crash(_)) => "crashed",
        }
    }

    /// The failing maze for the classroom, with any likely mistake beside the right search.
    pub fn scene(&self) -> Option<Scene> {
        let finding = self.finding.as_ref()?;
        let slow_shape = self.growth.as_ref().filter(|_| finding.cause.is_some());
        let watchable = slow_shape.and_then(|it| it.shape.at(self.problem, WATCHABLE_SIDE));
        let maze = watchable.as_ref().unwrap_or(&finding.case).maze().clone();
        let mut right = Plan::new(Algorithm::usual_for(&maze));
        let Some(Cause(mistaken)) = finding.cause else { return Some(Scene::bare(maze, right)) };
        // With the same order, the two differ only where the mistake is.
        if right.algorithm != Algorithm::Backtrack {
            right.order = mistaken.order;
        }
        let searches = vec![right, mistaken];
        Some(Scene { searches, start_at: StartAt::Difference, ..Scene::bare(maze, right) })
    }
}
