//! The folder of saved files.
//!
//! A file is replaced whole or not at all, and only by someone who holds the folder's lock and has
//! just read it. So a crash leaves the old contents or the new, and two windows can add to one file.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SaveError;
use crate::format;
use crate::text::Explain;

/// The version of every file. Raise it when an older program would lose something by rewriting
/// one, and add fixtures of the new version to the tests.
const VERSION: u64 = 2;

#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// What reading a file found.
enum FileState<T> {
    Missing,
    Valid(T),
    Damaged,
}

impl SaveFolder {
    /// The lesson that the teacher is building. It is an ordinary lesson file.
    pub fn own_lesson(&self) -> PathBuf {
        self.0.join("my-lesson.toml")
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder that `MAZE_ESCAPE_HOME` names, or else one in the system's folder for user data.
    pub fn locate() -> Option<Self> {
        if let Some(path) = std::env::var_os("MAZE_ESCAPE_HOME")
            && !path.is_empty()
        {
            return Some(Self::at(path));
        }
        let system = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self(system.data_dir().join("maze-escape")))
    }

    /// The names of the files here.
    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// What the file holds, if it is there and can be read.
    pub(super) fn load<T: DeserializeOwned>(
        &self,
        name: &str,
        errors: &mut Vec<SaveError>,
    ) -> Option<T> {
        let loaded = read(&self.path(name)).and_then(|found| match found {
            FileState::Missing => Ok(None),
            FileState::Valid(contents) => Ok(Some(contents)),
            FileState::Damaged => {
                self.lock().and_then(|_lock| self.read_or_set_aside(name, errors))
            }
        });
        loaded.map_err(|error| errors.push(error)).ok()?
    }

    /// Under the lock, replaces the file's contents with the result of `change`, and returns it.
    pub(super) fn update<Old: DeserializeOwned, T: Serialize>(
        &self,
        name: &str,
        errors: &mut Vec<SaveError>,
        change: impl FnOnce(Option<Old>) -> T,
    ) -> Result<T, SaveError> {
        let _lock = self.lock()?;
        let contents = change(self.read_or_set_aside(name, errors)?);
        let versioned = Versioned { version: VERSION, contents };
        let write = || -> io::Result<()> {
            let mut file = BufWriter::new(AtomicWriteFile::open(self.path(name))?);
            serde_json::to_writer_pretty(&mut file, &versioned)?;
            file.into_inner()?.commit()
        };
        write().map_err(|error| self.cannot_write(&error))?;
        Ok(versioned.contents)
    }

    /// Under the lock, removes the files for which `is_obsolete` holds. Failures are ignored.
    pub(super) fn remove_files(&self, is_obsolete: impl Fn(&str) -> bool) {
        let obsolete: Vec<_> = self.names().filter(|name| is_obsolete(name)).collect();
        if !obsolete.is_empty()
            && let Ok(_lock) = self.lock()
        {
            obsolete.iter().for_each(|name| drop(fs::remove_file(self.path(name))));
        }
    }

    /// Takes the folder's lock. It is released when the file is dropped or the program dies.
    pub fn lock(&self) -> Result<File, SaveError> {
        let open = || File::options().create(true).append(true).read(true).open(self.path("lock"));
        let file = fs::create_dir_all(&self.0).and_then(|()| open());
        let file = file.map_err(|error| self.cannot_write(&error))?;
        // Some network drives have no locks. Saving without one is better than not saving.
        let _ = file.lock();
        Ok(file)
    }

    fn read_or_set_aside<T: DeserializeOwned>(
        &self,
        name: &str,
        errors: &mut Vec<SaveError>,
    ) -> Result<Option<T>, SaveError> {
        match read(&self.path(name))? {
            FileState::Missing => Ok(None),
            FileState::Valid(contents) => Ok(Some(contents)),
            FileState::Damaged => {
                let mut names =
                    (1_u64..).map(|number| self.path(&format!("{name}.damaged-{number}")));
                let aside = names.find(|path| !path.exists()).unwrap_or_default();
                fs::rename(self.path(name), &aside).map_err(|error| self.cannot_write(&error))?;
                errors.push(SaveError::SetAside(aside));
                Ok(None)
            }
        }
    }

    fn cannot_write(&self, error: &io::Error) -> SaveError {
        SaveError::CannotWrite(self.0.clone(), error.explain())
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<FileState<T>, SaveError> {
    use io::ErrorKind::{NotADirectory, NotFound};
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }

    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
            return Ok(FileState::Missing);
        }
        Err(error) => return Err(SaveError::CannotRead(path.into(), error.explain())),
    };
    let parse = |json: &[u8]| match serde_json::from_slice(json) {
        Ok(Head { version }) if version > VERSION => Some(Err(SaveError::Newer(path.into()))),
        Ok(_) => {
            Some(Ok(serde_json::from_slice(json).map_or(FileState::Damaged, FileState::Valid)))
        }
        Err(_) => None,
    };
    // An editor may have saved it in an encoding of its own.
    let decoded = || parse(format::decode(&bytes).ok()?.as_bytes());
    parse(&bytes).or_else(decoded).unwrap_or(Ok(FileState::Damaged))
}
