//! Scatters small connected patches of a tile.

use crate::generate::SeededRng;
use crate::maze::{Cell, Draft, Grid, Tile};

/// Covers `count` of the cells that are `free`, or all if there are fewer. Each patch has up to six
/// cells, and one tile from `next_tile`.
pub(super) fn scatter(
    draft: &mut Draft,
    mut free: Grid<bool>,
    mut count: usize,
    rng: &mut SeededRng,
    next_tile: impl Fn(&mut SeededRng) -> Tile,
) {
    let size = free.size();
    let mut seeds: Vec<Cell> = size.cells().filter(|&cell| free[cell]).collect();
    let mut border = Vec::new();
    while count > 0
        && let Some(seed) = rng.take(&mut seeds)
    {
        let (tile, mut left) = (next_tile(rng), count.min(rng.within(2..7) as usize));
        border.clear();
        border.push(seed);
        while left > 0
            && let Some(cell) = rng.take(&mut border)
        {
            if std::mem::take(&mut free[cell]) {
                draft.set_ground(cell, tile);
                border.extend(size.neighbours(cell));
                (left, count) = (left - 1, count - 1);
            }
        }
    }
}
