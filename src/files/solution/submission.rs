//! A student's solution, from a file or from the clipboard, and the check of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use maze_escape::check::{self, Case, CodeLanguage, Guess, Outcome, Parameters, Problem, Report};
use maze_escape::check::{Solution, SourceCode};
use maze_escape::format::{Format, Reading};
use maze_escape::text::printable;
use maze_escape::{phrase, progress};

use super::build_dir::{BuildDir, file_name};
use super::reply::Stop;
use super::runner::Runner;
use crate::files::Failure;

const MAX_SOURCE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Submission {
    /// `None` for what was pasted.
    pub path: Option<PathBuf>,
    pub language: CodeLanguage,
    pub source: SourceCode,
}

impl Submission {
    /// The extension gives the language. A `.txt` file, or one with none, must show it in its text.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes);
        File::open(path).and_then(read).map_err(|error| Failure::reading(path, &error))?;
        let Some(language) = CodeLanguage::of_path(path) else {
            return Self::recognise(Some(path), &bytes).ok_or_else(|| {
                let path = printable(&path.to_string_lossy(), 300);
                Failure::Refused(phrase!("check-unknown-language", path = path))
            });
        };
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(Failure::Refused(phrase!("limit-file", limit = MAX_SOURCE_BYTES >> 20)));
        }
        let source = SourceCode::read(&bytes)
            .map_err(|_| Failure::in_file(path, phrase!("solution-not-text")))?;
        Ok(Self { path: Some(path.to_owned()), language, source })
    }

    /// `None` unless `bytes` define a `solution` function or are a program that reads standard input.
    pub fn recognise(path: Option<&Path>, bytes: &[u8]) -> Option<Self> {
        if bytes.len() > MAX_SOURCE_BYTES {
            return None;
        }
        let source = SourceCode::read(bytes).ok()?;
        let language = CodeLanguage::of_solution(path, source.text())?;
        Some(Self { path: path.map(Path::to_owned), language, source })
    }

    /// Whether a maze that is read in a solution is one of its test cases. A single row is more
    /// often the first item of a queue, and a grid of unknown symbols a comment.
    pub fn is_test_case(reading: &Reading) -> bool {
        reading.maze.size().rows() > 1 && reading.format != Format::Grid
    }

    /// The file's name. For pasted code it is the usual one, such as `solution.py`.
    pub fn name(&self) -> String {
        let name = self.path.as_deref().and_then(Path::file_name);
        name.map_or(file_name(self.language).to_owned(), |it| printable(&it.to_string_lossy(), 300))
    }

    /// The problem that it seems to solve.
    pub fn guess(&self) -> Option<Guess> {
        // A file called `Main.java` often lies in a folder that has the problem's number.
        let path =
            self.path.as_ref().and_then(|it| std::path::absolute(it).ok()).unwrap_or_default();
        let names: Vec<_> = path.iter().rev().take(2).map(|name| name.to_string_lossy()).collect();
        self.source.problem_in_file(&names.join(" "), self.language == CodeLanguage::Python)
    }

    /// Runs the code, on the problem's cases or else `on` alone. `progress` is told how many cases
    /// are done and how many there are, and so is any `Tracker` that watches this thread.
    pub fn check(
        &self,
        problem: &'static Problem,
        on: Option<&Case>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Outcome, Failure> {
        self.run(problem, on, |done, all| {
            progress::checking(done, all);
            progress(done, all);
        })
    }

    /// As [`Self::check`], but tells only `progress`.
    pub(super) fn run(
        &self,
        problem: &'static Problem,
        on: Option<&Case>,
        progress: impl FnMut(usize, usize),
    ) -> Result<Outcome, Failure> {
        let build_dir = BuildDir::new(self, problem.parameters)?;
        let checked = build_dir.compile().and_then(|()| {
            let mut runner = Runner::new(&build_dir);
            let mut report = judge(problem, on, &mut runner, progress)?;
            let is_function = problem.parameters != Parameters::StandardInput;
            if is_function && report.verdict() == "wrong" && runner.prints.stand_for_answers() {
                report.observations = vec![phrase!("advice-prints-answer")];
            }
            Ok(report)
        });
        match checked {
            Ok(report) => Ok(Outcome::Checked(report)),
            Err(Stop::NotLoaded(message)) => Ok(Outcome::NotLoaded(build_dir.tidied(&message))),
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }
}

/// Judges `solution` on the problem's cases, or else `on` alone.
pub(super) fn judge<S: Solution>(
    problem: &'static Problem,
    on: Option<&Case>,
    solution: &mut S,
    progress: impl FnMut(usize, usize),
) -> Result<Report, S::Error> {
    match on {
        Some(case) => check::check_on(case, solution),
        None => check::check(problem, solution, progress),
    }
}
