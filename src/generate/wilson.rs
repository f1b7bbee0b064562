//! Wilson's: wander at random until the maze is met, erasing any loop, and dig what is left.
//!
//! Every possible maze is then equally likely. But along a thin grid a walk takes the square of
//! the length to come back, so there it is kept from straying far, at the cost of a slight bias.

use super::lattice::{self, Passage};
use super::{Deed, Dice, Ground, Site};
use crate::maze::Cell;

/// A walk may stray twice the short side along the long one, or this many cells if that is more.
const LEAST_LEASH: u32 = 64;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    let is_wide = size.cols() > size.rows();
    let along = |cell: Cell| if is_wide { cell.col } else { cell.row };
    let leash = (2 * size.rows().min(size.cols())).max(LEAST_LEASH);
    let mut rooms: Vec<Cell> = lattice::rooms(size).collect();
    rooms.sort_by_key(|&room| along(room));

    for (index, &first) in rooms.iter().enumerate() {
        if index == 0 {
            site.begin(Deed::Begin, first);
            site.dig([first]);
        } else if site[first] == Ground::Wall {
            wander(site, first, |room| along(room) <= along(first) + leash, dice);
        }
    }
}

fn wander(site: &mut Site, first: Cell, is_allowed: impl Fn(Cell) -> bool, dice: &mut Dice) {
    site.begin(Deed::Wander, first);
    site.set([first], Ground::Waiting);
    let mut walk = vec![Passage { gap: first, room: first }];

    while let Some(&last) = walk.last() {
        let ways = lattice::passages(site.size(), last.room).filter(|way| is_allowed(way.room));
        let Some(next) = dice.pick(ways) else { return };
        match site[next.room] {
            Ground::Wall => {
                site.begin(Deed::Wander, next.room);
                site.set([next.gap, next.room], Ground::Waiting);
                walk.push(next);
            }
            Ground::Waiting => {
                site.begin(Deed::EraseLoop, next.room);
                while let Some(erased) = walk.pop_if(|step| step.room != next.room) {
                    site.set([erased.gap, erased.room], Ground::Wall);
                }
            }
            Ground::Floor => {
                site.begin(Deed::DigWalk, next.room);
                site.dig(walk.drain(..).chain([next]).flat_map(|step| [step.gap, step.room]));
            }
        }
    }
}
