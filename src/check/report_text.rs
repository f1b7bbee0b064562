//! A report in words, as paragraphs for a terminal.

use std::time::Duration;

use serde_json::{Value, json};

use super::case::SMALL_TIME_LIMIT;
use super::problem::TimeRule;
use super::{CaseKind, CaseResult, FailedCase, Parameters, Problem, Report};
use super::{
    drawing::{MAX_LETTERS, drawing},
    shape::Timings,
};
use crate::phrase;
use crate::text::{Language, Phrase, printable};

const MAX_LINES: usize = 30;
const MAX_INPUT_BYTES: usize = 4000;
/// The input of a wrong answer is needed to repeat it, so more of that is shown.
const MAX_WRONG_INPUT_BYTES: usize = 40_000;

impl Report {
    /// The verdict, in one short line.
    pub fn headline(&self) -> Phrase {
        match self.failure.as_ref().map(|failure| &failure.result) {
            None if self.passed == 1 => phrase!("headline-right"),
            None => phrase!("headline-passed", cases = self.passed),
            Some(CaseResult::Answered(..)) => phrase!("headline-wrong"),
            Some(CaseResult::OutOfTime) => phrase!("headline-slow"),
            Some(CaseResult::TooMuchOutput) => phrase!("headline-flood"),
            Some(CaseResult::Crashed(_)) => phrase!("headline-crashed"),
        }
    }

    pub fn in_words(&self, language: Language) -> String {
        let say = |phrase: Phrase| language.say(&phrase);
        let time = milliseconds(self.slowest);
        let mut paragraphs = match &self.failure {
            Some(failure) => failure.paragraphs(language),
            None if self.passed == 1 => vec![say(phrase!("check-right", time = time))],
            None => vec![say(phrase!("check-passed", cases = self.passed, time = time))],
        };
        paragraphs.extend(self.timings.as_ref().map(|timings| table(timings, language)));
        paragraphs.extend(self.hint(language));
        if self.timings.is_some() || matches!(self.verdict(), "passed" | "slow") {
            paragraphs.extend(self.time_limit().map(say));
        }
        paragraphs.join("\n\n") + "\n"
    }

    /// How much time was allowed, and by whom.
    fn time_limit(&self) -> Option<Phrase> {
        let problem = self.problem?;
        let (seconds, slow) = (problem.time_limit, problem.time_limit_for_slow_languages());
        let was_cut_short = self.failure.as_ref().is_some_and(|failure| {
            failure.result == CaseResult::OutOfTime
                && failure.case.time_limit_for_slow_languages() < slow
        });
        let (seconds, slow) = (seconds.as_secs(), slow.as_secs());
        Some(match problem.time_rule {
            _ if was_cut_short => phrase!("time-small-case", seconds = SMALL_TIME_LIMIT.as_secs()),
            TimeRule::Programmers => phrase!("time-programmers", seconds = seconds),
            TimeRule::ProgrammersWithEfficiencyTests => {
                phrase!("time-efficiency", seconds = seconds)
            }
            TimeRule::Baekjoon => phrase!("time-baekjoon", seconds = seconds, slow = slow),
            TimeRule::BaekjoonWithoutExtraTime => phrase!("time-no-extra", seconds = seconds),
        })
    }
}

impl FailedCase {
    /// The right answer, on one short line.
    pub fn expected_text(&self) -> String {
        short_text(self.case.problem(), &json!(self.case.expected()))
    }

    /// The solution's answer on one short line, if it gave one.
    pub fn got_text(&self) -> Option<String> {
        let CaseResult::Answered(got, _) = &self.result else { return None };
        Some(short_text(self.case.problem(), got))
    }

    fn paragraphs(&self, language: Language) -> Vec<String> {
        let say = |phrase: Phrase| language.say(&phrase);
        let (kind, size) = (self.kind.name(), self.case.maze().size());
        let case = if self.is_shrunk {
            phrase!("case-shrunk", kind = kind, size = size)
        } else {
            phrase!("case-whole", kind = kind, size = size)
        };
        let mut paragraphs = vec![say(match self.result {
            CaseResult::Answered(..) => phrase!("check-wrong", case = case),
            CaseResult::OutOfTime => phrase!("check-slow", case = case),
            CaseResult::TooMuchOutput => phrase!("check-flood", case = case),
            CaseResult::Crashed(_) => phrase!("check-crashed", case = case),
        })];
        if let CaseResult::Crashed(crash) = &self.result {
            let status = crash.status.as_deref().map(|it| say(phrase!("check-ended", status = it)));
            let message = [crash.message.clone(), status.unwrap_or_default()].join("\n");
            paragraphs.push(indented(&message));
        }
        // The name of a timed shape says all that its picture would.
        if self.is_shrunk || !matches!(self.kind, CaseKind::Medium(_) | CaseKind::Largest(_)) {
            paragraphs.extend(drawing(&self.case, language));
        }
        paragraphs.push(self.answers(language));

        let input = self.case.input_text();
        let is_wrong = matches!(self.result, CaseResult::Answered(..));
        let most = if is_wrong { MAX_WRONG_INPUT_BYTES } else { MAX_INPUT_BYTES };
        paragraphs.push(if input.len() <= most {
            format!("{}\n{}", say(phrase!("check-input")), input.trim_end())
        } else {
            say(phrase!("check-long-input"))
        });
        paragraphs
    }

    fn answers(&self, language: Language) -> String {
        let expected = json!(self.case.expected());
        let mut lines = vec![phrase!("check-expected", answer = self.expected_text())];
        lines.extend(self.got_text().map(|got| phrase!("check-got", answer = got)));
        if let CaseResult::Answered(got, _) = &self.result
            && let (Some(expected), Some(got)) = (expected.as_str(), got.as_str())
            && expected.len() >= MAX_LETTERS
        {
            let alike = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
            lines.push(phrase!("check-first-difference", letter = alike + 1));
        }
        lines.iter().map(|line| language.say(line)).collect::<Vec<_>>().join("\n")
    }
}

/// A program's own message, indented, and cut to a length that can be read.
pub fn indented(message: &str) -> String {
    let mut lines = message.trim_matches('\n').lines();
    let shown = lines.by_ref().take(MAX_LINES).map(|line| format!("    {}", printable(line, 240)));
    let mut shown: Vec<_> = shown.collect();
    shown.extend(lines.next().map(|_| "    …".to_owned()));
    shown.join("\n")
}

/// A function's answer as JSON, or a program's output with a slash for each line end.
pub(super) fn short_text(problem: &Problem, answer: &Value) -> String {
    let text = match answer.as_str() {
        Some(output) if problem.parameters == Parameters::StandardInput && !output.is_empty() => {
            Vec::from_iter(output.lines().take(MAX_LETTERS)).join(" / ")
        }
        _ => answer.to_string(),
    };
    printable(&text, MAX_LETTERS)
}

fn table(timings: &Timings, language: Language) -> String {
    let row = |side: u32, time: Phrase| {
        let cells = phrase!("check-cells", cells = side * side);
        let size = format!("{side}x{side}");
        format!("\n    {size:>7}  {:>13}  {}", language.say(&cells), language.say(&time))
    };
    let times = &timings.times[timings.times.len().saturating_sub(5)..];
    let times = times.iter().map(|&(side, time)| row(side, milliseconds(time)));
    let last = timings.failed_at.map(|side| row(side, phrase!("check-no-answer")));
    let heading = language.say(&phrase!("check-growth", shape = timings.shape.name()));
    heading + &String::from_iter(times.chain(last))
}

fn milliseconds(time: Duration) -> Phrase {
    phrase!("check-milliseconds", time = format!("{:.1}", time.as_secs_f64() * 1000.0))
}
