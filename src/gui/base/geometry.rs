//! Cells and directions as vectors. A position counts cells to the right and down.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Direction, State};

/// The position of the middle of `cell`. The middle of the top left cell is (0, 0).
pub fn cell_position(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, cell.row as f32)
}

/// One move in `direction`.
pub fn heading(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    Vec2::new(right as f32, down as f32)
}

/// The position `along` moves into `states`, eased within each move.
pub fn position_along(states: &[State], along: f32) -> Vec2 {
    let at = |index: usize| cell_position(states[index.min(states.len() - 1)].cell());
    let share = along.fract();
    let eased = share.lerp(share * share * (3.0 - 2.0 * share), 0.6);
    at(along as usize).lerp(at(along as usize + 1), eased)
}
