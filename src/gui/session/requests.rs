//! Events by which one screen asks for another. `PlayRun` and `PlayMaze` are in `game.rs`.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use maze_escape::check::{Problem, Report};
use maze_escape::game::Design;
use maze_escape::lesson::{Lesson, Scene};
use maze_escape::maze::Maze;

use maze_escape::text::Phrase;
use maze_escape::watch::Recording;

use crate::files::solution::{Outcome, Submission};
use crate::gui::base::Pasted;

/// Shows this in the classroom.
#[derive(Event, Clone)]
pub enum Teach {
    /// The usual search of a maze.
    Search(Maze),
    /// The same, unless the classroom still has this maze, which is then shown as it was left.
    ResumeSearch(Maze),
    /// The searches that the classroom has now, on another maze.
    SwapMaze(Maze),
    Scene(Box<Scene>),
    /// A lesson, from the scene at this index.
    Lesson(Lesson, usize),
    /// How the maze of this design and seed is generated, step by step.
    Generation(Design, u64),
    /// A student's solution as it was recorded, beside the right search.
    Solution(Submission, Arc<Recording>),
    /// The maze on which a solution that cannot be recorded failed, with any likely mistake.
    Failure(Box<Report>),
}

/// Puts this maze in the editor, and shows it.
#[derive(Event)]
pub struct EditMaze(pub Maze);

/// Opens a maze, a lesson or a solution of the player's own.
#[derive(Event)]
pub struct OpenMaze(pub Pasted);

impl OpenMaze {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self(Pasted::File(path.into()))
    }
}

/// Shows a student's solution. Nothing is run until the student asks.
#[derive(Event, Clone)]
pub struct ShowSolution {
    pub submission: Submission,
    /// The problem and the verdict, if it has been checked already.
    pub checked: Option<(&'static Problem, Result<Outcome, Phrase>)>,
}

/// Rereads the solution that was shown last, and checks it.
#[derive(Event)]
pub struct RunSolutionAgain;

/// Offers to watch the solution that was shown last on this maze.
#[derive(Event)]
pub struct OfferMazeToSolution(pub Maze);

/// Records the solution that was shown last, and plays it in the classroom.
#[derive(Event)]
pub struct WatchSolution;

/// Shows a folder of solutions, to be marked when the teacher asks.
#[derive(Event)]
pub struct ShowFolder {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
}

/// Opens the mazes that are written in this solution's code.
#[derive(Event)]
pub struct OpenTestCases(pub String);
