//! The binary tree: from each room, dig either up or left.

use super::{CarvingGrid, SeededRng, StepKind, lattice};
use crate::maze::Direction;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let size = grid.size();
    for room in lattice::rooms(size) {
        let directions = [Direction::Left, Direction::Up]
            .map(|direction| lattice::passage(size, room, direction));
        let gap = rng.pick(directions.into_iter().flatten()).map(|passage| passage.gap);
        grid.begin_step(StepKind::UpOrLeft, room);
        grid.dig(gap.into_iter().chain([room]));
    }
}
