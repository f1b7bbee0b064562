//! The right half of the screen: the problem, what running the code found, and what to do next.

use bevy::prelude::*;
use maze_escape::check::{CaseResult, FailedCase, Report};
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};

use super::controls::SolutionAction::{CopyInput, Run, Watch, WatchOnOwnMaze};
use super::state::OpenSolution;
use crate::files::solution::Outcome;
use crate::gui::board::{LineStyle, line_legend};
use crate::gui::input::Action;
use crate::gui::session::ChooseProblem;
use crate::gui::ui::{Kit, Widget, column, row, spacer};

/// How much of a compiler's or a runtime's message is shown, in lines and in characters a line.
const MAX_COMPILER_LINES: usize = 12;
const MAX_CRASH_LINES: usize = 5;
const MAX_MESSAGE_WIDTH: usize = 110;
/// The characters of a hint that there is room for.
const MAX_HINT: usize = 420;

pub struct Verdict<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub solution: &'a OpenSolution,
    pub is_checking: bool,
    pub shows_route: bool,
}

impl Verdict<'_, '_> {
    pub fn main_action(&self) -> Action {
        let can_be_traced = self.solution.submission.language.can_be_traced();
        match self.solution.report() {
            _ if self.solution.problem.is_none() => ChooseProblem.into(),
            Some(report) if can_be_traced || report.failure.is_some() => Watch.into(),
            _ => Run.into(),
        }
    }

    pub fn widget(&self) -> Widget {
        let (kit, bad) = (self.kit, self.kit.palette().bad);
        let middle = match &self.solution.outcome {
            None if self.is_checking => {
                let heading = kit.strong(phrase!("solution-checking"), 26.0);
                return column(10.0, [self.problem(), self.centred([heading]).flex()])
                    .pad(22.0, 14.0);
            }
            None => self.before_running(),
            Some(Err(cause)) => {
                self.centred([kit.notice(phrase!("solution-not-run"), bad, cause.clone())])
            }
            Some(Ok(Outcome::NotLoaded(message))) => self.centred([
                kit.bold(phrase!("solution-not-loaded"), 26.0, bad),
                self.message(message.lines().take(MAX_COMPILER_LINES)),
            ]),
            Some(Ok(Outcome::Checked(report))) => match &report.failure {
                Some(failure) => self.failed(report, failure),
                None => self.passed(report),
            },
        };
        let parts = [self.problem(), middle.flex().clipped(), self.buttons()];
        column(10.0, parts.map(|part| part.pad(8.0, 0.0))).pad(14.0, 14.0)
    }

    fn problem(&self) -> Widget {
        let Some(problem) = self.solution.problem else { return Widget::default() };
        let name = self.kit.strong(problem.title(), 17.0).flex();
        row(8.0, [name, self.kit.button(ChooseProblem, phrase!("button-change-problem"))])
            .no_shrink()
    }

    fn before_running(&self) -> Widget {
        let (kit, palette) = (self.kit, self.kit.palette());
        if self.solution.problem.is_none() {
            let heading = kit.strong(phrase!("solution-which-problem"), 26.0);
            return self.centred([heading, kit.body(phrase!("solution-no-problem"))]);
        }
        let guessed = self.solution.is_guessed.then(|| kit.body(phrase!("solution-guessed")));
        let about =
            [kit.strong(phrase!("solution-ready"), 26.0), kit.body(phrase!("solution-what-runs"))];
        let rights =
            kit.notice(phrase!("solution-trust"), palette.accent, phrase!("solution-rights"));
        self.centred(about.into_iter().chain(guessed).chain([rights]))
    }

    fn passed(&self, report: &Report) -> Widget {
        let kit = self.kit;
        let parts = [kit.stars(3, 54.0), kit.bold(report.headline(), 26.0, kit.palette().good)];
        self.centred(parts.into_iter().chain(self.hint(report)).chain(self.not_traced()))
    }

    fn failed(&self, report: &Report, failure: &FailedCase) -> Widget {
        let (kit, palette) = (self.kit, self.kit.palette());
        let figure = |label: Phrase, text: String, colour| {
            let value = kit.bold(printable(&text, 16), 22.0, colour).no_wrap();
            row(8.0, [kit.small(label).no_wrap(), value])
        };
        let got = failure.got_text().map(|got| figure(phrase!("solution-got"), got, palette.bad));
        let expected = figure(phrase!("solution-expected"), failure.expected_text(), palette.good);
        let crash = match &failure.result {
            CaseResult::Crashed(crash) if !crash.message.is_empty() => {
                Some(self.message(most_telling_lines(&crash.message).into_iter()))
            }
            _ => None,
        };
        let parts = [
            column(0.0, [kit.bold(report.headline(), 24.0, palette.bad)]).no_shrink(),
            row(24.0, got).append([expected]).wrapping().no_shrink(),
            Widget::board(0),
        ];
        column(8.0, parts).append(crash).append(self.hint(report)).append(self.not_traced())
    }

    fn hint(&self, report: &Report) -> Option<Widget> {
        let hint = report.hint(self.kit.language())?.replace('\n', " ");
        Some(self.kit.card([self.kit.regular(
            printable(&hint, MAX_HINT),
            16.0,
            self.kit.palette().text,
        )]))
    }

    fn not_traced(&self) -> Option<Widget> {
        let language = self.solution.submission.language;
        let note = self.kit.small(phrase!("solution-not-traced", language = language.name()));
        (!language.can_be_traced()).then(|| column(0.0, [note]).no_shrink())
    }

    fn message<'a>(&self, lines: impl Iterator<Item = &'a str>) -> Widget {
        // A caret under a line points at the right place only if the spaces before it are kept.
        let line = |line: &str| {
            let indent = line.len() - line.trim_start_matches(' ').len();
            let text = printable(line, MAX_MESSAGE_WIDTH).replacen(' ', "\u{a0}", indent);
            self.kit.code(&text, 13.0, self.kit.palette().text)
        };
        self.kit.card(lines.map(line)).with(|node| node.row_gap = px(1))
    }

    fn centred(&self, parts: impl IntoIterator<Item = Widget>) -> Widget {
        column(14.0, [spacer()]).append(parts).append([spacer()])
    }

    fn buttons(&self) -> Widget {
        let (kit, solution, main) = (self.kit, self.solution, self.main_action());
        let can_be_traced = solution.submission.language.can_be_traced();
        let is_watch = main == Watch.into();
        let run = if solution.outcome.is_some() {
            phrase!("button-run-again")
        } else {
            phrase!("button-run")
        };
        let label = match solution.problem {
            None => phrase!("button-choose-problem"),
            _ if !is_watch => run.clone(),
            _ if solution.report_to_stand_in().is_some() => phrase!("button-in-classroom"),
            _ => phrase!("button-watch-code"),
        };
        let again = is_watch.then(|| kit.large_button(Run, run).grow());
        let large = row(10.0, [kit.main_button(main, label).grow()]).append(again);

        let copy = solution.failure().map(|_| kit.button(CopyInput, phrase!("button-copy-input")));
        let own = solution.own_maze.as_ref().filter(|_| can_be_traced && is_watch).map(|maze| {
            kit.button(WatchOnOwnMaze, phrase!("button-watch-own", size = maze.size().to_string()))
        });
        let has_route = self.shows_route;
        let legend = has_route.then(|| line_legend(kit, LineStyle::Best, phrase!("button-solve")));
        let small = row(8.0, copy).append(own).append(legend).wrapping();
        column(8.0, Some(small).filter(|it| !it.children.is_empty())).append([large]).no_shrink()
    }
}

/// Python ends a stack trace with the error, and the other languages begin with it.
fn most_telling_lines(message: &str) -> Vec<&str> {
    let lines: Vec<_> = message.lines().collect();
    let ends_with_error = message.trim_start().starts_with("File ");
    let skipped = if ends_with_error { lines.len().saturating_sub(MAX_CRASH_LINES) } else { 0 };
    let is_part_of_a_frame = |line: &&str| ends_with_error && line.starts_with("    ");
    lines.into_iter().skip(skipped).skip_while(is_part_of_a_frame).take(MAX_CRASH_LINES).collect()
}
