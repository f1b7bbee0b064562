//! Prim's: keep a list of the rooms that border the maze, and attach a random one of them.

use super::{CarveState, CarvingGrid, SeededRng, StepKind, lattice};

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let mut border = vec![lattice::any_room(grid.size(), rng)];

    while let Some(room) = rng.take(&mut border) {
        let entrance = lattice::any_passage_to(grid, room, CarveState::Floor, rng);
        grid.begin_step(if entrance.is_some() { StepKind::Attach } else { StepKind::Begin }, room);
        grid.dig(entrance.map(|passage| passage.gap).into_iter().chain([room]));

        for beside in lattice::passages(grid.size(), room) {
            if grid[beside.room] == CarveState::Wall {
                grid.set([beside.room], CarveState::Waiting);
                border.push(beside.room);
            }
        }
    }
}
