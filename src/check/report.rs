//! What a check found.

use std::time::Duration;

use super::{Case, CaseKind, CaseResult, Problem, shape::Timings};
use crate::lesson::{Scene, StartAt};
use crate::text::Phrase;
use crate::trace::{Algorithm, Mistake, Plan};

/// A side on which a search that tries every route can still be watched to its end.
const WATCHABLE_SIDE: u32 = 5;

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub problem: Option<&'static Problem>,
    /// How many cases the solution got right, before any failure.
    pub passed: usize,
    pub slowest: Duration,
    pub failure: Option<FailedCase>,
    /// The times that show why it was too slow or, if it passed, that it may be.
    pub timings: Option<Timings>,
    /// Whether a case failed, and then passed in a fresh process.
    pub is_flaky: bool,
    /// Sentences about the failure, each of which is true of all that was seen.
    pub observations: Vec<Phrase>,
    /// It failed an example of this problem, but gets all the examples of that one right.
    pub other_problem: Option<&'static Problem>,
}

#[derive(Clone, Debug)]
pub struct FailedCase {
    /// The kind of the case as it was before shrinking.
    pub kind: CaseKind,
    pub case: Case,
    pub is_shrunk: bool,
    pub result: CaseResult,
    /// A search that fails as the solution does.
    pub likely_cause: Option<Plan>,
    /// The name of a wrong rule under which all the solution's answers would be right.
    pub misreading: Option<&'static str>,
}

impl FailedCase {
    pub(super) fn new(kind: CaseKind, case: Case, result: CaseResult) -> Self {
        Self { kind, case, is_shrunk: false, result, likely_cause: None, misreading: None }
    }

    /// The names of the mistakes that explain it.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let of_search = self.likely_cause.into_iter().flat_map(|plan| plan.mistakes.iter());
        of_search.map(Mistake::name).chain(self.misreading).collect()
    }
}

impl Report {
    pub fn verdict(&self) -> &'static str {
        match self.failure.as_ref().map(|failure| &failure.result) {
            None => "passed",
            Some(CaseResult::Answered(..)) => "wrong",
            Some(CaseResult::OutOfTime) => "slow",
            Some(CaseResult::TooMuchOutput | CaseResult::Crashed(_)) => "crashed",
        }
    }

    /// The failing maze for the classroom, with any likely mistake beside the right search.
    pub fn scene(&self) -> Option<Scene> {
        let FailedCase { case, likely_cause, .. } = self.failure.as_ref()?;
        let mut maze = case.maze().clone();
        let mut right = Plan::new(Algorithm::usual_for(&maze));
        let Some(mistaken) = *likely_cause else { return Some(Scene::bare(maze, right)) };
        if let Some(timings) = &self.timings
            && let Some(small) = timings.shape.case(case.problem(), WATCHABLE_SIDE)
        {
            maze = small.maze().clone();
        }
        // With the same order, the two differ only where the mistake is.
        if right.algorithm != Algorithm::Backtrack {
            right.order = mistaken.order;
        }
        let searches = vec![right, mistaken];
        Some(Scene { searches, start_at: StartAt::Difference, ..Scene::bare(maze, right) })
    }
}
