//! The backtracker: dig on at random, and at a dead end go back to the last room with a choice.

use super::lattice::{self, Passage};
use super::{Deed, Dice, Ground, Site};
use crate::maze::{Cell, Ways};

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let mut room = lattice::any_room(site.size(), dice);
    let (mut is_new, strides, mut at) = new_rooms(site, room);
    site.begin(Deed::Begin, room);
    site.set([room], Ground::Waiting);
    let mut trail = Vec::new();
    // Only someone who watches needs to see the trail apart from what is finished.
    let is_watched = site.is_watched();
    let on_trail = if is_watched { Ground::Waiting } else { Ground::Floor };

    loop {
        is_new[at] = false;
        let ways = Ways::such_that(|way| is_new[at.wrapping_add_signed(strides[way as usize])]);
        if let Some(way) = dice.pick_way(ways) {
            let next = Passage::leaving(room, way);
            site.begin(Deed::DigOn, next.room);
            site.set([next.gap, next.room], on_trail);
            trail.push(way.opposite());
            (room, at) = (next.room, at.wrapping_add_signed(strides[way as usize]));
        } else if let Some(way) = trail.pop() {
            let back = Passage::leaving(room, way);
            site.begin(Deed::BackUp, back.room);
            if is_watched {
                site.dig([back.gap, room]);
            }
            (room, at) = (back.room, at.wrapping_add_signed(strides[way as usize]));
        } else {
            site.begin(Deed::BackUp, None);
            return site.dig([room]);
        }
    }
}

/// A flag for each room, inside a border that spares looking for the edge. Then what each direction
/// adds to a place among them, and the place of `first`.
fn new_rooms(site: &Site, first: Cell) -> (Vec<bool>, [isize; 4], usize) {
    let (rows, cols) = lattice::extent(site.size());
    let (rows, width) = (rows as usize, cols as usize + 1);
    let mut is_new = vec![false; (rows + 2) * width];
    is_new.chunks_mut(width).skip(1).take(rows).for_each(|row| row[1..].fill(true));
    let place = (first.row as usize / 2 + 1) * width + first.col as usize / 2 + 1;
    (is_new, [width as isize, -1, 1, -(width as isize)], place)
}
