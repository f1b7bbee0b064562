//! Kruskal's: try the walls in random order, and open each whose two sides are not yet connected.

use super::sets::Sets;
use super::{Deed, Dice, Ground, Site, lattice};
use crate::maze::{Cell, Direction};

/// Whatever is dug already stays, and counts as connected.
pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    let (rows, cols) = lattice::extent(size);
    let mut sets = Sets::new(rows * cols);
    let mut join_across = |gap: Cell| {
        let (down, right) = (gap.row % 2, gap.col % 2);
        let before = Cell::new(gap.row - down, gap.col - right);
        let after = Cell::new(gap.row + down, gap.col + right);
        sets.join(lattice::number(size, before), lattice::number(size, after))
    };
    site.begin(Deed::OpenRooms, None);
    site.dig(lattice::rooms(size));

    let mut untried = Vec::new();
    for room in lattice::rooms(size) {
        let onward = [Direction::Down, Direction::Right];
        for passage in onward.into_iter().filter_map(|way| lattice::passage(size, room, way)) {
            if site[passage.gap] == Ground::Wall {
                untried.push(passage.gap);
            } else {
                join_across(passage.gap);
            }
        }
    }
    while let Some(gap) = dice.take(&mut untried) {
        if join_across(gap) {
            site.begin(Deed::Join, gap);
            site.dig([gap]);
        } else {
            site.begin(Deed::Keep, gap);
        }
    }
}
