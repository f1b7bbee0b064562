//! Adds switches, ice, digs and mud to a finished plain maze, so that each changes its best route.
//!
//! Each kind has a file that builds it where it is likely to matter. `effect.rs` then checks with
//! the solver that all of them do, and the caller tries another maze if one does not.

mod detour;
mod digs;
mod effect;
mod gates;
mod ice;
mod mud;
mod patches;
mod zones;

use super::SeededRng;
use crate::maze::{Cell, Maze, State};
use crate::solve::Solver;

/// The tiles that a maze is to have. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TileOptions {
    /// A share of the floor.
    pub mud: f64,
    /// A share of the floor.
    pub ice: f64,
    pub digs: usize,
    pub switches: usize,
}

impl TileOptions {
    pub(super) fn are_plain(self) -> bool {
        self == Self::default()
    }

    /// The maze with its tiles, and a score that is higher for a harder one. `None` if there is no
    /// room for them, or one of them makes no difference.
    pub(super) fn add_to(self, mut maze: Maze, rng: &mut SeededRng) -> Option<(Maze, usize)> {
        // Rinks and digs must not lead around a gate, so gates come first. Mud comes last, because
        // it changes only what a route costs.
        if self.switches > 0 {
            maze = gates::add(&maze, self.switches, rng)?;
        }
        if self.ice > 0.0 {
            maze = ice::add(&maze, self.ice, rng)?;
        }
        if self.digs > 0 {
            maze = digs::add(&maze, self.digs, rng)?;
        }
        if self.mud > 0.0 {
            maze = mud::add(&maze, self.mud, rng)?;
        }
        let score = effect::score(&maze, self)?;
        Some((maze, score))
    }
}

/// The states of the best route, both ends included.
fn best_route(maze: &Maze) -> Option<Vec<State>> {
    maze.follow(&Solver::new(maze).route().ok()?).ok()
}

fn least_cost(maze: &Maze) -> Option<usize> {
    Solver::new(maze).cost_left(maze.start_state())
}

/// How many cells make `share` of the floor, rounded up.
fn share_of_floor(maze: &Maze, share: f64) -> usize {
    (maze.floor_count() as f64 * share).ceil() as usize
}

fn open_neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    maze.size().neighbours(cell).filter(|&next| maze.is_floor(next))
}
