//! What is kept between runs of the program: settings, progress and games in progress.
//!
//! Each is a JSON file with a `version`. A [`Folder`] reads and writes them so that nothing is
//! ever lost, and a [`Scribe`] does the writing on a thread of its own.

mod folder;
mod game;
mod preferences;
mod progress;
mod scribe;
mod trouble;

pub use folder::Folder;
pub use game::{GameId, SavedGame};
pub use preferences::{Preferences, TextSize, Theme};
pub use progress::{Best, Progress};
pub use scribe::{Contents, News, Scribe};
pub use trouble::Trouble;
