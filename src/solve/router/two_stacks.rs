//! A* with two stacks in place of a heap, for open grids.
//!
//! A move towards the goal leaves the estimate of the whole route as it was, and any other adds 2.
//! So one stack holds what to try now, and a second what to try once that has run out.

use std::mem;

use super::grid::{ENTRY_SHIFT, FROM_START, PackedGrid};
use crate::maze::{Cell, Direction};
use crate::solve::open_sides::OPEN_SIDES;

/// A cell to enter.
#[derive(Clone, Copy, Debug)]
struct OpenCell {
    row: u16,
    /// The column, then two bits for the direction of entry. A column needs at most 14 bits.
    col_and_entry: u16,
}

#[derive(Debug, Default)]
pub(super) struct Stacks {
    now: Vec<OpenCell>,
    later: Vec<OpenCell>,
}

impl OpenCell {
    fn onto(cell: Cell) -> Self {
        Self { row: cell.row as u16, col_and_entry: (cell.col << 2) as u16 }
    }

    /// The neighbouring cell, entered by `direction`.
    #[inline]
    fn onward(self, direction: usize) -> Self {
        let (down, right) = Direction::ALL[direction].offset();
        let col = (self.col_and_entry & !3).wrapping_add_signed(4 * right as i16);
        let row = self.row.wrapping_add_signed(down as i16);
        Self { row, col_and_entry: col | direction as u16 }
    }

    fn cell(self) -> Cell {
        Cell::new(self.row.into(), (self.col_and_entry >> 2).into())
    }
}

impl Stacks {
    pub(super) fn search(
        &mut self,
        grid: &mut PackedGrid,
        from: Cell,
        to: Cell,
    ) -> Option<Vec<Direction>> {
        let route = self.reaches(grid, from, to).then(|| {
            let mut route: Vec<_> =
                grid.trace_back(grid.size.index(to), grid.size.index(from)).collect();
            route.reverse();
            route
        });
        grid.clear_marks_around(&[grid.size.index(from)]);
        self.now.clear();
        self.later.clear();
        route
    }

    fn reaches(&mut self, grid: &mut PackedGrid, from: Cell, to: Cell) -> bool {
        self.now.push(OpenCell::onto(from));
        while let Some(step) = self.pop() {
            let (cell, index) = (step.cell(), grid.size.index(step.cell()));
            let open_sides = grid.cells[index];
            if open_sides > OPEN_SIDES {
                continue;
            }
            grid.cells[index] |= FROM_START | (step.col_and_entry as u8 & 3) << ENTRY_SHIFT;
            if cell == to {
                return true;
            }
            self.make_room(grid);

            // Try the longer axis first, so that two moves towards the goal stay available.
            let is_tall = cell.row.abs_diff(to.row) > cell.col.abs_diff(to.col);
            let is_nearer =
                [cell.row < to.row, cell.col > to.col, cell.col < to.col, cell.row > to.row];
            let mut nearer = [None; 2];
            for (direction, is_nearer) in is_nearer.into_iter().enumerate() {
                if open_sides >> direction & 1 == 0
                    || grid.cells[index.wrapping_add_signed(grid.strides[direction])] > OPEN_SIDES
                {
                    continue;
                }
                let next = step.onward(direction);
                if is_nearer {
                    nearer[usize::from(matches!(direction, 0 | 3) == is_tall)] = Some(next);
                } else {
                    self.later.push(next);
                }
            }
            nearer.into_iter().flatten().for_each(|next| self.now.push(next));
        }
        false
    }

    fn pop(&mut self) -> Option<OpenCell> {
        if self.now.is_empty() {
            mem::swap(&mut self.now, &mut self.later);
        }
        self.now.pop()
    }

    /// Before the second stack grows, it drops the cells that have been entered meanwhile.
    fn make_room(&mut self, grid: &PackedGrid) {
        if self.later.capacity() - self.later.len() < 4 {
            self.later.retain(|step| grid.cells[grid.size.index(step.cell())] <= OPEN_SIDES);
            self.later.reserve_exact(self.later.len() + 1024);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        (self.now.capacity() + self.later.capacity()) * size_of::<OpenCell>()
    }
}
