//! Answers go to standard output, notes to standard error, and files are written whole or not at all.

use std::fmt::Display;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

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

/// Tells how far a long job has got: on a terminal in one line, and otherwise now and then.
pub fn progress(language: Language) -> impl FnMut(usize, usize) {
    let is_terminal = io::stderr().is_terminal();
    let (interval, mut told) =
        (Duration::from_millis(if is_terminal { 200 } else { 2000 }), Instant::now());
    let mut has_told = false;
    move |done, all| {
        if told.elapsed() >= interval || (has_told && done == all) {
            let line = language.say(&phrase!("progress", percent = 100 * done / all.max(1)));
            let _ = write!(
                io::stderr(),
                "{line}{}",
                if is_terminal && done < all { '\r' } else { '\n' }
            );
            (told, has_told) = (Instant::now(), true);
        }
    }
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// With no path, or `-`, prints it.
pub fn save_or_print(path: Option<&Path>, text: &str) -> Result<(), Failure> {
    path.filter(|&path| path != "-").map_or_else(|| print(text), |path| save(path, text))
}

/// Replaces the file at `path`, so that a reader sees the old contents or the new, never a part.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    let replace = || {
        // A device or a pipe cannot be replaced, and a link should go on pointing at its file.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, &contents);
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    replace().map_err(|error| Failure::writing(path, &error))
}
