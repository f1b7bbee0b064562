//! `check`: runs a student's solution, and shows the smallest case that breaks it.

mod dialect;
mod interrupt;
mod process;
mod runner;
mod workshop;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use maze_escape::check::{self, Fault, Guess, Problem, Report, Source};
use maze_escape::phrase;
use maze_escape::text::Language;
use maze_escape::trace::{Mistake, Verdict};
use serde::Serialize;
use serde_json::Value;

use super::options::one_of;
use super::window::{self, Opening};
use crate::files::{Failure, input, output};
use dialect::Dialect;
use runner::Runner;
use workshop::Workshop;

/// No solution to these problems comes near it.
const MOST_SOURCE_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct Check {
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    solution: Option<PathBuf>,
    #[arg(long, value_name = "1844|159993|150365")]
    #[arg(value_parser = one_of(&Problem::ALL, Problem::number))]
    problem: Option<Problem>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    open: bool,
    #[arg(last = true, value_name = "COMMAND", requires = "problem")]
    program: Vec<OsString>,
}

/// Fields may be added, never changed.
#[derive(Default, Serialize)]
struct Checked<'a> {
    verdict: &'static str,
    problem: &'static str,
    input: Option<Value>,
    expected: Option<&'a Verdict>,
    got: Option<&'a Value>,
    hint: Option<String>,
    mistakes: Vec<&'static str>,
    message: Option<&'a str>,
    passed: usize,
}

enum Ending {
    Judged(Box<Report>),
    /// With the compiler's message.
    NotCompiled(Problem, String),
}

impl Check {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let bar = progress_bar();
        let ending = match (&self.solution, self.problem) {
            (Some(path), _) => self.check_file(path, &bar, language),
            (None, Some(problem)) => self.check_command(problem, &bar, language),
            (None, None) => Err(Failure::Usage(phrase!("check-needs-problem"))),
        };
        bar.finish_and_clear();
        let report = match ending? {
            Ending::Judged(report) => report,
            Ending::NotCompiled(problem, message) => {
                return self.tell_compile_error(problem, &message, language);
            }
        };
        let told = output::print(if self.json {
            output::json_line(&Checked::of(&report, language))?
        } else {
            report.in_words(language)
        });
        if self.open
            && let Some(scene) = report.scene()
        {
            window::open(Opening::Search(Box::new(scene)), None)?;
        }
        if report.finding.is_some() { Err(Failure::AlreadyTold) } else { told }
    }

    fn check_file(
        &self,
        path: &Path,
        bar: &ProgressBar,
        language: Language,
    ) -> Result<Ending, Failure> {
        let dialect = Dialect::of(path)?;
        let bytes = input::contents(path, language)?;
        if bytes.len() > MOST_SOURCE_BYTES {
            return Err(Failure::Refused(phrase!("limit-file", limit = MOST_SOURCE_BYTES >> 20)));
        }
        let source = Source::read(&bytes).map_err(|error| Failure::within(path, &error))?;
        let guess = self.problem.map(Guess::Sure).or(source.problem(dialect == Dialect::Python));
        let problem = match guess.ok_or(Failure::Refused(phrase!("check-no-signature")))? {
            Guess::Sure(problem) => problem,
            Guess::Likely(problem) => {
                output::tell(&phrase!("check-guessed", problem = problem.number()), language);
                problem
            }
        };

        let _guard = interrupt::Guard::new();
        bar.set_message(language.say(&phrase!("check-compiling")));
        bar.enable_steady_tick(Duration::from_millis(200));
        let workshop = Workshop::new(dialect, path, &source, problem)?;
        if let Some(message) = workshop.compile()? {
            return Ok(Ending::NotCompiled(problem, message));
        }
        let mut report = judge(problem, workshop.runner(), bar, language)?;
        if let Some(finding) = &mut report.finding
            && let Fault::Crash(crash) = &mut finding.fault
        {
            workshop.explain(crash, &finding.case)?;
        }
        Ok(Ending::Judged(report))
    }

    fn check_command(
        &self,
        problem: Problem,
        bar: &ProgressBar,
        language: Language,
    ) -> Result<Ending, Failure> {
        let _guard = interrupt::Guard::new();
        bar.enable_steady_tick(Duration::from_millis(200));
        let report = judge(problem, Runner::of_command(&self.program), bar, language)?;
        if report.passed == 0 && report.verdict() != "wrong" {
            bar.suspend(|| output::tell(&phrase!("check-protocol"), language));
        }
        Ok(Ending::Judged(report))
    }

    fn tell_compile_error(
        &self,
        problem: Problem,
        message: &str,
        language: Language,
    ) -> Result<(), Failure> {
        let (verdict, problem) = ("crashed", problem.number());
        let checked = Checked { verdict, problem, message: Some(message), ..Checked::default() };
        let heading = language.say(&phrase!("check-not-compiled"));
        let words = format!("{heading}\n\n{}\n", check::quoted(message));
        output::print(if self.json { output::json_line(&checked)? } else { words })?;
        Err(Failure::AlreadyTold)
    }
}

fn judge(
    problem: Problem,
    mut runner: Runner,
    bar: &ProgressBar,
    language: Language,
) -> Result<Box<Report>, Failure> {
    bar.set_message(language.say(&phrase!("check-running", problem = problem.number())));
    let progress = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    check::check(problem, &mut runner, progress).map(Box::new)
}

/// It shows only on a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(1).with_style(style.progress_chars("=> ").tick_chars("|/-\\ "))
}

impl<'a> Checked<'a> {
    fn of(report: &'a Report, language: Language) -> Self {
        let mut checked = Self {
            verdict: report.verdict(),
            problem: report.problem.number(),
            hint: report.hint(language),
            passed: report.passed,
            ..Self::default()
        };
        let Some(finding) = &report.finding else { return checked };
        checked.input = Some(finding.case.arguments());
        checked.expected = Some(finding.case.expected());
        let mistakes = finding.cause.iter().flat_map(|cause| cause.0.mistakes.iter());
        checked.mistakes = mistakes.map(Mistake::name).collect();
        match &finding.fault {
            Fault::Wrong(answer) => checked.got = Some(answer),
            Fault::Crash(crash) if crash.message.is_empty() => {
                checked.message = crash.status.as_deref();
            }
            Fault::Crash(crash) => checked.message = Some(&crash.message),
            Fault::Slow | Fault::Flood => {}
        }
        checked
    }
}
