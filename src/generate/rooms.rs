//! Halls that do not touch, dug at random; then Kruskal's corridors connect everything.

use super::{Deed, Dice, Ground, Site, kruskal, lattice};
use crate::maze::Cell;

/// One hall is tried for every so many rooms of the lattice.
const ROOMS_TO_A_TRY: u32 = 5;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let (rows, cols) = lattice::extent(site.size());
    for _ in 0..(rows * cols).div_ceil(ROOMS_TO_A_TRY) {
        let (height, width) = (dice.within(2..4).min(rows), dice.within(2..5).min(cols));
        let corner = lattice::room(dice.below(rows - height + 1), dice.below(cols - width + 1));
        let hall = (0..2 * height - 1).flat_map(|down| {
            (0..2 * width - 1).map(move |right| Cell::new(corner.row + down, corner.col + right))
        });
        if hall.clone().all(|cell| site[cell] == Ground::Wall) {
            site.begin(Deed::Hall, None);
            site.dig(hall);
        }
    }
    kruskal::carve(site, dice);
}
