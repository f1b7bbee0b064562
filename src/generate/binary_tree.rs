//! The binary tree: from each room, dig either up or left.

use super::{Deed, Dice, Site, lattice};
use crate::maze::Direction;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    for room in lattice::rooms(size) {
        let ways = [Direction::Left, Direction::Up].map(|way| lattice::passage(size, room, way));
        let gap = dice.pick(ways.into_iter().flatten()).map(|passage| passage.gap);
        site.begin(Deed::Toss, room);
        site.dig(gap.into_iter().chain([room]));
    }
}
