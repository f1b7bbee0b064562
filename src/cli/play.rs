//! `play`: opens the window, on the menu, a maze, a lesson or a solution.

use std::path::PathBuf;

use clap::Args;
use maze_escape::text::Language;
use maze_escape::{format, phrase};

use super::options::{self, MazeOptions};
use super::window;
use crate::files::input::{self, is_lesson, read_lesson};
use crate::files::opening::{MazeSource, Opening};
use crate::files::solution::{Submission, solutions_in};
use crate::files::{Failure, output};

#[derive(Args, Default)]
#[command(mut_group("maze-options", |group| group.requires("file")))]
pub struct PlayArgs {
    file: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    #[command(flatten)]
    options: MazeOptions,
}

impl PlayArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        if let (Some(file), Some(record)) = (&self.file, &self.record)
            && output::is_same_file(file, record)
        {
            return Err(Failure::Refused(phrase!("record-over-maze")));
        }
        let record = self.record.clone();
        window::open(move || self.read(language), record)
    }

    fn read(self, language: Language) -> Result<Opening, Failure> {
        let Some(path) = self.file else { return Ok(Opening::Menu) };
        if is_lesson(&path) {
            return read_lesson(&path, language).map(Opening::Lesson);
        }
        if path.is_dir() {
            return solutions_in(&path).map(|files| Opening::Folder(path, files));
        }
        let (bytes, options) = (input::contents(&path, language)?, self.options.options());
        let readings = format::read_all(&bytes, &options);
        if !readings.iter().flatten().any(Submission::is_test_case)
            && let Some(code) = Submission::recognise(Some(&path), &bytes)
        {
            return Ok(Opening::Solution(code));
        }
        let readings = readings.map_err(input::fault_in(&path))?;
        options::tell_notes(&readings, language);
        let path = (*path != *input::STDIN).then_some(path);
        Ok(Opening::File(MazeSource { path, bytes: bytes.into(), options }, readings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening_of(code: &str) -> Opening {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("solution.js");
        std::fs::write(&file, code).unwrap();
        let args = PlayArgs { file: Some(file), ..PlayArgs::default() };
        args.read(Language::English).ok().unwrap()
    }

    #[test]
    fn a_solution_opens_as_one_unless_it_holds_a_test_case() {
        let code = "function solution(maps) {\n  const queue = [[0, 0, 1]];\n}\n";
        assert!(matches!(opening_of(code), Opening::Solution(_)));
        let with_test_case = format!("{code}solution([[1, 1], [0, 1]]);");
        assert!(matches!(opening_of(&with_test_case), Opening::File(..)));
    }
}
