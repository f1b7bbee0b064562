//! What is kept between runs of the program: settings, progress and games in progress.
//!
//! Each is a JSON file with a `version`. A [`SaveFolder`] replaces files atomically, and a
//! [`SaveWriter`] does the writing on a thread of its own.

mod error;
mod finishes;
mod folder;
mod game;
mod preferences;
mod progress;
mod writer;

pub use error::SaveError;
pub use folder::SaveFolder;
pub use game::{GameId, SavedGame};
pub use preferences::{Preferences, TextSize, Theme};
pub use progress::{BestRun, Progress};
pub use writer::{SaveEvent, SaveWriter, SavedData, UnfinishedWork};
