//! What `check --json` prints for one solution.

use maze_escape::check::{CaseResult, Marked, Outcome};
use maze_escape::text::Language;
use maze_escape::trace::AnswerValue;
use serde::Serialize;
use serde_json::Value;

use super::check_trace::TraceJson;

/// Fields may be added, never changed.
#[derive(Default, Serialize)]
pub struct CheckJson<'a> {
    /// Only for a solution in a folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    verdict: &'static str,
    problem: Option<&'static str>,
    input: Option<Value>,
    expected: Option<&'a AnswerValue>,
    got: Option<&'a Value>,
    hint: Option<String>,
    mistakes: Vec<&'static str>,
    message: Option<String>,
    passed: usize,
    #[serde(flatten)]
    pub trace: Option<TraceJson>,
}

impl<'a> CheckJson<'a> {
    pub fn of(marked: &'a Marked, language: Language) -> Self {
        let problem = marked.problem.map(|problem| problem.number);
        let mut json = Self { verdict: marked.verdict(), problem, ..Self::default() };
        let report = match &marked.outcome {
            Ok(Outcome::Checked(report)) => report,
            Ok(Outcome::NotLoaded(message)) => {
                return Self { message: Some(message.clone()), ..json };
            }
            Err(cause) => return Self { message: Some(language.say(cause)), ..json },
        };
        (json.hint, json.passed) = (report.hint(language), report.passed);
        let Some(failure) = &report.failure else { return json };
        json.input = Some(failure.case.arguments());
        json.expected = Some(failure.case.expected());
        json.mistakes = failure.mistakes();
        match &failure.result {
            CaseResult::Answered(answer, _) => json.got = Some(answer),
            CaseResult::Crashed(crash) if crash.message.is_empty() => {
                json.message.clone_from(&crash.status);
            }
            CaseResult::Crashed(crash) => json.message = Some(crash.message.clone()),
            CaseResult::OutOfTime | CaseResult::TooMuchOutput => {}
        }
        json
    }
}
