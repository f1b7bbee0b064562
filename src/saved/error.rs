//! What can go wrong with a saved file. None of it stops the game.

use std::io;
use std::path::{Path, PathBuf};

use crate::phrase;
use crate::text::{Explain, Phrase, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The system names no folder for a user's data.
    NoFolder,
    /// A damaged file now has this name.
    SetAside(PathBuf),
    /// A later version of the program wrote this file, so it is neither read nor replaced.
    Newer(PathBuf),
    CannotRead(PathBuf, io::ErrorKind),
    /// Nothing can be written in this folder.
    CannotWrite(PathBuf, io::ErrorKind),
}

impl Explain for SaveError {
    fn explain(&self) -> Phrase {
        let name = |path: &Path| printable(&path.to_string_lossy(), 200);
        match self {
            Self::NoFolder => phrase!("saved-no-folder"),
            Self::SetAside(path) => phrase!("saved-set-aside", path = name(path)),
            Self::Newer(path) => phrase!("saved-newer", path = name(path)),
            Self::CannotRead(path, kind) => {
                phrase!("saved-cannot-read", path = name(path), cause = kind.explain())
            }
            Self::CannotWrite(path, kind) => {
                phrase!("saved-cannot-write", path = name(path), cause = kind.explain())
            }
        }
    }
}

impl Explain for io::ErrorKind {
    fn explain(&self) -> Phrase {
        match self {
            Self::NotFound => phrase!("io-not-found"),
            Self::PermissionDenied => phrase!("io-denied"),
            Self::IsADirectory => phrase!("io-folder"),
            Self::NotADirectory | Self::AlreadyExists => phrase!("io-not-folder"),
            Self::ReadOnlyFilesystem => phrase!("io-read-only"),
            Self::StorageFull | Self::QuotaExceeded | Self::FileTooLarge => phrase!("io-full"),
            other => phrase!("io-other", cause = other.to_string()),
        }
    }
}
