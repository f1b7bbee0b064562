//! What the command line hands to the window to show first.

#![cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window reads it"))]

use std::path::PathBuf;
use std::sync::Arc;

use maze_escape::check::{Problem, Report};
use maze_escape::format::{Options, Reading};
use maze_escape::lesson::{Lesson, Scene};

use super::Failure;
use super::solution::Submission;

/// Reads the files named on the command line. That may be slow, so the window runs it as a task.
pub type ReadOpening = Box<dyn FnOnce() -> Result<Opening, Failure> + Send>;

pub enum Opening {
    Menu,
    /// What a file holds: one maze to play at once, or several to choose from.
    File(MazeSource, Vec<Reading>),
    Lessons,
    Lesson(Lesson),
    Search(Box<Scene>),
    /// A solution that has not been run.
    Solution(Submission),
    /// A folder, and the solutions in it.
    Folder(PathBuf, Vec<PathBuf>),
    /// A solution that `check` has found wrong.
    Checked(Submission, &'static Problem, Box<Report>),
    /// What `check` found wrong with a command.
    Failure(Box<Report>),
}

/// Bytes that may hold mazes, and how to read them.
#[derive(Clone, Default)]
pub struct MazeSource {
    /// `None` for what was pasted.
    pub path: Option<PathBuf>,
    pub bytes: Arc<[u8]>,
    pub options: Options,
}
