//! The backtracker: dig on at random, and at a dead end go back to the last room with a choice.

use super::direction_set::DirectionSet;
use super::lattice::{self, Passage};
use super::{CarveState, CarvingGrid, SeededRng, StepKind};
use crate::maze::{Cell, Direction};

pub(super) fn carve(grid: &mut CarvingGrid, rng: &mut SeededRng) {
    let mut room = lattice::any_room(grid.size(), rng);
    let (mut is_new, strides, mut at) = new_room_flags(grid, room);
    grid.begin_step(StepKind::Begin, room);
    grid.set([room], CarveState::Waiting);
    let mut stack = Vec::new();
    // Marking the stack apart from finished floor is needed only when the steps are recorded.
    let is_recording = grid.is_recording();
    let on_stack = if is_recording { CarveState::Waiting } else { CarveState::Floor };

    loop {
        is_new[at] = false;
        let beside = |direction: Direction| at.wrapping_add_signed(strides[direction as usize]);
        let directions = DirectionSet::from_fn(|direction| is_new[beside(direction)]);
        if let Some(direction) = rng.pick_direction(directions) {
            let next = Passage::leaving(room, direction);
            grid.begin_step(StepKind::DigOn, next.room);
            grid.set([next.gap, next.room], on_stack);
            stack.push(direction.opposite());
            (room, at) = (next.room, beside(direction));
        } else if let Some(direction) = stack.pop() {
            let back = Passage::leaving(room, direction);
            grid.begin_step(StepKind::BackUp, back.room);
            if is_recording {
                grid.dig([back.gap, room]);
            }
            (room, at) = (back.room, beside(direction));
        } else {
            grid.begin_step(StepKind::BackUp, None);
            return grid.dig([room]);
        }
    }
}

/// Returns an "is new" flag for each room, with a border that saves bounds checks; the offset that
/// each direction adds to an index; and the index of `first`.
fn new_room_flags(grid: &CarvingGrid, first: Cell) -> (Vec<bool>, [isize; 4], usize) {
    let (rows, cols) = lattice::extent(grid.size());
    let (rows, width) = (rows as usize, cols as usize + 1);
    let mut is_new = vec![false; (rows + 2) * width];
    is_new.chunks_mut(width).skip(1).take(rows).for_each(|row| row[1..].fill(true));
    let place = (first.row as usize / 2 + 1) * width + first.col as usize / 2 + 1;
    (is_new, [width as isize, -1, 1, -(width as isize)], place)
}
