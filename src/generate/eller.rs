//! Eller's: a row at a time, remembering only which rooms of that row are connected.

use super::union_find::UnionFind;
use super::{CarvingGrid, SeededRng, StepKind, lattice};
use crate::maze::Cell;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let (rows, cols) = lattice::extent(grid.size());
    let mut sets = UnionFind::new(cols);

    for row in 0..rows {
        let is_last = row + 1 == rows;
        grid.begin_step(StepKind::OpenRow, None);
        grid.dig((0..cols).map(|col| lattice::room(row, col)));

        // The last row must join every set that is still apart.
        for col in 1..cols {
            if (is_last || rng.one_in(2)) && sets.join([col - 1, col]) {
                let gap = Cell::new(2 * row, 2 * col - 1);
                grid.begin_step(StepKind::JoinAlong, gap);
                grid.dig([gap]);
            }
        }
        if !is_last {
            sets = drop_down(grid, row, sets, rng);
        }
    }
}

/// Digs down from at least one room of each set, and gives the sets of the next row.
fn drop_down(
    grid: &mut CarvingGrid,
    row: u32,
    mut sets: UnionFind,
    rng: &mut SeededRng,
) -> UnionFind {
    let cols = lattice::extent(grid.size()).1;
    let mut members: Vec<(u32, u32)> = (0..cols).map(|col| (sets.find(col), col)).collect();
    members.sort_unstable();

    let mut below = UnionFind::new(cols);
    for set in members.chunk_by(|a, b| a.0 == b.0) {
        let (_, chosen) = set[rng.below(set.len() as u32) as usize];
        for &(_, col) in set {
            if col == chosen || rng.one_in(4) {
                let room = lattice::room(row + 1, col);
                grid.begin_step(StepKind::DropDown, room);
                grid.dig([Cell::new(room.row - 1, room.col), room]);
                below.join([col, chosen]);
            }
        }
    }
    below
}
