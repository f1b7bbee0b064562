//! Eller's: a row at a time, remembering only which rooms of that row are connected.

use super::sets::Sets;
use super::{Deed, Dice, Site, lattice};
use crate::maze::Cell;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let (rows, cols) = lattice::extent(site.size());
    let mut sets = Sets::new(cols);

    for row in 0..rows {
        let is_last = row + 1 == rows;
        site.begin(Deed::OpenRow, None);
        site.dig((0..cols).map(|col| lattice::room(row, col)));

        // The last row is the last chance to connect everything.
        for col in 1..cols {
            if (is_last || dice.one_in(2)) && sets.join([col - 1, col]) {
                let gap = Cell::new(2 * row, 2 * col - 1);
                site.begin(Deed::JoinAlong, gap);
                site.dig([gap]);
            }
        }
        if !is_last {
            sets = drop_down(site, row, sets, dice);
        }
    }
}

/// Digs down from at least one room of each set, and gives the sets of the next row.
fn drop_down(site: &mut Site, row: u32, mut sets: Sets, dice: &mut Dice) -> Sets {
    let cols = lattice::extent(site.size()).1;
    let mut members: Vec<(u32, u32)> = (0..cols).map(|col| (sets.find(col), col)).collect();
    members.sort_unstable();

    let mut below = Sets::new(cols);
    for set in members.chunk_by(|a, b| a.0 == b.0) {
        let (_, surely) = set[dice.below(set.len() as u32) as usize];
        for &(_, col) in set {
            if col == surely || dice.one_in(4) {
                let room = lattice::room(row + 1, col);
                site.begin(Deed::DropDown, room);
                site.dig([Cell::new(room.row - 1, room.col), room]);
                below.join([col, surely]);
            }
        }
    }
    below
}
