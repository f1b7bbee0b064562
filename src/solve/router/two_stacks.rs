//! A* with no heap, for roomy grids.
//!
//! A move towards the goal leaves the estimate of the whole route as it was, and any other adds 2.
//! So one stack holds what to try now, and a second what to try once that has run out.

use std::mem;

use super::plan::{FROM_START, Plan, WAY_IN_SHIFT, WAYS};
use crate::maze::{Cell, Direction};

/// A search that enters more than one cell in this many is wiped whole, not cell by cell.
const FEW: usize = 64;

/// A cell to enter.
#[derive(Clone, Copy, Debug)]
struct Move {
    row: u16,
    /// The column, then two bits for the way in. A side is short enough for that.
    col_and_way: u16,
}

#[derive(Debug, Default)]
pub(super) struct Stacks {
    now: Vec<Move>,
    later: Vec<Move>,
    /// The first cells entered.
    entered: Vec<u32>,
}

impl Move {
    fn onto(cell: Cell) -> Self {
        Self { row: cell.row as u16, col_and_way: (cell.col << 2) as u16 }
    }

    /// The move after this one, by `way`.
    #[inline]
    fn onward(self, way: usize) -> Self {
        let (down, right) = Direction::ALL[way].offset();
        let col = (self.col_and_way & !3).wrapping_add_signed(4 * right as i16);
        Self { row: self.row.wrapping_add_signed(down as i16), col_and_way: col | way as u16 }
    }

    fn cell(self) -> Cell {
        Cell::new(self.row.into(), (self.col_and_way >> 2).into())
    }
}

impl Stacks {
    pub(super) fn search(
        &mut self,
        plan: &mut Plan,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        let few = plan.size.area() / FEW;
        let route = self.reaches(plan, from, to, few).then(|| {
            let mut route: Vec<_> =
                plan.ways_back(plan.size.index(to), plan.size.index(from)).collect();
            route.reverse();
            route
        });
        if self.entered.len() < few {
            self.entered.iter().for_each(|&index| plan.cells[index as usize] &= WAYS);
        } else {
            plan.wipe();
        }
        self.entered.clear();
        self.now.clear();
        self.later.clear();
        route
    }

    fn reaches(&mut self, plan: &mut Plan, from: Cell, to: Cell, few: usize) -> bool {
        self.now.push(Move::onto(from));
        while let Some(step) = self.pop() {
            let (cell, index) = (step.cell(), plan.size.index(step.cell()));
            let ways = plan.cells[index];
            if ways > WAYS {
                continue;
            }
            plan.cells[index] |= FROM_START | (step.col_and_way as u8 & 3) << WAY_IN_SHIFT;
            if self.entered.len() < few {
                self.entered.push(index as u32);
            }
            if cell == to {
                return true;
            }
            self.make_room(plan);

            // The longer side is tried first, which keeps both ways towards the goal open.
            let is_tall = cell.row.abs_diff(to.row) > cell.col.abs_diff(to.col);
            let is_nearer =
                [cell.row < to.row, cell.col > to.col, cell.col < to.col, cell.row > to.row];
            let mut nearer = [None; 2];
            for (way, is_nearer) in is_nearer.into_iter().enumerate() {
                if ways >> way & 1 == 0
                    || plan.cells[index.wrapping_add_signed(plan.strides[way])] > WAYS
                {
                    continue;
                }
                let next = step.onward(way);
                if is_nearer {
                    nearer[usize::from(matches!(way, 0 | 3) == is_tall)] = Some(next);
                } else {
                    self.later.push(next);
                }
            }
            nearer.into_iter().flatten().for_each(|next| self.now.push(next));
        }
        false
    }

    fn pop(&mut self) -> Option<Move> {
        if self.now.is_empty() {
            mem::swap(&mut self.now, &mut self.later);
        }
        self.now.pop()
    }

    /// Before the second stack grows, it drops the cells that have been entered meanwhile.
    fn make_room(&mut self, plan: &Plan) {
        if self.later.capacity() - self.later.len() < 4 {
            self.later.retain(|step| plan.cells[plan.size.index(step.cell())] <= WAYS);
            self.later.reserve_exact(self.later.len() + 1024);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        (self.now.capacity() + self.later.capacity()) * size_of::<Move>()
            + self.entered.capacity() * size_of::<u32>()
    }
}
