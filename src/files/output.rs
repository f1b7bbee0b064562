//! Answers go to standard output, notes to standard error, and files are written whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};
use serde::Serialize;
use tempfile::NamedTempFile;

use super::{Failure, progress_line};

/// Prints `text` as it is.
pub fn print(text: impl Display) -> Result<(), Failure> {
    stream(|out| write!(out, "{text}"))
}

/// Prints what `write` writes as it comes, so that a long answer is never held whole.
pub fn stream(
    write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<(), Failure> {
    let _hidden = progress_line::hide_for_output();
    let mut stdout = BufWriter::new(io::stdout().lock());
    let written = write(&mut stdout).and_then(|()| stdout.flush());
    written.map_err(|error| Failure::writing(Path::new("stdout"), &error))
}

/// One line of JSON.
pub fn json_line(value: &impl Serialize) -> Result<String, Failure> {
    let line = serde_json::to_string(value).map(|line| line + "\n");
    line.map_err(|error| Failure::Refused(phrase!("io-other", cause = error.to_string())))
}

/// Prints a line to standard error. If even that fails, there is nobody left to tell.
pub fn tell(phrase: &Phrase, language: Language) {
    let _hidden = progress_line::hide();
    let _ = writeln!(io::stderr(), "{}", language.say(phrase));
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
        // A device or a pipe cannot be replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            let _hidden = progress_line::hide();
            return fs::write(path, &contents);
        }
        let target = behind_links(path)?;
        let mut draft = draft_of(&target)?;
        draft.write_all(contents.as_ref())?;
        draft.as_file().sync_all()?;
        // On Windows, `persist` cannot reach a path of over 260 characters, and `rename` can.
        fs::rename(draft.into_temp_path(), target)
    };
    replace().map_err(|error| Failure::writing(path, &error))
}

/// Fails as [`save`] would for a missing or read-only folder. Call it before long work.
pub fn check_can_save(path: &Path) -> Result<(), Failure> {
    let check = || match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => draft_of(&behind_links(path)?).map(drop),
    };
    check().map_err(|error| Failure::writing(path, &error))
}

/// The file that `path` leads to, which need not exist. A link should go on pointing at it.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    /// As many links in a row as Linux follows.
    const MAX_LINKS: usize = 40;
    let mut target = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target.pop();
        target.push(next);
    }
    fs::canonicalize(path)
}

/// An empty file beside `target`, with its permissions and owner. Its name is short, since the
/// target's may be as long as a name can be.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    // A file that `tempfile` opens itself is private to its owner.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(target) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can change the owner. For anyone else a failure here is harmless.
            let _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
