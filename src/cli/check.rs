//! `check`: runs a student's solution, and shows a small case that breaks it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze_escape::check::{self, CaseResult, PROBLEMS, Problem, Report, SourceCode};
use maze_escape::phrase;
use maze_escape::text::Language;
use maze_escape::trace::{AnswerValue, Mistake};
use serde::Serialize;
use serde_json::Value;

use super::options::one_of;
use super::window;
use crate::files::opening::Opening;
use crate::files::solution::{BuildDir, CodeLanguage, InterruptGuard, Runner};
use crate::files::{Failure, input, output};

const MAX_SOURCE_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct CheckArgs {
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    solution: Option<PathBuf>,
    #[arg(long, value_name = PROBLEMS.map(|problem| problem.number).join("|"))]
    #[arg(value_parser = one_of(&PROBLEMS, |problem| problem.number))]
    problem: Option<&'static Problem>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    open: bool,
    #[arg(last = true, value_name = "COMMAND", requires = "problem")]
    program: Vec<OsString>,
}

/// Fields may be added, never changed.
#[derive(Default, Serialize)]
struct CheckJson<'a> {
    verdict: &'static str,
    problem: &'static str,
    input: Option<Value>,
    expected: Option<&'a AnswerValue>,
    got: Option<&'a Value>,
    hint: Option<String>,
    mistakes: Vec<&'static str>,
    message: Option<&'a str>,
    passed: usize,
}

impl CheckArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (problem, report) = match (&self.solution, self.problem) {
            (Some(path), _) => self.check_file(path, language)?,
            (None, Some(problem)) => (problem, self.check_command(problem, language)?),
            (None, None) => return Err(Failure::Usage(phrase!("check-needs-problem"))),
        };
        let printed = output::print(if self.json {
            output::json_line(&CheckJson::of(problem, &report, language))?
        } else {
            report.in_words(language)
        });
        if self.open
            && let Some(scene) = report.scene()
        {
            window::open(move || Ok(Opening::Search(Box::new(scene))), None)?;
        }
        if report.failure.is_some() { Err(Failure::AlreadyTold) } else { printed }
    }

    /// A compile error is printed here, and returned as a failure.
    fn check_file(&self, path: &Path, language: Language) -> Result<(&Problem, Report), Failure> {
        let code_language = CodeLanguage::of(path)?;
        let bytes = input::contents(path, language)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(Failure::Refused(phrase!("limit-file", limit = MAX_SOURCE_BYTES >> 20)));
        }
        let source = SourceCode::read(&bytes).map_err(|error| Failure::within(path, &error))?;
        let problem = match (self.problem, source.problem(code_language == CodeLanguage::Python)) {
            (Some(problem), _) => problem,
            (None, Some(guess)) if guess.is_sure => guess.problem,
            (None, Some(guess)) => {
                output::tell(&phrase!("check-guessed", problem = guess.problem.number), language);
                guess.problem
            }
            (None, None) => return Err(Failure::Refused(phrase!("check-no-signature"))),
        };

        let _guard = InterruptGuard::new();
        let bar = progress_bar().with_message(language.say(&phrase!("check-compiling")));
        let build_dir = BuildDir::new(code_language, path, &source, problem.parameters)?;
        if let Some(message) = build_dir.compile()? {
            bar.finish_and_clear();
            self.print_compile_error(problem.number, &message, language)?;
            return Err(Failure::AlreadyTold);
        }
        let mut report = run_suite(problem, build_dir.runner(), &bar, language)?;
        if let Some(failure) = &mut report.failure
            && let CaseResult::Crashed(crash) = &mut failure.result
        {
            build_dir.explain(crash, &failure.case)?;
        }
        Ok((problem, report))
    }

    fn check_command(
        &self,
        problem: &'static Problem,
        language: Language,
    ) -> Result<Report, Failure> {
        let _guard = InterruptGuard::new();
        let runner = Runner::of_command(&self.program);
        let report = run_suite(problem, runner, &progress_bar(), language)?;
        if report.passed == 0 && report.verdict() != "wrong" {
            output::tell(&phrase!("check-protocol"), language);
        }
        Ok(report)
    }

    fn print_compile_error(
        &self,
        problem: &'static str,
        message: &str,
        language: Language,
    ) -> Result<(), Failure> {
        if self.json {
            let (verdict, message) = ("crashed", Some(message));
            let json = CheckJson { verdict, problem, message, ..CheckJson::default() };
            return output::print(output::json_line(&json)?);
        }
        let heading = language.say(&phrase!("check-not-compiled"));
        output::print(format!("{heading}\n\n{}\n", check::indented(message)))
    }
}

fn run_suite(
    problem: &'static Problem,
    mut runner: Runner,
    bar: &ProgressBar,
    language: Language,
) -> Result<Report, Failure> {
    bar.set_message(language.say(&phrase!("check-running", problem = problem.number)));
    check::check(problem, &mut runner, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })
}

/// The bar is drawn only on a terminal, and is erased when it is dropped.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1).with_style(style.progress_chars("=> ").tick_chars("|/-\\ "));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}

impl<'a> CheckJson<'a> {
    fn of(problem: &Problem, report: &'a Report, language: Language) -> Self {
        let (verdict, hint, passed) = (report.verdict(), report.hint(language), report.passed);
        let mut json = Self { verdict, problem: problem.number, hint, passed, ..Self::default() };
        let Some(failure) = &report.failure else { return json };
        json.input = Some(failure.case.arguments());
        json.expected = Some(failure.case.expected());
        if let Some(plan) = failure.likely_cause {
            json.mistakes = plan.mistakes.iter().map(Mistake::name).collect();
        }
        match &failure.result {
            CaseResult::Answered(answer, _) => json.got = Some(answer),
            CaseResult::Crashed(crash) if crash.message.is_empty() => {
                json.message = crash.status.as_deref();
            }
            CaseResult::Crashed(crash) => json.message = Some(&crash.message),
            CaseResult::OutOfTime | CaseResult::TooMuchOutput => {}
        }
        json
    }
}
