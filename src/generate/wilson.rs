//! Wilson's: wander at random until the maze is met, erasing any loop, and dig what is left.
//!
//! Every possible maze is then equally likely. But along a thin grid a walk takes the square of
//! the length to come back, so there it is kept from straying far, at the cost of a slight bias.

use super::lattice::{self, Passage};
use super::{CarveState, CarvingGrid, SeededRng, StepKind};
use crate::maze::Cell;

/// A walk may go twice the short side along the long side, or this many cells if that is more.
const LEAST_RANGE: u32 = 64;

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let size = grid.size();
    let is_wide = size.cols() > size.rows();
    let along = |cell: Cell| if is_wide { cell.col } else { cell.row };
    let range = (2 * size.rows().min(size.cols())).max(LEAST_RANGE);
    let mut rooms: Vec<Cell> = lattice::rooms(size).collect();
    rooms.sort_by_key(|&room| along(room));

    for (index, &first) in rooms.iter().enumerate() {
        if index == 0 {
            grid.begin_step(StepKind::Begin, first);
            grid.dig([first]);
        } else if grid[first] == CarveState::Wall {
            wander(grid, first, |room| along(room) <= along(first) + range, rng);
        }
    }
}

fn wander(
    grid: &mut CarvingGrid,
    first: Cell,
    is_allowed: impl Fn(Cell) -> bool,
    rng: &mut SeededRng,
) {
    grid.begin_step(StepKind::Wander, first);
    grid.set([first], CarveState::Waiting);
    let mut walk = vec![Passage { gap: first, room: first }];

    while let Some(&last) = walk.last() {
        let directions = lattice::passages(grid.size(), last.room)
            .filter(|direction| is_allowed(direction.room));
        let Some(next) = rng.pick(directions) else { return };
        match grid[next.room] {
            CarveState::Wall => {
                grid.begin_step(StepKind::Wander, next.room);
                grid.set([next.gap, next.room], CarveState::Waiting);
                walk.push(next);
            }
            CarveState::Waiting => {
                grid.begin_step(StepKind::EraseLoop, next.room);
                while let Some(erased) = walk.pop_if(|step| step.room != next.room) {
                    grid.set([erased.gap, erased.room], CarveState::Wall);
                }
            }
            CarveState::Floor => {
                grid.begin_step(StepKind::DigWalk, next.room);
                grid.dig(walk.drain(..).chain([next]).flat_map(|step| [step.gap, step.room]));
            }
        }
    }
}
