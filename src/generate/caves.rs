//! Caves: scatter rock at random, let each cell follow its neighbours, and tunnel between the
//! caverns that form. There is no lattice here.

use super::{Deed, Dice, Ground, Site};
use crate::maze::{Cell, Direction, Grid};

const ROCK_PERCENT: u32 = 50;
const SMOOTHINGS: usize = 2;

pub(super) fn carve(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    for cell in size.cells() {
        if cell.col == 0 {
            site.begin(Deed::Scatter, None);
        }
        if dice.below(100) >= ROCK_PERCENT {
            site.dig([cell]);
        }
    }
    for _ in 0..SMOOTHINGS {
        smooth(site);
    }
    // With a cavern at each end, even a tiny or a thin cave has room to walk in.
    site.begin(Deed::Tunnel, None);
    site.dig([Cell::new(0, 0), size.last_cell()]);
    connect(site, dice);
}

/// The walls with floor on opposite sides.
pub(super) fn thin_walls(site: &Site) -> Vec<Cell> {
    let size = site.size();
    let is_open = |cell, way| size.neighbour(cell, way).is_some_and(|it| site[it] == Ground::Floor);
    let is_thin = |cell| {
        let ways = [Direction::Down, Direction::Right];
        ways.into_iter().any(|way| is_open(cell, way) && is_open(cell, way.opposite()))
    };
    size.cells().filter(|&cell| site[cell] == Ground::Wall && is_thin(cell)).collect()
}

/// Each cell becomes what most of the square around it was.
fn smooth(site: &mut Site) {
    let size = site.size();
    let mut smoothed = Grid::filled(size, Ground::Wall);
    for cell in size.cells() {
        let vote = |near| if site[near] == Ground::Floor { 1 } else { -1 };
        if size.around(cell).map(vote).sum::<i32>() >= 0 {
            smoothed[cell] = Ground::Floor;
        }
    }
    for cell in size.cells() {
        if cell.col == 0 {
            site.begin(Deed::Smooth, None);
        }
        site.set([cell], smoothed[cell]);
    }
}

/// From the first cell of each cavern, tunnels up and left. That must meet an earlier cavern, at
/// the latest in the top left corner.
fn connect(site: &mut Site, dice: &mut Dice) {
    let size = site.size();
    let mut is_connected = Grid::filled(size, false);
    for first in size.cells() {
        if site[first] == Ground::Wall || is_connected[first] {
            continue;
        }
        let mut end = first;
        loop {
            let ways = [Direction::Left, Direction::Up].map(|way| size.neighbour(end, way));
            let ways = ways.into_iter().flatten();
            let has_arrived = ways.clone().any(|next| is_connected[next]);
            // The number is drawn even on arrival. Skipping it would change the maze of every seed.
            let (Some(next), false) = (dice.pick(ways), has_arrived) else { break };
            site.begin(Deed::Tunnel, next);
            site.dig([next]);
            end = next;
        }

        let mut cavern = vec![first];
        while let Some(cell) = cavern.pop() {
            if site[cell] == Ground::Floor && !is_connected[cell] {
                is_connected[cell] = true;
                cavern.extend(size.neighbours(cell));
            }
        }
    }
}
