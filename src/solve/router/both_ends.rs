//! Breadth-first search from both ends, for corridors.
//!
//! The queue holds moves, not cells. Entering a cell copies all its onward moves from a table at
//! once, which avoids an unpredictable branch for each neighbour. The two searches share the queue,
//! so they take turns a wave at a time, and their first meeting is on a shortest route.

use super::grid::{ENTRY_SHIFT, FROM_START, PackedGrid};
use crate::maze::{Cell, Direction};
use crate::solve::open_sides::OPEN_SIDES;

/// From the high bits down: the entered cell's index, one bit for the end, two for the direction.
type PackedMove = u32;

/// For each set of open sides: what to add to a cell's [`PackedMove`] to take each, and how many.
type Onward = [([PackedMove; 4], usize); 16];

const LEAST_SPARE: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Queue(Vec<PackedMove>);

impl Queue {
    pub(super) fn search(
        &mut self,
        grid: &mut PackedGrid,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        let ends = [from, to].map(|end| grid.size.index(end));
        let route = self.meet(&onward(grid), &mut grid.cells, ends).map(|last| {
            let (index, side, direction) = parts(last);
            let before = index.wrapping_add_signed(-grid.strides[usize::from(direction)]);
            let (near, direction, far) =
                if side == 0 { (before, direction, index) } else { (index, 3 - direction, before) };
            let mut route: Vec<_> = grid.trace_back(near, ends[0]).collect();
            route.reverse();
            route.push(Direction::ALL[usize::from(direction)]);
            route.extend(grid.trace_back(far, ends[1]).map(Direction::opposite));
            route
        });
        grid.clear_marks_around(&ends);
        route
    }

    /// Returns the first move that enters a cell which the other end's search has visited.
    fn meet(&mut self, onward: &Onward, cells: &mut [u8], ends: [usize; 2]) -> Option<PackedMove> {
        self.0.clear();
        for (side, end) in (0..).zip(ends) {
            let (moves, count) = onward[usize::from(cells[end])];
            let own = (end as PackedMove) << 3 | side << 2;
            self.0.extend(moves[..count].iter().map(|it| it.wrapping_add(own)));
            cells[end] |= FROM_START << side;
        }
        while !self.0.is_empty() {
            let (mut front, mut back) = (0, self.0.len());
            self.0.resize(2 * back + LEAST_SPARE, 0);
            let queue = &mut self.0[..];
            while front < back && back + 4 <= queue.len() {
                let step = queue[front];
                front += 1;
                let (index, side, direction) = parts(step);
                let (cell, mark) = (&mut cells[index], FROM_START << side);
                if *cell <= OPEN_SIDES {
                    let (moves, count) = onward[usize::from(*cell & !(0b1000 >> direction))];
                    *cell |= mark | direction << ENTRY_SHIFT;
                    queue[back..back + 4]
                        .copy_from_slice(&moves.map(|it| it.wrapping_add(step & !3)));
                    back += count;
                } else if *cell & mark == 0 {
                    return Some(step);
                }
            }
            self.0.truncate(back);
            self.0.drain(..front);
        }
        None
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<PackedMove>()
    }
}

/// Unpacks the cell's index, the end and the direction.
fn parts(step: PackedMove) -> (usize, u8, u8) {
    (step as usize >> 3, step as u8 >> 2 & 1, step as u8 & 3)
}

fn onward(grid: &PackedGrid) -> Onward {
    std::array::from_fn(|open_sides| {
        let mut open = (0..4).filter(|direction| open_sides >> direction & 1 == 1);
        let step = |direction: usize| {
            (grid.strides[direction] << 3) as PackedMove | direction as PackedMove
        };
        (std::array::from_fn(|_| open.next().map_or(0, step)), open_sides.count_ones() as usize)
    })
}
