//! Marks every solution in a folder and in the folders inside it.

use std::path::{Path, PathBuf};

use maze_escape::check::{CodeLanguage, Marked, Problem};
use maze_escape::text::printable;
use maze_escape::{phrase, progress};
use walkdir::{DirEntry, WalkDir};

use super::{Submission, interrupt};
use crate::files::Failure;

const MAX_SOLUTIONS: usize = 2000;
/// The files and folders that are looked at, of any kind.
const MAX_ENTRIES: usize = 100_000;
/// The folders that tools make. Those whose names begin with a dot are left out too.
const NOT_THE_STUDENTS: [&str; 4] = ["node_modules", "__pycache__", "__MACOSX", "venv"];
/// Such a file cannot be checked, but is listed, so that no student is missed in silence.
const OTHER_WORK: [&str; 11] =
    ["c", "cs", "go", "ipynb", "kt", "rb", "rs", "swift", "ts", "zip", "7z"];
/// The steps in which one solution's share of the progress is told.
const STEPS: usize = 100;

/// The files that [`mark_folder`] gives a mark, relative to `folder` and in order. Nothing is run.
pub fn solutions_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let name = || printable(&folder.to_string_lossy(), 300);
    folder.read_dir().map_err(|error| Failure::reading(folder, &error))?;
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for (count, entry) in entries.filter_entry(is_the_students).enumerate() {
        progress::stop_if_cancelled();
        let path = match &entry {
            Ok(entry) => Some(entry.path()).filter(|path| is_work(path)),
            // A folder that cannot be read gets a row that says so.
            Err(error) => error.path(),
        };
        files.extend(path.and_then(|path| path.strip_prefix(folder).ok()).map(Path::to_owned));
        if count >= MAX_ENTRIES || files.len() > MAX_SOLUTIONS {
            return Err(Failure::Refused(phrase!(
                "folder-too-large",
                path = name(),
                solutions = MAX_SOLUTIONS,
                entries = MAX_ENTRIES
            )));
        }
    }
    if files.is_empty() {
        return Err(Failure::Refused(phrase!("folder-empty", path = name())));
    }
    Ok(files)
}

/// Runs each solution in turn, as a solution to `problem` or else to the one that it seems to solve.
/// `progress` is told how many are done, and how many there are.
pub fn mark_folder(
    folder: &Path,
    problem: Option<&'static Problem>,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<Marked>, Failure> {
    let files = solutions_in(folder)?;
    let (mut marks, all) = (Vec::new(), files.len());
    for (done, file) in files.into_iter().enumerate() {
        let report_cases = |cases: usize, of: usize| {
            progress::checking(done * STEPS + cases * STEPS / of.max(1), all * STEPS);
        };
        interrupt::stop_if_asked()?;
        report_cases(0, 1);
        progress(done, all);

        let (named, mut problem) = (problem, problem);
        let outcome = Submission::read(&folder.join(&file)).and_then(|submission| {
            let guess = submission.guess().filter(|_| named.is_none());
            problem = named.or(guess.map(|guess| guess.problem));
            let first = problem.ok_or(Failure::Refused(phrase!("check-no-signature")))?;
            let outcome = submission.run(first, None, report_cases)?;
            match outcome.other_problem().filter(|_| guess.is_some_and(|guess| !guess.is_sure)) {
                Some(other) => submission.run(problem.insert(other), None, report_cases),
                None => Ok(outcome),
            }
        });
        let outcome = match outcome {
            Ok(outcome) => Ok(outcome),
            Err(Failure::Refused(cause)) => Err(cause),
            Err(failure) => return Err(failure),
        };
        marks.push(Marked { file, problem, outcome });
    }
    progress(all, all);
    Ok(marks)
}

fn is_the_students(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !NOT_THE_STUDENTS.contains(&name.as_ref())
}

fn is_work(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // A pipe or a device could be read for ever. A broken link gets a row.
    let is_file = path.is_file() || !path.exists();
    is_file
        && (CodeLanguage::of_path(path).is_some()
            || OTHER_WORK.contains(&extension.as_str())
            || (matches!(extension.as_str(), "txt" | "") && Submission::read(path).is_ok()))
}
