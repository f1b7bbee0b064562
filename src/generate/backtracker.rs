//! The backtracker: dig on at random, and at a dead end go back to the last room with a choice.

use super::lattice::{self, Passage};
use super::{Deed, Dice, Ground, Site};

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let first = lattice::any_room(site.size(), dice);
    site.begin(Deed::Begin, first);
    site.set([first], Ground::Waiting);
    let mut trail = vec![Passage { gap: first, room: first }];

    while let Some(&last) = trail.last() {
        if let Some(next) = dice.pick(lattice::passages_to(site, last.room, Ground::Wall)) {
            site.begin(Deed::DigOn, next.room);
            site.set([next.gap, next.room], Ground::Waiting);
            trail.push(next);
        } else {
            trail.pop();
            site.begin(Deed::BackUp, trail.last().map(|before| before.room));
            site.dig([last.gap, last.room]);
        }
    }
}
