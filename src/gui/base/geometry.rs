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
    let [from, to] = [0, 1].map(|on| states[(along as usize + on).min(states.len() - 1)].cell());
    let share = along.fract();
    let eased = if from.manhattan(to) > 1 {
        share_of_slide(share)
    } else {
        share.lerp(share * share * (3.0 - 2.0 * share), 0.6)
    };
    cell_position(from).lerp(cell_position(to), eased)
}

/// How much of a slide's length is behind once `share` of its time is. It gathers speed to the end.
pub fn share_of_slide(share: f32) -> f32 {
    share.lerp(share * share, 0.75)
}
