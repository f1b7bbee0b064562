//! A report in words, as paragraphs for a terminal.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::json;

use super::{Case, Fault, Finding, Report, Resource, TIME_LIMIT, growth::Growth};
use crate::maze::Cell;
use crate::phrase;
use crate::solve::Solver;
use crate::text::{Explain, Language, Phrase, printable};

/// A maze with a longer side is described, not drawn.
const MOST_DRAWN: u32 = 40;
/// An answer of 2,500 letters is cut to this many.
const MOST_LETTERS: usize = 100;
const MOST_LINES: usize = 30;
const MOST_INPUT: usize = 4000;

impl Report {
    pub fn in_words(&self, language: Language) -> String {
        let say = |phrase: Phrase| language.say(&phrase);
        let mut paragraphs = Vec::new();
        match &self.finding {
            Some(finding) => paragraphs.extend(finding.paragraphs(language)),
            None => {
                let time = milliseconds(self.slowest);
                paragraphs.push(say(phrase!("check-passed", cases = self.passed, time = time)));
            }
        }
        paragraphs.extend(self.growth.as_ref().map(|growth| table(growth, language)));
        paragraphs.extend(self.hint(language));
        if self.growth.is_some() || matches!(self.verdict(), "passed" | "slow") {
            paragraphs.push(say(phrase!("check-own-limit", seconds = TIME_LIMIT.as_secs())));
        }
        paragraphs.join("\n\n") + "\n"
    }

    /// The likely cause of a failure, or a warning about a solution that passed.
    pub fn hint(&self, language: Language) -> Option<String> {
        let mut hints = Vec::new();
        if let Some(finding) = &self.finding {
            let advice = finding.cause.iter().flat_map(|cause| cause.advice());
            hints.extend(advice.map(|advice| phrase!("check-likely-cause", advice = advice)));
            let never_ends = self.growth.as_ref().is_none_or(|growth| growth.times.is_empty());
            hints.extend(match &finding.fault {
                Fault::Slow if never_ends => Some(phrase!("advice-endless")),
                Fault::Flood => Some(phrase!("advice-flood")),
                Fault::Crash(crash) => crash.ran_out_of().map(|resource| match resource {
                    Resource::Stack => phrase!("advice-stack"),
                    Resource::Memory => phrase!("advice-memory"),
                }),
                _ => None,
            });
        } else if self.growth.is_some() {
            hints.push(phrase!("check-steep"));
        }
        hints.extend(self.is_unsteady.then(|| phrase!("check-unsteady")));
        let hints: Vec<_> = hints.iter().map(|hint| language.say(hint)).collect();
        (!hints.is_empty()).then(|| hints.join("\n"))
    }
}

impl Finding {
    fn paragraphs(&self, language: Language) -> Vec<String> {
        let say = |phrase: Phrase| language.say(&phrase);
        let size = self.case.maze().size();
        let case = if self.is_shrunk {
            phrase!("case-shrunk", kind = self.kind.name(), size = size)
        } else {
            phrase!("case-whole", kind = self.kind.name(), size = size)
        };
        let mut paragraphs = vec![say(match self.fault {
            Fault::Wrong(_) => phrase!("check-wrong", case = case),
            Fault::Slow => phrase!("check-slow", case = case, seconds = TIME_LIMIT.as_secs()),
            Fault::Flood => phrase!("check-flood", case = case),
            Fault::Crash(_) => phrase!("check-crashed", case = case),
        })];
        if let Fault::Crash(crash) = &self.fault {
            let status = crash.status.as_deref().map(|it| say(phrase!("check-ended", status = it)));
            let message = [crash.message.clone(), status.unwrap_or_default()].join("\n");
            paragraphs.push(quoted(&message));
        }
        paragraphs.extend(drawing(&self.case, language));
        paragraphs.push(self.answers(language));

        let input = self.case.spelled();
        paragraphs.push(if input.len() <= MOST_INPUT || matches!(self.fault, Fault::Wrong(_)) {
            format!("{}\n{input}", say(phrase!("check-input")))
        } else {
            say(phrase!("check-long-input"))
        });
        paragraphs
    }

    fn answers(&self, language: Language) -> String {
        let expected = json!(self.case.expected());
        let short = |answer: &serde_json::Value| printable(&answer.to_string(), MOST_LETTERS);
        let mut lines = vec![phrase!("check-expected", answer = short(&expected))];
        if let Fault::Wrong(got) = &self.fault {
            lines.push(phrase!("check-got", answer = short(got)));
            if let (Some(expected), Some(got)) = (expected.as_str(), got.as_str())
                && expected.len() >= MOST_LETTERS
            {
                let alike = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
                lines.push(phrase!("check-first-difference", letter = alike + 1));
            }
        }
        lines.iter().map(|line| language.say(line)).collect::<Vec<_>>().join("\n")
    }
}

/// A program's own message, indented, and cut to a length that can be read.
pub fn quoted(message: &str) -> String {
    let mut lines = message.trim_matches('\n').lines();
    let shown = lines.by_ref().take(MOST_LINES).map(|line| format!("    {}", printable(line, 240)));
    let mut shown: Vec<_> = shown.collect();
    shown.extend(lines.next().map(|_| "    …".to_owned()));
    shown.join("\n")
}

/// The maze with the right route on it, and a line that says how to read it.
fn drawing(case: &Case, language: Language) -> Option<String> {
    let (maze, layout) = (case.maze(), &case.layout);
    if layout.rows.max(layout.cols) > MOST_DRAWN {
        return None;
    }
    let route = Solver::new(maze).route();
    let states = route.iter().flat_map(|route| maze.follow(route).unwrap_or_default());
    let on_route: HashSet<Cell> = states.map(|state| state.cell).collect();
    let symbol = |cell: Cell| match cell {
        _ if cell == layout.start => " S",
        _ if cell == layout.exit => " E",
        _ if Some(cell) == layout.lever => " L",
        _ if on_route.contains(&cell) => " *",
        _ if layout.walls.contains(&cell) => " #",
        _ => " .",
    };
    let row = |row| String::from_iter((0..layout.cols).map(|col| symbol(Cell::new(row, col))));
    let rows = String::from_iter((0..layout.rows).map(|at| format!("   {}\n", row(at))));
    let caption = match route {
        Ok(route) => phrase!("check-route", route = printable(&route.to_string(), MOST_LETTERS)),
        Err(obstacle) => obstacle.explain(),
    };
    Some(format!("{rows}\n{}", language.say(&caption)))
}

fn table(growth: &Growth, language: Language) -> String {
    let row = |side: u32, time: Phrase| {
        let cells = phrase!("check-cells", cells = side * side);
        let size = format!("{side}x{side}");
        format!("\n    {size:>7}  {:>13}  {}", language.say(&cells), language.say(&time))
    };
    let times = &growth.times[growth.times.len().saturating_sub(5)..];
    let times = times.iter().map(|&(side, time)| row(side, milliseconds(time)));
    let last = growth.gave_out_at.map(|side| row(side, phrase!("check-no-answer")));
    let heading = language.say(&phrase!("check-growth", shape = growth.shape.name()));
    heading + &String::from_iter(times.chain(last))
}

fn milliseconds(time: Duration) -> Phrase {
    phrase!("check-milliseconds", time = format!("{:.1}", time.as_secs_f64() * 1000.0))
}
