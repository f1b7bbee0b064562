//! Hunt and kill: dig on at random, and at a dead end hunt from the top for a room not yet dug.

use super::{Deed, Dice, Ground, Site, lattice};

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    // Every room before the one hunted is dug, so each hunt can go on where the last one stopped.
    for mut room in lattice::rooms(site.size()) {
        if site[room] != Ground::Wall {
            continue;
        }
        let way_in = lattice::any_passage_to(site, room, Ground::Floor, dice);
        site.begin(if way_in.is_some() { Deed::Hunt } else { Deed::Begin }, room);
        site.dig(way_in.map(|passage| passage.gap).into_iter().chain([room]));

        while let Some(next) = lattice::any_passage_to(site, room, Ground::Wall, dice) {
            site.begin(Deed::DigOn, next.room);
            site.dig([next.gap, next.room]);
            room = next.room;
        }
    }
}
