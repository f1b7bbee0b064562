//! The backtracker: dig on at random, and at a dead end go back to the last room with a choice.

use super::Dice;
use crate::maze::{Cell, Direction, Grid};

/// Joins every room of a solid lattice to every other by exactly one way.
pub(super) fn carve(walls: &mut Grid<bool>, dice: &mut Dice) {
    let size = walls.size();
    let first =
        Cell::new(2 * dice.below(size.rows().div_ceil(2)), 2 * dice.below(size.cols().div_ceil(2)));
    walls[first] = false;
    let mut trail = vec![first];

    while let Some(&room) = trail.last() {
        let undug = Direction::ALL.into_iter().filter_map(|direction| {
            let gap = size.neighbour(room, direction)?;
            let next = size.neighbour(gap, direction)?;
            walls[next].then_some((gap, next))
        });
        if let Some((gap, next)) = dice.pick(undug) {
            walls[gap] = false;
            walls[next] = false;
            trail.push(next);
        } else {
            trail.pop();
        }
    }
}
