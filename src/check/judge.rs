//! Runs the suite, or one case, and gives the verdict.

use std::time::{Duration, Instant};

use super::evidence::Evidence;
use super::suite::entries;
use super::{Case, CaseKind, CaseResult, FailedCase, Problem, Report, Solution, observation};

/// The time allowed for all the random cases of one kind. A slow solution gets fewer of them.
pub(super) const TIME_BUDGET: Duration = Duration::from_secs(20);

/// `progress` is told how many cases are done, and how many there are.
pub fn check<S: Solution>(
    problem: &'static Problem,
    solution: &mut S,
    mut progress: impl FnMut(usize, usize),
) -> Result<Report, S::Error> {
    let entries = entries(problem);
    let mut judge = Judge::new(problem, solution);
    let mut timed = Vec::new();
    let mut done = 0;
    for group in entries.chunk_by(|a, b| a.kind == b.kind) {
        let began = Instant::now();
        for entry in group {
            progress(done, entries.len());
            done += 1;
            if entry.kind.is_random() && began.elapsed() > TIME_BUDGET {
                continue;
            }
            let Some(case) = entry.case() else { continue };
            let result = judge.confirmed_result(&case)?;
            judge.evidence.add(&case, &result, false);
            let Some(time) = result.time_if_right(&case) else {
                judge.report.failure = Some(judge.investigate(entry.kind, case, result)?);
                return Ok(judge.report);
            };
            judge.report.passed += 1;
            judge.report.slowest = judge.report.slowest.max(time);
            if let CaseKind::Largest(shape) = entry.kind {
                timed.push((time, shape));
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

/// The verdict on `case` alone. It is run once, and is not shrunk.
pub fn check_on<S: Solution>(case: &Case, solution: &mut S) -> Result<Report, S::Error> {
    let result = solution.answer(case)?;
    let mut report = Report { problem: Some(case.problem()), ..Report::default() };
    if let Some(time) = result.time_if_right(case) {
        return Ok(Report { passed: 1, slowest: time, ..report });
    }
    report.observations.extend(observation::of_one(case, &result));
    report.failure = Some(FailedCase::new(CaseKind::Given, case.clone(), result));
    Ok(report)
}

pub(super) struct Judge<'a, S> {
    pub problem: &'static Problem,
    pub solution: &'a mut S,
    pub report: Report,
    pub evidence: Evidence,
}

impl<'a, S: Solution> Judge<'a, S> {
    fn new(problem: &'static Problem, solution: &'a mut S) -> Self {
        let report = Report { problem: Some(problem), ..Report::default() };
        Self { problem, solution, report, evidence: Evidence::default() }
    }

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
    pub fn answer(&mut self, case: &Case) -> Result<CaseResult, S::Error> {
        if self.report.is_flaky {
            self.solution.restart();
        }
        self.solution.answer(case)
    }
}
