//! Kruskal's: try the walls in random order, and open each whose two sides are not yet connected.

use super::union_find::UnionFind;
use super::{CarveState, CarvingGrid, SeededRng, StepKind, lattice};
use crate::maze::{Cell, Direction};

/// How many walls have their rooms prefetched from memory together.
const BATCH: usize = 256;

/// Whatever is dug already stays, and counts as connected.
pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let size = grid.size();
    let (rows, cols) = lattice::extent(size);
    let mut sets = UnionFind::new(rows * cols);
    let rooms_beside = |gap: Cell| {
        let (down, right) = (gap.row % 2, gap.col % 2);
        let before = Cell::new(gap.row - down, gap.col - right);
        [before, Cell::new(gap.row + down, gap.col + right)].map(|it| lattice::number(size, it))
    };
    grid.begin_step(StepKind::OpenRooms, None);
    grid.dig(lattice::rooms(size));

    // Shuffling is limited by memory access, so the cells are stored as two `u16`s.
    let mut untried: Vec<(u16, u16)> = Vec::with_capacity(size.area() / 2);
    lattice::rooms(size).for_each(|room| {
        for direction in [Direction::Down, Direction::Right] {
            match lattice::passage(size, room, direction).map(|passage| passage.gap) {
                Some(gap) if grid[gap] == CarveState::Wall => {
                    untried.push((gap.row as u16, gap.col as u16))
                }
                Some(gap) => drop(sets.join(rooms_beside(gap))),
                None => {}
            }
        }
    });
    rng.shuffle(&mut untried);

    for batch in untried.rchunks(BATCH) {
        let gaps = batch.iter().rev().map(|&(row, col)| Cell::new(row.into(), col.into()));
        sets.prefetch(gaps.clone().flat_map(rooms_beside));
        for gap in gaps {
            if sets.join(rooms_beside(gap)) {
                grid.begin_step(StepKind::Join, gap);
                grid.dig([gap]);
            } else {
                grid.begin_step(StepKind::Keep, gap);
            }
        }
    }
}
