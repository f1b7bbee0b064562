//! Answers go to standard output, notes to standard error, and files are written whole or not at all.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};
use serde::Serialize;

use super::Failure;

/// Prints `text` as it is.
pub fn print(text: impl Display) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = write!(stdout, "{text}").and_then(|()| stdout.flush());
    written.map_err(|error| Failure::writing(Path::new("stdout"), &error))
}

/// One line of JSON.
pub fn json_line(value: &impl Serialize) -> Result<String, Failure> {
    let line = serde_json::to_string(value).map(|line| line + "\n");
    line.map_err(|error| Failure::Refused(phrase!("io-other", cause = error.to_string())))
}

/// Prints a line to standard error. If even that fails, there is nobody left to tell.
pub fn tell(phrase: &Phrase, language: Language) {
    let _ = writeln!(io::stderr(), "{}", language.say(phrase));
}

/// Replaces the file at `path`, so that a reader sees the old contents or the new, never a part.
pub fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let replace = || {
        // A device or a pipe cannot be replaced, and a link should go on pointing at its file.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, text);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    replace().map_err(|error| Failure::writing(path, &error))
}
