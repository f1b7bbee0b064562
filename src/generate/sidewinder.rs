//! The sidewinder: dig a run to the right, then join a random room of it to the row above.

use super::{CarveState, CarvingGrid, SeededRng, StepKind, lattice};
use crate::maze::Cell;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let (rows, cols) = lattice::extent(grid.size());
    for row in 0..rows {
        let mut first = 0;
        for col in 0..cols {
            let room = lattice::room(row, col);
            let run = |from: u32| (from..=room.col).map(|col| Cell::new(room.row, col));
            grid.begin_step(StepKind::Extend, room);
            grid.set(run(room.col - u32::from(col > first)), CarveState::Waiting);

            // The top row has nothing above it, so it is one long run.
            if col + 1 == cols || (row > 0 && rng.one_in(2)) {
                let chosen = first + rng.below(col - first + 1);
                let way_up = (row > 0).then(|| Cell::new(room.row - 1, 2 * chosen));
                grid.begin_step(StepKind::CloseRun, way_up);
                grid.dig(run(2 * first).chain(way_up));
                first = col + 1;
            }
        }
    }
}
