//! The backtracker: dig on at random, and at a dead end go back to the last room with a choice.

use super::lattice::{self, Passage};
use super::{Deed, Dice, Ground, Site};

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let mut room = lattice::any_room(site.size(), dice);
    site.begin(Deed::Begin, room);
    site.set([room], Ground::Waiting);
    let mut trail = Vec::new();

    loop {
        if let Some(way) = dice.pick_way(lattice::ways_to(site, room, Ground::Wall)) {
            let next = Passage::leaving(room, way);
            site.begin(Deed::DigOn, next.room);
            site.set([next.gap, next.room], Ground::Waiting);
            trail.push(way.opposite());
            room = next.room;
        } else if let Some(way_back) = trail.pop() {
            let back = Passage::leaving(room, way_back);
            site.begin(Deed::BackUp, back.room);
            site.dig([back.gap, room]);
            room = back.room;
        } else {
            site.begin(Deed::BackUp, None);
            return site.dig([room]);
        }
    }
}
