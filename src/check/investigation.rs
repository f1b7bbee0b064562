//! Shrinks the first failure, and runs more cases to learn what can be said about it.

use std::mem::discriminant;
use std::time::Instant;

use super::judge::{Judge, TIME_BUDGET};
use super::{Case, CaseKind, CaseResult, FailedCase, PROBLEMS, Problem, Resource, Solution};
use super::{cause, observation, shrink::shrink, suite::entries};
use crate::phrase;

/// How many more cases are run to explain a failure.
const SAMPLE_SIZE: usize = 250;
/// A slow solution gets up to [`TIME_BUDGET`] for this many, and a quarter of it for the rest.
const MIN_SAMPLE_SIZE: usize = 50;

impl<S: Solution> Judge<'_, S> {
    pub fn investigate(
        &mut self,
        kind: CaseKind,
        case: Case,
        result: CaseResult,
    ) -> Result<FailedCase, S::Error> {
        let (ran_out_of, has_advice) = match &result {
            CaseResult::Crashed(crash) => (crash.ran_out_of(), crash.advice.is_some()),
            _ => (None, false),
        };
        let mut failure = FailedCase::new(kind, case, result);
        if failure.result == CaseResult::OutOfTime || ran_out_of == Some(Resource::Memory) {
            self.report.timings = self.time_slow_shape(kind, &failure.case)?;
            failure.likely_cause = self.report.timings.as_ref().and_then(cause::of_slowness);
        } else if has_advice {
            self.shrink_failure(&mut failure)?;
        } else if failure.result != CaseResult::TooMuchOutput && ran_out_of.is_none() {
            if let CaseKind::Example(_) = kind
                && let Some(other_problem) = self.other_problem()?
            {
                let (title, number) = (other_problem.title(), other_problem.number);
                self.report.observations.push(phrase!(
                    "seen-other-problem",
                    problem = title,
                    number = number
                ));
                self.report.other_problem = Some(other_problem);
                return Ok(failure);
            }
            self.gather_evidence()?;
            self.shrink_failure(&mut failure)?;
            self.explain(&mut failure)?;
        }
        Ok(failure)
    }

    fn explain(&mut self, failure: &mut FailedCase) -> Result<(), S::Error> {
        let FailedCase { case, result, .. } = &*failure;
        if !case.earlier.is_empty() && self.passes_all(&case.parts())? {
            self.report.observations.extend(observation::of_one(case, result));
            self.report.observations.push(phrase!("seen-left-over"));
            return Ok(());
        }
        let likely_cause = cause::mistaken_search(case, &self.evidence);
        let misreading = cause::misreading(case, &self.evidence);
        if likely_cause.is_none() && misreading.is_none() {
            self.report.observations.extend(observation::of_all(case, result, &self.evidence));
        }
        failure.likely_cause = likely_cause;
        failure.misreading = misreading.filter(|_| likely_cause.is_none());
        Ok(())
    }

    /// Another problem, all of whose examples the solution gets right.
    fn other_problem(&mut self) -> Result<Option<&'static Problem>, S::Error> {
        let (problem, began) = (self.problem, Instant::now());
        let others = PROBLEMS.into_iter().filter(|it| it.parameters == problem.parameters);
        // A program may well hang on another problem's input.
        for other in others.take_while(|_| began.elapsed() < TIME_BUDGET / 4) {
            if other != problem && self.passes_all(&other.all_examples())? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn passes_all(&mut self, cases: &[Case]) -> Result<bool, S::Error> {
        for case in cases {
            if self.answer(case)?.time_if_right(case).is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Replaces the case with a smaller one that fails in the same way, in a fresh process too.
    fn shrink_failure(&mut self, failure: &mut FailedCase) -> Result<(), S::Error> {
        let kind_of_result = discriminant(&failure.result);
        let fails_alike = |case: &Case, result: &CaseResult| {
            discriminant(result) == kind_of_result && result.time_if_right(case).is_none()
        };
        loop {
            let small = shrink(failure.case.clone(), |case| {
                let result = self.answer(case)?;
                self.evidence.add(case, &result, true);
                Ok(fails_alike(case, &result))
            })?;
            self.solution.restart();
            let again = self.solution.answer(&small)?;
            if fails_alike(&small, &again) {
                failure.is_shrunk = small.arguments() != failure.case.arguments();
                (failure.case, failure.result) = (small, again);
                return Ok(());
            }
            // That failure depended on earlier cases. Shrink once more, with a process for each.
            if std::mem::replace(&mut self.report.is_flaky, true) {
                return Ok(());
            }
        }
    }

    /// Runs the examples, the edge cases and small cases of every size, while answers come quickly.
    fn gather_evidence(&mut self) -> Result<(), S::Error> {
        let began = Instant::now();
        let mut entries = Vec::from_iter(entries(self.problem).into_iter().enumerate());
        entries.retain(|(_, it)| {
            matches!(it.kind, CaseKind::Example(_) | CaseKind::Edge(_) | CaseKind::Small)
        });
        // The small cases grow, so every eighth is taken first.
        entries.sort_by_key(|(place, entry)| entry.kind.is_random().then_some(place % 8));
        for (done, (_, entry)) in entries.into_iter().take(SAMPLE_SIZE).enumerate() {
            if began.elapsed() > if done < MIN_SAMPLE_SIZE { TIME_BUDGET } else { TIME_BUDGET / 4 }
            {
                break;
            }
            let Some(case) = entry.case() else { continue };
            if case.is_small() && !self.evidence.has(&case) {
                let result = self.answer(&case)?;
                self.evidence.add(&case, &result, false);
                if matches!(result, CaseResult::OutOfTime | CaseResult::TooMuchOutput) {
                    break;
                }
            }
        }
        Ok(())
    }
}
