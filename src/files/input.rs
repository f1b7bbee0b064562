//! Reads a file or standard input, within the limit on size.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use maze_escape::format::ReadError;
use maze_escape::lesson::Lesson;
use maze_escape::maze::limits;
use maze_escape::phrase;
use maze_escape::text::Language;

use super::{Failure, output, progress_line};

/// The file name that stands for standard input.
pub const STDIN: &str = "-";

/// The bytes at `path`, up to the limit on files.
pub fn contents(path: &Path, language: Language) -> Result<Vec<u8>, Failure> {
    let limit = limits::FILE_BYTES as u64;
    let too_large = || Failure::Refused(phrase!("limit-file", limit = limit >> 20));
    let unreadable = |error| Failure::reading(path, &error);

    // Somebody may be typing the maze, or another program may be making it.
    let _hidden = progress_line::hide();
    let source: Box<dyn Read> = if path == STDIN {
        if io::stdin().is_terminal() {
            output::tell(&phrase!("waiting-for-input"), language);
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().is_ok_and(|file| file.len() > limit) {
            return Err(too_large());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limits::FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Adds the name of the file to an error in reading its maze.
pub fn fault_in(path: &Path) -> impl Fn(ReadError) -> Failure {
    move |error| if path == STDIN { error.into() } else { Failure::within(path, &error) }
}

/// Notepad may add `.txt` to the name.
pub fn is_lesson(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.trim_end_matches(".txt").ends_with(".toml")
}

pub fn read_lesson(path: &Path, language: Language) -> Result<Lesson, Failure> {
    Lesson::read(&contents(path, language)?).map_err(|error| Failure::within(path, &error))
}
