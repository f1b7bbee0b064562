//! A report in words, as paragraphs for a terminal.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::json;

use super::{Case, CaseResult, FailedCase, Report, Resource, TIME_LIMIT, shape::Timings};
use crate::maze::Cell;
use crate::phrase;
use crate::solve::Solver;
use crate::text::{Explain, Language, Phrase, printable};
use crate::trace::Algorithm;

/// A maze with a longer side is described, not drawn.
const MAX_DRAWN_SIDE: u32 = 40;
/// A longer answer or route is cut to this many letters.
const MAX_LETTERS: usize = 100;
const MAX_LINES: usize = 30;
const MAX_INPUT_BYTES: usize = 4000;

impl Report {
    pub fn in_words(&self, language: Language) -> String {
        let say = |phrase: Phrase| language.say(&phrase);
        let mut paragraphs = Vec::new();
        match &self.failure {
            Some(failure) => paragraphs.extend(failure.paragraphs(language)),
            None => {
                let time = milliseconds(self.slowest);
                paragraphs.push(say(phrase!("check-passed", cases = self.passed, time = time)));
            }
        }
        paragraphs.extend(self.timings.as_ref().map(|timings| table(timings, language)));
        paragraphs.extend(self.hint(language));
        if self.timings.is_some() || matches!(self.verdict(), "passed" | "slow") {
            paragraphs.push(say(phrase!("check-own-limit", seconds = TIME_LIMIT.as_secs())));
        }
        paragraphs.join("\n\n") + "\n"
    }

    /// The likely cause of a failure, or a warning about a solution that passed.
    pub fn hint(&self, language: Language) -> Option<String> {
        let mut hints = Vec::new();
        if let Some(failure) = &self.failure {
            if let Some(plan) = failure.likely_cause {
                let names = plan.mistakes.iter().map(|mistake| mistake.name());
                for name in names.chain((plan.algorithm == Algorithm::Dfs).then_some("dfs")) {
                    let advice = Phrase::new(format!("advice-{name}"));
                    hints.push(phrase!("check-likely-cause", advice = advice));
                }
            }
            let never_ends = self.timings.as_ref().is_none_or(|timings| timings.times.is_empty());
            match &failure.result {
                CaseResult::OutOfTime if never_ends => hints.push(phrase!("advice-endless")),
                CaseResult::TooMuchOutput => hints.push(phrase!("advice-flood")),
                CaseResult::Crashed(crash) => match crash.ran_out_of() {
                    Some(Resource::Stack) => hints.push(phrase!("advice-stack")),
                    Some(Resource::Memory) => hints.push(phrase!("advice-memory")),
                    None => {}
                },
                _ => {}
            }
        } else if self.timings.is_some() {
            hints.push(phrase!("check-steep"));
        }
        if self.is_flaky {
            hints.push(phrase!("check-unsteady"));
        }
        let hints: Vec<_> = hints.iter().map(|hint| language.say(hint)).collect();
        (!hints.is_empty()).then(|| hints.join("\n"))
    }
}

impl FailedCase {
    fn paragraphs(&self, language: Language) -> Vec<String> {
        let say = |phrase: Phrase| language.say(&phrase);
        let (kind, size) = (self.kind.name(), self.case.maze().size());
        let case = if self.is_shrunk {
            phrase!("case-shrunk", kind = kind, size = size)
        } else {
            phrase!("case-whole", kind = kind, size = size)
        };
        let seconds = TIME_LIMIT.as_secs();
        let mut paragraphs = vec![say(match self.result {
            CaseResult::Answered(..) => phrase!("check-wrong", case = case),
            CaseResult::OutOfTime => phrase!("check-slow", case = case, seconds = seconds),
            CaseResult::TooMuchOutput => phrase!("check-flood", case = case),
            CaseResult::Crashed(_) => phrase!("check-crashed", case = case),
        })];
        if let CaseResult::Crashed(crash) = &self.result {
            let status = crash.status.as_deref().map(|it| say(phrase!("check-ended", status = it)));
            let message = [crash.message.clone(), status.unwrap_or_default()].join("\n");
            paragraphs.push(indented(&message));
        }
        paragraphs.extend(drawing(&self.case, language));
        paragraphs.push(self.answers(language));

        let input = self.case.input_text();
        let is_wrong = matches!(self.result, CaseResult::Answered(..));
        paragraphs.push(if is_wrong || input.len() <= MAX_INPUT_BYTES {
            format!("{}\n{input}", say(phrase!("check-input")))
        } else {
            say(phrase!("check-long-input"))
        });
        paragraphs
    }

    fn answers(&self, language: Language) -> String {
        let expected = json!(self.case.expected());
        let short = |answer: &serde_json::Value| printable(&answer.to_string(), MAX_LETTERS);
        let mut lines = vec![phrase!("check-expected", answer = short(&expected))];
        if let CaseResult::Answered(got, _) = &self.result {
            lines.push(phrase!("check-got", answer = short(got)));
            if let (Some(expected), Some(got)) = (expected.as_str(), got.as_str())
                && expected.len() >= MAX_LETTERS
            {
                let alike = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
                lines.push(phrase!("check-first-difference", letter = alike + 1));
            }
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

/// The maze with the right route on it, and a line that says how to read it.
fn drawing(case: &Case, language: Language) -> Option<String> {
    let (maze, layout) = (case.maze(), &case.layout);
    if layout.rows.max(layout.cols) > MAX_DRAWN_SIDE {
        return None;
    }
    let route = Solver::new(maze).route();
    let states = route.iter().flat_map(|route| maze.follow(route).unwrap_or_default());
    let on_route: HashSet<Cell> = states.map(|state| state.cell).collect();
    let symbol = |cell: Cell| match layout.letter_at(cell) {
        Some(letter) => letter,
        None if on_route.contains(&cell) => '*',
        None if layout.walls.contains(&cell) => '#',
        None => '.',
    };
    let rows: Vec<String> = layout.map_rows(|cell| format!(" {}", symbol(cell)));
    let rows: String = rows.iter().map(|row| format!("   {row}\n")).collect();
    let caption = match route {
        Ok(route) => phrase!("check-route", route = printable(&route.to_string(), MAX_LETTERS)),
        Err(obstacle) => obstacle.explain(),
    };
    Some(format!("{rows}\n{}", language.say(&caption)))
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
