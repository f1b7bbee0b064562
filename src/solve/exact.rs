//! The exact rule: when k moves can end on the exit, without trying any walks.
//!
//! Colour the grid like a chessboard. Every move changes colour, so spare moves can only be used
//! up in pairs; and any pair can be used up by stepping aside and back. A maze with no exit may be
//! finished on either colour, so there any number can be used up.

use super::Obstacle;
use super::table::Table;
use crate::maze::{Cell, Maze, State};

/// The moves left to those exits that `k` moves can end on.
///
/// If none of those can be reached, all exits are used, so that the failure is reported as wrong
/// parity and not as being cut off.
pub(super) fn moves_left(maze: &Maze, k: usize) -> Table {
    let right_colour = |exit: &Cell| exit.manhattan(maze.start()) as usize % 2 == k % 2;
    let exits = || maze.exits().iter().copied();
    if exits().any(|exit| right_colour(&exit)) {
        let table = Table::to_cells(maze, exits().filter(right_colour));
        if table.get(maze.start_state()).is_some() {
            return table;
        }
    }
    Table::to_finish(maze)
}

/// Checks that a finish which is `needed` moves from `state` can be reached in exactly `left`.
pub(super) fn check(maze: &Maze, state: State, needed: usize, left: usize) -> Result<(), Obstacle> {
    if needed > left {
        Err(Obstacle::TooFar { needed, left })
    } else if (left - needed) % 2 == 1 && !maze.exits().is_empty() {
        Err(Obstacle::WrongParity { needed, left })
    } else if left > 0 && maze.moves(state).next().is_none() {
        Err(Obstacle::NoRoom)
    } else {
        Ok(())
    }
}
