//! Breadth-first search from both ends, for corridors.
//!
//! The queue holds moves, not cells. Entering a cell copies all its onward moves from a table at
//! once, so the processor never has to guess which way a corridor turns. The two searches share the
//! queue, so they take turns a wave at a time, and their first meeting is on a shortest route.

use super::plan::{FROM_START, Plan, WAY_IN_SHIFT, WAYS};
use crate::maze::{Cell, Direction};

/// The index of the cell that is entered, a bit for the end that it came from, and two for the way.
type Move = u32;

/// For each set of ways, what to add to a cell's own [`Move`] to take each, and how many they are.
type Onward = [([Move; 4], usize); 16];

const LEAST_ROOM: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Queue(Vec<Move>);

impl Queue {
    pub(super) fn search(
        &mut self,
        plan: &mut Plan,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        let ends = [from, to].map(|end| plan.size.index(end));
        let route = self.meet(&onward(plan), &mut plan.cells, ends).map(|last| {
            let (index, side, way) = parts(last);
            let before = index.wrapping_add_signed(-plan.strides[usize::from(way)]);
            let (near, way, far) =
                if side == 0 { (before, way, index) } else { (index, 3 - way, before) };
            let mut route: Vec<_> = plan.ways_back(near, ends[0]).collect();
            route.reverse();
            route.push(Direction::ALL[usize::from(way)]);
            route.extend(plan.ways_back(far, ends[1]).map(Direction::opposite));
            route
        });
        plan.wipe();
        route
    }

    /// The first move that enters a cell of the other side's.
    fn meet(&mut self, onward: &Onward, cells: &mut [u8], ends: [usize; 2]) -> Option<Move> {
        self.0.clear();
        for (side, end) in (0..).zip(ends) {
            let (moves, count) = onward[usize::from(cells[end])];
            let own = (end as Move) << 3 | side << 2;
            self.0.extend(moves[..count].iter().map(|it| it.wrapping_add(own)));
            cells[end] |= FROM_START << side;
        }
        while !self.0.is_empty() {
            let (mut front, mut back) = (0, self.0.len());
            self.0.resize(2 * back + LEAST_ROOM, 0);
            let room = &mut self.0[..];
            while front < back && back + 4 <= room.len() {
                let step = room[front];
                front += 1;
                let (index, side, way) = parts(step);
                let (cell, mark) = (&mut cells[index], FROM_START << side);
                if *cell <= WAYS {
                    let (moves, count) = onward[usize::from(*cell & !(0b1000 >> way))];
                    *cell |= mark | way << WAY_IN_SHIFT;
                    room[back..back + 4]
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
        self.0.capacity() * size_of::<Move>()
    }
}

/// The cell's index, the side and the way.
fn parts(step: Move) -> (usize, u8, u8) {
    (step as usize >> 3, step as u8 >> 2 & 1, step as u8 & 3)
}

fn onward(plan: &Plan) -> Onward {
    std::array::from_fn(|ways| {
        let mut open = (0..4).filter(|way| ways >> way & 1 == 1);
        let step = |way: usize| (plan.strides[way] << 3) as Move | way as Move;
        (std::array::from_fn(|_| open.next().map_or(0, step)), ways.count_ones() as usize)
    })
}
