//! Events by which one screen asks for another. `PlayRun` and `PlayMaze` are in `game.rs`.

use bevy::prelude::*;
use maze_escape::game::Design;
use maze_escape::lesson::{Lesson, Scene};
use maze_escape::maze::Maze;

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
}

/// Puts this maze in the editor, and shows it.
#[derive(Event)]
pub struct EditMaze(pub Maze);

/// Opens a maze or a lesson of the player's own.
#[derive(Event)]
pub struct OpenMaze(pub Pasted);

impl OpenMaze {
    pub fn file(path: impl Into<std::path::PathBuf>) -> Self {
        Self(Pasted::File(path.into()))
    }
}
