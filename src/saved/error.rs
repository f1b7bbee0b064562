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
    /// Another window had saved a different drawing, which now has this name.
    OtherDrawing(PathBuf),
    /// A later version of the program wrote this file, so it is neither read nor replaced.
    Newer(PathBuf),
    CannotRead(PathBuf, Phrase),
    /// Nothing can be written in this folder.
    CannotWrite(PathBuf, Phrase),
}

impl Explain for SaveError {
    fn explain(&self) -> Phrase {
        let name = |path: &Path| printable(&path.to_string_lossy(), 200);
        match self {
            Self::NoFolder => phrase!("saved-no-folder"),
            Self::SetAside(path) => phrase!("saved-set-aside", path = name(path)),
            Self::OtherDrawing(path) => phrase!("saved-other-drawing", path = name(path)),
            Self::Newer(path) => phrase!("saved-newer", path = name(path)),
            Self::CannotRead(path, cause) => {
                phrase!("saved-cannot-read", path = name(path), cause = cause.clone())
            }
            Self::CannotWrite(path, cause) => {
                phrase!("saved-cannot-write", path = name(path), cause = cause.clone())
            }
        }
    }
}

/// The usual causes are translated. Any other is given in the words of the system.
impl Explain for io::Error {
    fn explain(&self) -> Phrase {
        use io::ErrorKind::*;
        match self.kind() {
            NotFound => phrase!("io-not-found"),
            PermissionDenied => phrase!("io-denied"),
            IsADirectory => phrase!("io-folder"),
            NotADirectory | AlreadyExists => phrase!("io-not-folder"),
            ReadOnlyFilesystem => phrase!("io-read-only"),
            StorageFull | QuotaExceeded | FileTooLarge => phrase!("io-full"),
            _ => phrase!("io-other", cause = self.to_string()),
        }
    }
}
