//! What a solution did on each small maze, kept so that a failure can be explained.

use std::collections::HashSet;

use serde_json::Value;

use super::problem::Input;
use super::suite::SMALL_SIDE;
use super::{Case, CaseResult, fault::Fault};

/// One maze, and what the solution made of it.
pub(super) struct Sample {
    pub case: Case,
    /// The answer, without any label that belongs before it. `None` if the solution crashed.
    pub got: Option<Value>,
    /// `None` if the answer is right.
    pub fault: Option<Fault>,
    /// Whether another maze came before it in the same input.
    pub is_later: bool,
    /// Whether it was met while shrinking. Those are alike, so they cannot show that a pattern is
    /// more than chance. They can still disprove one.
    pub is_from_shrinking: bool,
}

#[derive(Default)]
pub(super) struct Evidence {
    pub samples: Vec<Sample>,
    inputs: HashSet<String>,
}

impl Evidence {
    /// Adds the result of a case that is small and new.
    pub fn add(&mut self, case: &Case, result: &CaseResult, is_from_shrinking: bool) {
        if case.is_small() && self.inputs.insert(case.input_text()) {
            let samples = Sample::all_of(case, result).into_iter();
            self.samples.extend(samples.map(|sample| Sample { is_from_shrinking, ..sample }));
        }
    }

    pub fn has(&self, case: &Case) -> bool {
        self.inputs.contains(&case.input_text())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Sample> + Clone {
        self.samples.iter().filter(|sample| sample.fault.is_some())
    }
}

impl Sample {
    /// One for each maze of the input or, if the output cannot be divided among them, for the last.
    pub fn all_of(case: &Case, result: &CaseResult) -> Vec<Self> {
        let is_later = !case.earlier.is_empty();
        let sample = |case, got, fault, is_later| Self {
            case,
            got,
            fault,
            is_later,
            is_from_shrinking: false,
        };
        let CaseResult::Answered(got, _) = result else {
            return vec![sample(case.clone(), None, Some(Fault::NoAnswer), is_later)];
        };
        let lines = Vec::from_iter(got.as_str().unwrap_or_default().trim_end().lines());
        match case.problem().input {
            Input::Series { label, .. } if lines.len() == case.earlier.len() + 1 => {
                let of_line = |(number, (part, line)): (usize, (Case, &str))| {
                    let (line, label) = (line.trim_end(), label(number));
                    let answer = line.strip_prefix(&label).and_then(|it| it.parse::<i64>().ok());
                    let answer = answer.filter(|answer| line == format!("{label}{answer}"));
                    let fault = match answer {
                        Some(answer) => Fault::of_number(&part, answer),
                        None => Some(Fault::of_output(&part, line)),
                    };
                    sample(part, Some(answer.map_or(line.into(), Value::from)), fault, number > 1)
                };
                (1..).zip(case.parts().into_iter().zip(lines)).map(of_line).collect()
            }
            _ => vec![sample(case.clone(), Some(got.clone()), Fault::of(case, got), is_later)],
        }
    }

    /// Whether it is no larger than the suite's small random cases.
    pub fn is_tiny(&self) -> bool {
        let layout = &self.case.layout;
        layout.rows().max(layout.cols()) <= SMALL_SIDE
            && layout.k.is_none_or(|k| k <= 4 * SMALL_SIDE)
    }

    pub fn has_way_out(&self) -> bool {
        self.case.has_way_out()
    }
}
