//! Where the command line hands over to the window, if this build has one.

use std::path::PathBuf;
use std::sync::Arc;

use maze_escape::format::{Options, Reading};
use maze_escape::lesson::{Lesson, Scene};

use crate::files::Failure;

/// Bytes that may hold mazes, and how to read them.
#[derive(Clone, Default)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub struct Source {
    /// `None` for what was pasted.
    pub path: Option<PathBuf>,
    pub bytes: Arc<[u8]>,
    pub options: Options,
}

/// What the window shows first.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub enum Opening {
    Menu,
    /// What a file holds: one maze to play at once, or several to choose from.
    File(Source, Vec<Reading>),
    Lessons,
    Lesson(Lesson),
    Search(Box<Scene>),
}

/// `record` is where to keep the review of the walk.
#[cfg(feature = "gui")]
pub fn open(opening: Opening, record: Option<PathBuf>) -> Result<(), Failure> {
    crate::gui::run(opening, record, super::usage::chosen_language())
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Opening, _: Option<PathBuf>) -> Result<(), Failure> {
    Err(Failure::Refused(maze_escape::phrase!("built-without-window")))
}
