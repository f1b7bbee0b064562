//! The sidewinder: dig a run to the right, then join a random room of it to the row above.

use super::{Deed, Dice, Ground, Site, lattice};
use crate::maze::Cell;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let (rows, cols) = lattice::extent(site.size());
    for row in 0..rows {
        let mut first = 0;
        for col in 0..cols {
            let room = lattice::room(row, col);
            let run = |from: u32| (from..=room.col).map(|col| Cell::new(room.row, col));
            site.begin(Deed::Extend, room);
            site.set(run(room.col - u32::from(col > first)), Ground::Waiting);

            // The top row has nothing above it, so it is one long run.
            if col + 1 == cols || (row > 0 && dice.one_in(2)) {
                let chosen = first + dice.below(col - first + 1);
                let way_up = (row > 0).then(|| Cell::new(room.row - 1, 2 * chosen));
                site.begin(Deed::CloseRun, way_up);
                site.dig(run(2 * first).chain(way_up));
                first = col + 1;
            }
        }
    }
}
