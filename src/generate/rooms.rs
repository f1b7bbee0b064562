//! Halls that do not touch, dug at random; then Kruskal's corridors connect everything.

use super::{CarveState, CarvingGrid, SeededRng, StepKind, kruskal, lattice};
use crate::maze::Cell;

/// One hall is tried for every so many rooms of the lattice.
const ROOMS_PER_TRY: u32 = 5;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let (rows, cols) = lattice::extent(grid.size());
    for _ in 0..(rows * cols).div_ceil(ROOMS_PER_TRY) {
        let (height, width) = (rng.within(2..4).min(rows), rng.within(2..5).min(cols));
        let corner = lattice::room(rng.below(rows - height + 1), rng.below(cols - width + 1));
        let hall = (0..2 * height - 1).flat_map(|down| {
            (0..2 * width - 1).map(move |right| Cell::new(corner.row + down, corner.col + right))
        });
        if hall.clone().all(|cell| grid[cell] == CarveState::Wall) {
            grid.begin_step(StepKind::Hall, None);
            grid.dig(hall);
        }
    }
    kruskal::carve(grid, rng);
}
