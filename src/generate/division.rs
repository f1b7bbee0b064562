//! Division: begin with an open floor, and halve it again and again by a wall with one gap.

use std::ops::Range;

use super::{CarveState, CarvingGrid, SeededRng, StepKind, lattice};
use crate::maze::Cell;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let (rows, cols) = lattice::extent(grid.size());
    grid.begin_step(StepKind::Clear, None);
    grid.dig(
        cells(&(0..rows)).flat_map(|row| cells(&(0..cols)).map(move |col| Cell::new(row, col))),
    );

    let mut undivided = vec![(0..rows, 0..cols)];
    while let Some((rows, cols)) = undivided.pop() {
        if rows.len() == 1 || cols.len() == 1 {
            continue;
        }
        // The wall cuts the longer side, and runs the length of the other.
        let cuts_rows = rows.len() > cols.len() || (rows.len() == cols.len() && rng.one_in(2));
        let (cut, kept) = if cuts_rows { (rows, cols) } else { (cols, rows) };
        let split = rng.within(cut.start + 1..cut.end);
        let on_wall = |place: u32| match cuts_rows {
            true => Cell::new(2 * split - 1, place),
            false => Cell::new(place, 2 * split - 1),
        };
        let gap = on_wall(2 * rng.within(kept.clone()));
        grid.begin_step(StepKind::Divide, gap);
        grid.set(cells(&kept).map(on_wall).filter(|&cell| cell != gap), CarveState::Wall);

        for half in [split..cut.end, cut.start..split] {
            undivided.push(if cuts_rows { (half, kept.clone()) } else { (kept.clone(), half) });
        }
    }
}

/// The lines of cells that these lines of rooms take up.
fn cells(rooms: &Range<u32>) -> Range<u32> {
    2 * rooms.start..2 * rooms.end - 1
}
