//! Where the command line hands over to the window, if this build has one.

use std::path::PathBuf;

use maze_escape::game::Run;
use maze_escape::lesson::{Lesson, Scene};

use super::Failure;

/// What the window shows first.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]
pub enum Opening {
    Menu,
    Run(Run),
    Lessons,
    Lesson(Lesson),
    Search(Scene),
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
