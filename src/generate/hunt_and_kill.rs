//! Hunt and kill: dig on at random, and at a dead end hunt from the top for a room not yet dug.

use super::{CarveState, CarvingGrid, SeededRng, StepKind, lattice};

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    // Every room before the one hunted is dug, so each hunt can go on where the last one stopped.
    for mut room in lattice::rooms(grid.size()) {
        if grid[room] != CarveState::Wall {
            continue;
        }
        let entrance = lattice::any_passage_to(grid, room, CarveState::Floor, rng);
        grid.begin_step(if entrance.is_some() { StepKind::Hunt } else { StepKind::Begin }, room);
        grid.dig(entrance.map(|passage| passage.gap).into_iter().chain([room]));

        while let Some(next) = lattice::any_passage_to(grid, room, CarveState::Wall, rng) {
            grid.begin_step(StepKind::DigOn, next.room);
            grid.dig([next.gap, next.room]);
            room = next.room;
        }
    }
}
