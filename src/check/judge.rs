//! Runs the suite, and investigates the first failure.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::cause::{self, Answered};
use super::{Case, CaseKind, CaseResult, FailedCase, Problem, Report, Resource, Solution};
use super::{shrink::shrink, suite};

/// The time allowed for all the random cases of one kind. A slow solution gets fewer of them.
pub(super) const TIME_BUDGET: Duration = Duration::from_secs(20);
/// How many answers are compared with the known mistakes.
const SAMPLE_SIZE: usize = 200;

/// `progress` is told how many cases are done, and how many there are.
pub fn check<S: Solution>(
    problem: &'static Problem,
    solution: &mut S,
    mut progress: impl FnMut(usize, usize),
) -> Result<Report, S::Error> {
    let cases = suite(problem);
    let mut judge = Judge { problem, cases: &cases, solution, report: Report::default() };
    let mut timed = Vec::new();
    let mut done = 0;
    for group in cases.chunk_by(|a, b| a.0 == b.0) {
        let began = Instant::now();
        for (kind, case) in group {
            progress(done, cases.len());
            done += 1;
            if kind.is_random() && began.elapsed() > TIME_BUDGET {
                continue;
            }
            let result = judge.confirmed_result(case)?;
            let Some(time) = result.time_if_right(case) else {
                judge.report.failure = Some(judge.investigate(*kind, case, result)?);
                return Ok(judge.report);
            };
            judge.report.passed += 1;
            judge.report.slowest = judge.report.slowest.max(time);
            if let CaseKind::Largest(shape) = kind {
                timed.push((time, *shape));
            }
        }
    }
    timed.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
    for (time, shape) in timed.into_iter().take(2) {
        if judge.report.timings.is_none() {
            judge.report.timings = judge.steep_timings(shape, time)?;
        }
    }
    Ok(judge.report)
}

pub(super) struct Judge<'a, S> {
    pub problem: &'static Problem,
    cases: &'a [(CaseKind, Case)],
    pub solution: &'a mut S,
    report: Report,
}

impl<S: Solution> Judge<'_, S> {
    /// The real judge starts a process for each case, so a failure must recur in a fresh one.
    fn confirmed_result(&mut self, case: &Case) -> Result<CaseResult, S::Error> {
        let first = self.solution.answer(case)?;
        if first.time_if_right(case).is_some() {
            return Ok(first);
        }
        self.solution.restart();
        let second = self.solution.answer(case)?;
        self.report.is_flaky |=
            first != CaseResult::OutOfTime && second.time_if_right(case).is_some();
        Ok(second)
    }

    /// Gives a flaky solution a fresh process for every case.
    fn answer(&mut self, case: &Case) -> Result<CaseResult, S::Error> {
        if self.report.is_flaky {
            self.solution.restart();
        }
        self.solution.answer(case)
    }

    fn investigate(
        &mut self,
        kind: CaseKind,
        original: &Case,
        mut result: CaseResult,
    ) -> Result<FailedCase, S::Error> {
        let ran_out_of = match &result {
            CaseResult::Crashed(crash) => crash.ran_out_of(),
            _ => None,
        };
        let mut likely_cause = None;
        let mut case = original.clone();
        if result == CaseResult::OutOfTime || ran_out_of == Some(Resource::Memory) {
            self.report.timings = self.time_slow_shape(kind)?;
            likely_cause = self.report.timings.as_ref().and_then(cause::of_slowness);
        } else if result != CaseResult::TooMuchOutput && ran_out_of.is_none() {
            self.shrink_failure(&mut case, &mut result)?;
        }
        if let CaseResult::Answered(answer, _) = &result {
            let others = self.sample_answers()?;
            likely_cause = cause::of_wrong_answers(&(case.clone(), answer.clone()), &others);
        }
        let is_shrunk = case.layout != original.layout;
        Ok(FailedCase { kind, case, is_shrunk, result, likely_cause })
    }

    /// Replaces `case` with a smaller one that fails in the same way, in a fresh process too.
    fn shrink_failure(&mut self, case: &mut Case, result: &mut CaseResult) -> Result<(), S::Error> {
        let fails_alike = |case: &Case, other: &CaseResult| {
            discriminant(other) == discriminant(result) && other.time_if_right(case).is_none()
        };
        loop {
            let small = shrink(case.clone(), |case| Ok(fails_alike(case, &self.answer(case)?)))?;
            self.solution.restart();
            let again = self.solution.answer(&small)?;
            if fails_alike(&small, &again) {
                (*case, *result) = (small, again);
                return Ok(());
            }
            // That failure depended on earlier cases. Shrink once more, with a process for each.
            if std::mem::replace(&mut self.report.is_flaky, true) {
                return Ok(());
            }
        }
    }

    /// The solution's answers to the first cases, for as long as they come quickly.
    fn sample_answers(&mut self) -> Result<Vec<Answered>, S::Error> {
        let began = Instant::now();
        let mut answers = Vec::new();
        let small = self.cases.iter().filter(|(_, case)| case.layout.k.is_none_or(|k| k < 100));
        for (_, case) in small.take(SAMPLE_SIZE).take_while(|_| began.elapsed() < TIME_BUDGET / 4) {
            if let CaseResult::Answered(answer, _) = self.answer(case)? {
                answers.push((case.clone(), answer));
            }
        }
        Ok(answers)
    }
}
