//! Prim's: keep a list of the rooms that border the maze, and attach a random one of them.

use super::{Deed, Dice, Ground, Site, lattice};

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let mut border = vec![lattice::any_room(site.size(), dice)];

    while let Some(room) = dice.take(&mut border) {
        let way_in = lattice::any_passage_to(site, room, Ground::Floor, dice);
        site.begin(if way_in.is_some() { Deed::Attach } else { Deed::Begin }, room);
        site.dig(way_in.map(|passage| passage.gap).into_iter().chain([room]));

        for beside in lattice::passages(site.size(), room) {
            if site[beside.room] == Ground::Wall {
                site.set([beside.room], Ground::Waiting);
                border.push(beside.room);
            }
        }
    }
}
