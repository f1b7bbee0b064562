//! Runs the suite, and looks into the first failure.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::cause::{Answered, Cause};
use super::{Case, Fault, Finding, Kind, Outcome, Problem, Report, Resource, Solution};
use super::{growth::Growth, shape::Shape, shrink::shrink, suite};

/// For the random cases of one kind. A sluggish solution gets fewer of them.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many answers are compared with the known mistakes.
const EVIDENCE: usize = 200;

/// `progress` is told how many cases have passed, and of how many.
pub fn check<S: Solution>(
    problem: Problem,
    solution: &mut S,
    mut progress: impl FnMut(usize, usize),
) -> Result<Report, S::Stop> {
    let cases = suite(problem);
    let mut judge = Judge { solution, report: Report::new(problem) };
    let mut timed = Vec::new();
    let mut done = 0;
    for group in cases.chunk_by(|a, b| a.0 == b.0) {
        let began = Instant::now();
        for (kind, case) in group {
            progress(done, cases.len());
            done += 1;
            if kind.is_random() && began.elapsed() > PATIENCE {
                continue;
            }
            let outcome = judge.confirmed_outcome(case)?;
            let Some(time) = outcome.time_if_right(case) else {
                judge.report.finding = Some(judge.look_into(*kind, case, outcome, &cases)?);
                return Ok(judge.report);
            };
            judge.report.passed += 1;
            judge.report.slowest = judge.report.slowest.max(time);
            if let Kind::Largest(shape) = kind {
                timed.push((time, *shape));
            }
        }
    }
    timed.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
    for (time, shape) in timed.into_iter().take(2) {
        if judge.report.growth.is_none() {
            judge.report.growth = Growth::if_steep(judge.solution, problem, shape, time)?;
        }
    }
    Ok(judge.report)
}

struct Judge<'a, S> {
    solution: &'a mut S,
    report: Report,
}

impl<S: Solution> Judge<'_, S> {
    /// The real judge starts afresh for every case, so a failure counts only if it comes again then.
    fn confirmed_outcome(&mut self, case: &Case) -> Result<Outcome, S::Stop> {
        let first = self.solution.answer(case)?;
        if first.time_if_right(case).is_some() {
            return Ok(first);
        }
        self.solution.forget();
        let second = self.solution.answer(case)?;
        self.report.is_unsteady |=
            first != Outcome::OutOfTime && second.time_if_right(case).is_some();
        Ok(second)
    }

    fn answer(&mut self, case: &Case) -> Result<Outcome, S::Stop> {
        if self.report.is_unsteady {
            self.solution.forget();
        }
        self.solution.answer(case)
    }

    fn look_into(
        &mut self,
        kind: Kind,
        case: &Case,
        outcome: Outcome,
        cases: &[(Kind, Case)],
    ) -> Result<Finding, S::Stop> {
        let ran_out_of = match &outcome {
            Outcome::Crashed(crash) => crash.ran_out_of(),
            _ => None,
        };
        let is_too_costly = outcome == Outcome::OutOfTime || ran_out_of == Some(Resource::Memory);
        let (shown, outcome) = if is_too_costly || ran_out_of.is_some() {
            (case.clone(), outcome)
        } else {
            self.smallest(case, outcome)?
        };

        let mut cause = None;
        if is_too_costly {
            self.report.growth = self.slow_shape(kind)?;
            cause = self.report.growth.as_ref().and_then(Cause::of_slowness);
        }
        let fault = match outcome {
            Outcome::Answered(answer, _) => {
                let others = self.evidence(cases)?;
                cause = Cause::of_wrong_answers(&(shown.clone(), answer.clone()), &others);
                Fault::Wrong(answer)
            }
            Outcome::OutOfTime => Fault::Slow,
            Outcome::Flooded => Fault::Flood,
            Outcome::Crashed(crash) => Fault::Crash(crash),
        };
        Ok(Finding { kind, is_shrunk: shown.layout != case.layout, case: shown, fault, cause })
    }

    /// The smallest case that fails in the same way, in a fresh process too.
    fn smallest(&mut self, case: &Case, outcome: Outcome) -> Result<(Case, Outcome), S::Stop> {
        let fails_alike = |case: &Case, other: &Outcome| {
            discriminant(other) == discriminant(&outcome) && other.time_if_right(case).is_none()
        };
        if outcome == Outcome::Flooded {
            return Ok((case.clone(), outcome));
        }
        loop {
            let small = shrink(case.clone(), |case| Ok(fails_alike(case, &self.answer(case)?)))?;
            self.solution.forget();
            let again = self.solution.answer(&small)?;
            if fails_alike(&small, &again) {
                return Ok((small, again));
            }
            // Earlier cases had a part in that failure. Try once more, with a process for each.
            if std::mem::replace(&mut self.report.is_unsteady, true) {
                return Ok((case.clone(), outcome));
            }
        }
    }

    /// The solution's answers to the first cases, for as long as they come quickly.
    fn evidence(&mut self, cases: &[(Kind, Case)]) -> Result<Vec<Answered>, S::Stop> {
        let began = Instant::now();
        let mut answers = Vec::new();
        let small = cases.iter().filter(|(_, case)| case.layout.k.is_none_or(|k| k < 100));
        for (_, case) in small.take(EVIDENCE).take_while(|_| began.elapsed() < PATIENCE / 4) {
            if let Outcome::Answered(answer, _) = self.answer(case)? {
                answers.push((case.clone(), answer));
            }
        }
        Ok(answers)
    }

    /// The growth on the shape that was too slow, or else on the first shape that is.
    fn slow_shape(&mut self, kind: Kind) -> Result<Option<Growth>, S::Stop> {
        let (problem, began) = (self.report.problem, Instant::now());
        if let Kind::Largest(shape) = kind {
            return Growth::until_too_slow(self.solution, problem, shape).map(Some);
        }
        for &shape in Shape::all(problem).iter().take_while(|_| began.elapsed() < PATIENCE) {
            let growth = Growth::until_too_slow(self.solution, problem, shape)?;
            if growth.gave_out_at.is_some() {
                return Ok(Some(growth));
            }
        }
        Ok(None)
    }
}
