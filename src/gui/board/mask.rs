//! Hiding part of a board's maze: by fog, or because it is still being generated.

use bevy::prelude::*;
use maze_escape::game::SeenCells;
use maze_escape::maze::{Cell, Grid, Maze};

#[derive(Component, Default, PartialEq)]
pub enum Mask {
    #[default]
    None,
    /// Only what has been seen shows.
    Fog(SeenCells),
    /// The maze is still being made. These are its walls so far, and nothing stands in it yet.
    Unfinished(Grid<bool>),
}

impl Mask {
    /// Whether what stands on `cell` shows.
    pub fn shows(&self, cell: Cell) -> bool {
        match self {
            Self::None => true,
            Self::Fog(sight) => sight.has_seen(cell),
            Self::Unfinished(_) => false,
        }
    }

    /// Whether `cell` looks like a wall; `None` in the fog.
    pub fn is_wall(&self, maze: &Maze, cell: Cell) -> Option<bool> {
        match self {
            Self::Unfinished(walls) => Some(walls[cell]),
            _ => self.shows(cell).then(|| !maze.is_floor(cell)),
        }
    }
}
