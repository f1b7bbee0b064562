//! What a report advises: the cause if it is known, and what was observed.

use super::problem::TimeRule;
use super::{CaseResult, FailedCase, Report, Resource};
use crate::phrase;
use crate::text::{Language, Phrase};
use crate::trace::Algorithm;

impl Report {
    /// What is known about a failure, or a warning about a solution that passed. It has a sentence
    /// or two on each line.
    pub fn hint(&self, language: Language) -> Option<String> {
        let mut hints = Vec::new();
        if let Some(failure) = &self.failure {
            hints.extend(failure.causes().map(|it| phrase!("check-likely-cause", advice = it)));
            hints.extend(self.advice_on(failure));
        } else if self.timings.is_some() {
            hints.push(match self.problem.map(|problem| problem.time_rule) {
                Some(TimeRule::ProgrammersWithEfficiencyTests) => phrase!("check-steep"),
                _ => phrase!("check-steep-in-time"),
            });
        }
        hints.extend(self.observations.iter().cloned());
        if self.is_flaky {
            hints.push(phrase!("check-unsteady"));
        }
        let hints: Vec<_> = hints.iter().map(|hint| language.say(hint)).collect();
        (!hints.is_empty()).then(|| hints.join("\n"))
    }

    /// The advice that follows from the way in which the solution ended.
    fn advice_on(&self, failure: &FailedCase) -> Option<Phrase> {
        let has_growth = self.timings.as_ref().is_some_and(|timings| !timings.times.is_empty());
        Some(match &failure.result {
            CaseResult::Answered(..) => return None,
            CaseResult::OutOfTime if failure.likely_cause.is_some() => return None,
            CaseResult::OutOfTime if failure.case.is_small() && !has_growth => {
                phrase!("advice-endless")
            }
            CaseResult::OutOfTime => phrase!("advice-slow"),
            CaseResult::TooMuchOutput => phrase!("advice-flood"),
            CaseResult::Crashed(crash) if crash.advice.is_some() => crash.advice.clone()?,
            CaseResult::Crashed(crash) => match crash.ran_out_of()? {
                Resource::Stack => phrase!("advice-stack"),
                Resource::Memory => phrase!("advice-memory"),
            },
        })
    }
}

impl FailedCase {
    fn causes(&self) -> impl Iterator<Item = Phrase> {
        let adds_costs = self.case.problem().has_costs();
        let is_wrong = matches!(self.result, CaseResult::Answered(..));
        let of_algorithm = self.likely_cause.and_then(|plan| match plan.algorithm {
            Algorithm::Dfs | Algorithm::DfsRecursive => Some("dfs"),
            Algorithm::Bfs if adds_costs && is_wrong => Some("bfs-on-costs"),
            _ => None,
        });
        self.mistakes().into_iter().chain(of_algorithm).map(move |name| match name {
            "count-moves" if adds_costs => phrase!("advice-start-cost"),
            _ => Phrase::new(format!("advice-{name}")),
        })
    }
}
