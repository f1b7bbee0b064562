//! Why a command stopped.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use maze_escape::phrase;
use maze_escape::text::{Explain, Language, Phrase, printable};

use super::output;

#[derive(Clone, Debug)]
pub enum Failure {
    /// Something that the user must put right.
    Refused(Phrase),
    /// A mistake in the arguments that shows only once a file has been read.
    Usage(Phrase),
    /// Whoever was reading the output has stopped, which is no error.
    ClosedPipe,
    /// The answer is that something failed, and it has been printed.
    AlreadyTold,
    /// By Ctrl+C.
    Interrupted,
}

impl Failure {
    /// The exit status after a refusal.
    pub const STATUS: u8 = 1;
    /// What a shell gives for Ctrl+C.
    pub const INTERRUPTED_STATUS: u8 = 130;

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        Self::Refused(phrase!("cannot-read", path = name(path), cause = error.explain()))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Refused(phrase!("cannot-write", path = name(path), cause = error.explain())),
        }
    }

    /// A fault in what the file at `path` holds.
    pub fn within(path: &Path, error: &impl Explain) -> Self {
        Self::in_file(path, error.explain())
    }

    /// As [`Self::within`], for a cause that is already in words.
    pub fn in_file(path: &Path, cause: Phrase) -> Self {
        Self::Refused(phrase!("in-file", path = name(path), cause = cause))
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self, language: Language) -> ExitCode {
        let status = match self {
            Self::ClosedPipe => 0,
            Self::Refused(_) | Self::AlreadyTold => Self::STATUS,
            Self::Usage(_) => 2,
            Self::Interrupted => Self::INTERRUPTED_STATUS,
        };
        if let Some(cause) = self.into_cause() {
            output::tell(&phrase!("error", cause = cause), language);
        }
        status.into()
    }

    /// The cause, for the window, where no failure is a silent one.
    #[cfg(feature = "gui")]
    pub fn into_phrase(self) -> Phrase {
        self.into_cause().unwrap_or(phrase!("task-cancelled"))
    }

    pub fn into_cause(self) -> Option<Phrase> {
        match self {
            Self::Refused(cause) | Self::Usage(cause) => Some(cause),
            Self::ClosedPipe | Self::AlreadyTold | Self::Interrupted => None,
        }
    }
}

impl<E: Explain> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Refused(error.explain())
    }
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy(), 300)
}
