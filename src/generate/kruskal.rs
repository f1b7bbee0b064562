//! Kruskal's: try the walls in random order, and open each whose two sides are not yet connected.

use super::sets::Sets;
use super::{Deed, Dice, Ground, Site, lattice};
use crate::maze::{Cell, Direction};

/// So many walls have their rooms fetched from memory together.
const BATCH: usize = 256;

/// Whatever is dug already stays, and counts as connected.
pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    let (rows, cols) = lattice::extent(size);
    let mut sets = Sets::new(rows * cols);
    let rooms_beside = |gap: Cell| {
        let (down, right) = (gap.row % 2, gap.col % 2);
        let before = Cell::new(gap.row - down, gap.col - right);
        [before, Cell::new(gap.row + down, gap.col + right)].map(|it| lattice::number(size, it))
    };
    site.begin(Deed::OpenRooms, None);
    site.dig(lattice::rooms(size));

    // Shuffling waits for memory more than anything, so rows and columns are kept small.
    let mut untried: Vec<(u16, u16)> = Vec::with_capacity(size.area() / 2);
    lattice::rooms(size).for_each(|room| {
        for way in [Direction::Down, Direction::Right] {
            match lattice::passage(size, room, way).map(|passage| passage.gap) {
                Some(gap) if site[gap] == Ground::Wall => {
                    untried.push((gap.row as u16, gap.col as u16))
                }
                Some(gap) => drop(sets.join(rooms_beside(gap))),
                None => {}
            }
        }
    });
    dice.shuffle(&mut untried);

    for batch in untried.rchunks(BATCH) {
        let gaps = batch.iter().rev().map(|&(row, col)| Cell::new(row.into(), col.into()));
        sets.fetch(gaps.clone().flat_map(rooms_beside));
        for gap in gaps {
            if sets.join(rooms_beside(gap)) {
                site.begin(Deed::Join, gap);
                site.dig([gap]);
            } else {
                site.begin(Deed::Keep, gap);
            }
        }
    }
}
