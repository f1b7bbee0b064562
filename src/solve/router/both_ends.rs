//! Breadth-first search from both ends, for corridors.
//!
//! A frontier holds moves, not cells. Entering a cell copies all its onward moves from a table at
//! once, so the processor never has to guess which way a corridor turns.

use std::mem;

use super::plan::{FROM_GOAL, FROM_START, Plan, WAY_IN_SHIFT, WAYS};
use crate::maze::{Cell, Direction};

/// The index of the cell that is entered, then two bits for the way.
type Move = u32;

/// For each set of ways, what to add to a cell's own [`Move`] to take each, and how many they are.
type Onward = [([Move; 4], usize); 16];

#[derive(Debug, Default)]
pub(super) struct Frontiers {
    /// From the start, and from the goal.
    sides: [Wave; 2],
    next: Wave,
}

/// The first `count` of `room` are the moves.
#[derive(Debug, Default)]
struct Wave {
    room: Vec<Move>,
    count: usize,
}

impl Frontiers {
    pub(super) fn search(
        &mut self,
        plan: &mut Plan,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        let ends = [from, to].map(|end| plan.size.index(end));
        let route = self.meet(plan, ends).map(|(side, last)| {
            let (index, way) = (last as usize >> 2, last as usize & 3);
            let before = index.wrapping_add_signed(-plan.strides[way]);
            let (near, way, far) =
                if side == 0 { (before, way, index) } else { (index, 3 - way, before) };
            let mut route: Vec<_> = plan.ways_back(near, ends[0]).collect();
            route.reverse();
            route.push(Direction::ALL[way]);
            route.extend(plan.ways_back(far, ends[1]).map(Direction::opposite));
            route
        });
        plan.wipe();
        route
    }

    /// The side that first runs into the other, and its move. The smaller side goes next, a whole
    /// wave at a time, so the first meeting is on a shortest route.
    fn meet(&mut self, plan: &mut Plan, ends: [usize; 2]) -> Option<(usize, Move)> {
        let (onward, marks) = (onward(plan), [FROM_START, FROM_GOAL]);
        for ((wave, end), mark) in self.sides.iter_mut().zip(ends).zip(marks) {
            let (moves, count) = onward[usize::from(plan.cells[end])];
            wave.room.clear();
            wave.room.extend(moves.map(|it| it.wrapping_add((end as Move) << 2)));
            wave.count = count;
            plan.cells[end] |= mark;
        }
        loop {
            let side = usize::from(self.sides[1].count < self.sides[0].count);
            let wave = &mut self.sides[side];
            if wave.count == 0 {
                return None;
            }
            if let Some(last) = wave.spread(&mut self.next, &mut plan.cells, marks[side], &onward) {
                return Some((side, last));
            }
            mem::swap(wave, &mut self.next);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let waves = self.sides.iter().chain([&self.next]);
        waves.map(|wave| wave.room.capacity() * size_of::<Move>()).sum()
    }
}

impl Wave {
    /// Makes each move, and fills `next`; or stops at one that enters a cell of the other side's.
    fn spread(&self, next: &mut Self, cells: &mut [u8], mark: u8, onward: &Onward) -> Option<Move> {
        let most = 3 * self.count + 1;
        if next.room.len() < most {
            next.room.resize(most, 0);
        }
        let mut count = 0;
        for &step in &self.room[..self.count] {
            let (cell, way) = (&mut cells[step as usize >> 2], step as u8 & 3);
            if *cell <= WAYS {
                let (moves, more) = onward[usize::from(*cell & !(0b1000 >> way))];
                *cell |= mark | way << WAY_IN_SHIFT;
                next.room[count..count + 4]
                    .copy_from_slice(&moves.map(|it| it.wrapping_add(step & !3)));
                count += more;
            } else if *cell & mark == 0 {
                return Some(step);
            }
        }
        next.count = count;
        None
    }
}

fn onward(plan: &Plan) -> Onward {
    std::array::from_fn(|ways| {
        let mut open = (0..4).filter(|way| ways >> way & 1 == 1);
        let step = |way: usize| (plan.strides[way] << 2) as Move | way as Move;
        (std::array::from_fn(|_| open.next().map_or(0, step)), ways.count_ones() as usize)
    })
}
