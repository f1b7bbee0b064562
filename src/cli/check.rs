//! `check`: runs a student's solution and shows a small case that breaks it, or marks a folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use maze_escape::check::{self, Case, CodeLanguage, PROBLEMS, Problem};
use maze_escape::phrase;
use maze_escape::text::{Language, printable};

use super::check_json::CheckJson;
use super::check_trace::{Traced, case_to_trace};
use super::options::{MazeOptions, one_of};
use super::window;
use crate::files::opening::Opening;
use crate::files::solution::{self, InterruptGuard, Marked, Outcome, Submission};
use crate::files::{Failure, output};

/// A longer remark is cut in a folder's list. The spreadsheet has more of it.
const MAX_REMARK_LETTERS: usize = 200;

#[derive(Args)]
#[command(mut_group("maze-options", |group| group.requires("on")))]
pub struct CheckArgs {
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    solution: Option<PathBuf>,
    #[arg(long, value_name = PROBLEMS.map(|problem| problem.number).join("|"))]
    #[arg(value_parser = one_of(&PROBLEMS, |problem| problem.number))]
    problem: Option<&'static Problem>,
    #[arg(long, value_name = "MAZE")]
    on: Option<PathBuf>,
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "OUT", conflicts_with = "program")]
    csv: Option<PathBuf>,
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    options: MazeOptions,
    #[arg(last = true, value_name = "COMMAND", requires = "problem")]
    program: Vec<OsString>,
}

impl CheckArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        self.csv.as_deref().map_or(Ok(()), check_csv_path)?;
        let (problem, outcome, traced) = match (&self.solution, self.problem) {
            (Some(path), _) if path.is_dir() => return self.mark_folder(path, language),
            (Some(path), _) => self.check_file(path, language)?,
            (None, Some(problem)) => (problem, self.check_command(problem, language)?, None),
            (None, None) => return Err(Failure::Usage(phrase!("check-needs-problem"))),
        };
        let file = self.solution.as_deref().and_then(Path::file_name).unwrap_or_default().into();
        let marks = [Marked { file, problem: Some(problem), outcome: Ok(outcome.clone()) }];
        let text = match &outcome {
            _ if self.json => {
                let mut json = CheckJson::of(&marks[0], language);
                json.trace = traced.map(|traced| traced.json(language));
                output::json_line(&json)?
            }
            Outcome::Checked(report) => match traced {
                Some(traced) => report.in_words(language) + "\n" + &traced.in_words(language),
                None => report.in_words(language),
            },
            Outcome::NotLoaded(message) => {
                let heading = language.say(&phrase!("solution-not-loaded"));
                format!("{heading}\n\n{}\n", check::indented(message))
            }
        };
        let told = self.tell(&marks, &text, language);
        if self.open
            && let Outcome::Checked(report) = outcome
            && report.failure.is_some()
        {
            let opening = match &self.solution {
                Some(path) => Opening::Checked(Submission::read(path)?, problem, Box::new(report)),
                None => Opening::Failure(Box::new(report)),
            };
            window::open(move || Ok(opening), None)?;
        }
        told
    }

    fn check_file(
        &self,
        path: &Path,
        language: Language,
    ) -> Result<(&'static Problem, Outcome, Option<Traced>), Failure> {
        let submission = Submission::read(path)?;
        let problem = match (self.problem, submission.guess()) {
            (Some(problem), _) => problem,
            (None, Some(guess)) if guess.is_sure => guess.problem,
            (None, Some(guess)) => {
                output::tell(&phrase!("check-guessed", problem = guess.problem.number), language);
                guess.problem
            }
            (None, None) => return Err(Failure::Refused(phrase!("check-no-signature"))),
        };
        let on = self.given_case(problem, language)?;
        let _guard = InterruptGuard::new();
        let mut outcome =
            submission.check(problem, on.as_ref(), case_progress(problem, language))?;
        let Outcome::Checked(report) = &mut outcome else { return Ok((problem, outcome, None)) };
        let traced = match submission.observe(report)? {
            _ if !self.trace => None,
            Some(recording) => Some(Traced::new(recording)),
            None => Traced::of(
                &submission,
                &on.unwrap_or_else(|| case_to_trace(problem, report)),
                language,
            )?,
        };
        Ok((problem, outcome, traced))
    }

    fn check_command(
        &self,
        problem: &'static Problem,
        language: Language,
    ) -> Result<Outcome, Failure> {
        let on = self.given_case(problem, language)?;
        let _guard = InterruptGuard::new();
        let progress = case_progress(problem, language);
        let report = solution::check_command(&self.program, problem, on.as_ref(), progress)?;
        let is_program = problem.parameters == check::Parameters::StandardInput;
        if report.passed == 0 && report.verdict() != "wrong" && !is_program {
            output::tell(&phrase!("check-protocol"), language);
        }
        if self.trace {
            output::tell(&phrase!("watch-cannot-trace-command"), language);
        }
        Ok(Outcome::Checked(report))
    }

    /// The maze of `--on`, as a case of `problem`.
    fn given_case(
        &self,
        problem: &'static Problem,
        language: Language,
    ) -> Result<Option<Case>, Failure> {
        let Some(path) = &self.on else { return Ok(None) };
        let maze = self.options.read(path, language)?;
        Case::on(problem, &maze).map(Some).map_err(|cause| Failure::in_file(path, cause))
    }

    fn mark_folder(&self, folder: &Path, language: Language) -> Result<(), Failure> {
        let options = [("--on", self.on.is_some()), ("--open", self.open), ("--trace", self.trace)];
        for (option, is_given) in options {
            if is_given {
                return Err(Failure::Usage(phrase!("folder-one-solution", option = option)));
            }
        }
        let (_guard, bar) = (InterruptGuard::new(), progress_bar());
        let marks = solution::mark_folder(folder, self.problem, |done, all| {
            let message = phrase!("folder-marking", done = done, all = all);
            if bar.is_hidden() {
                output::tell(&message, language);
            }
            bar.set_message(language.say(&message));
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        })?;
        bar.finish_and_clear();

        let mut text = String::new();
        for marked in &marks {
            text += &if self.json {
                let mut json = CheckJson::of(marked, language);
                json.file = Some(marked.name());
                output::json_line(&json)?
            } else {
                line_for(marked, language)
            };
        }
        if !self.json {
            let passed = marks.iter().filter(|marked| marked.verdict() == "passed").count();
            let summary = phrase!("folder-summary", passed = passed, all = marks.len());
            text += &format!("\n{}\n", language.say(&summary));
        }
        self.tell(&marks, &text, language)
    }

    /// Prints `text` and writes any spreadsheet. It fails unless every solution has passed.
    fn tell(&self, marks: &[Marked], text: &str, language: Language) -> Result<(), Failure> {
        let printed = output::print(text);
        if let Some(path) = &self.csv {
            output::save(path, solution::csv(marks, language))?;
        }
        let have_all_passed = marks.iter().all(|marked| marked.verdict() == "passed");
        if have_all_passed { printed } else { Err(Failure::AlreadyTold) }
    }
}

/// Marking takes long, so a path that cannot be right is refused before it.
fn check_csv_path(path: &Path) -> Result<(), Failure> {
    if CodeLanguage::of_path(path).is_some() {
        let path = printable(&path.to_string_lossy(), 300);
        return Err(Failure::Usage(phrase!("folder-csv-is-code", path = path)));
    }
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    folder.metadata().map(drop).map_err(|error| Failure::writing(path, &error))
}

/// A solution's line in a folder's list, with any remark under it.
fn line_for(marked: &Marked, language: Language) -> String {
    let problem = marked.problem.map(|it| format!(" ({})", it.number)).unwrap_or_default();
    let (name, verdict) =
        (printable(&marked.name(), 300), language.say(&marked.verdict_in_words()));
    match printable(&marked.remark(language), MAX_REMARK_LETTERS).as_str() {
        "" => format!("{name}{problem}: {verdict}\n"),
        remark => format!("{name}{problem}: {verdict}\n    {remark}\n"),
    }
}

/// Shows that a solution is being compiled, and then how many of its cases are done.
fn case_progress(problem: &'static Problem, language: Language) -> impl FnMut(usize, usize) {
    let bar = progress_bar().with_message(language.say(&phrase!("check-compiling")));
    let running = language.say(&phrase!("check-running", problem = problem.number));
    move |done, all| {
        bar.set_message(running.clone());
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
}

/// The bar is drawn only on a terminal, and is erased when it is dropped.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1).with_style(style.progress_chars("=> ").tick_chars("|/-\\ "));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}
