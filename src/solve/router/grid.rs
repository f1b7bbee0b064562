//! A byte for each cell: its open sides, and the marks of the current search.
//!
//! A direction is stored as its index in [`Direction::ALL`], so `3 - direction` is its opposite.

use crate::maze::{Cell, Direction, Maze, Size};
use crate::solve::open_sides::{self, OPEN_SIDES};

/// The two bits above the open sides hold the direction in which a search entered the cell.
pub(super) const ENTRY_SHIFT: u8 = 4;
/// This bit marks a visit by the search from the start. The next marks one from the goal.
pub(super) const FROM_START: u8 = 1 << 6;

/// Up to this many cells are sooner cleared one by one than by a sweep of the whole grid.
pub(super) fn few_cells(size: Size) -> usize {
    size.area() / 1024
}

#[derive(Debug)]
pub(super) struct PackedGrid {
    pub size: Size,
    pub cells: Vec<u8>,
    /// What each direction adds to a cell's index.
    pub strides: [isize; 4],
}

impl PackedGrid {
    pub(super) fn of(maze: &Maze) -> Self {
        let (size, cols) = (maze.size(), maze.size().cols() as isize);
        let mut cells = Vec::with_capacity(size.area());
        open_sides::for_each_row(maze, |_, _, sides| cells.extend(sides));
        Self { size, cells, strides: [cols, -1, 1, -cols] }
    }

    /// How many cells are open on all four sides.
    pub(super) fn crossroads(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == OPEN_SIDES).count()
    }

    /// Greedily tries a route whose every move goes towards `to`. Such a route is a shortest one.
    pub(super) fn direct_route(&self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        let across = if to.col < from.col { Direction::Left } else { Direction::Right };
        let along = if to.row < from.row { Direction::Up } else { Direction::Down };
        let mut to_go = [(across, from.col.abs_diff(to.col)), (along, from.row.abs_diff(to.row))];
        let (mut index, mut route) = (self.size.index(from), Vec::new());
        while to_go.iter().any(|&(_, moves)| moves > 0) {
            let made = route.len();
            for (direction, moves) in &mut to_go {
                let before = *moves;
                while *moves > 0 && self.cells[index] >> *direction as u8 & 1 == 1 {
                    index = index.wrapping_add_signed(self.strides[*direction as usize]);
                    *moves -= 1;
                }
                route.extend(std::iter::repeat_n(*direction, (before - *moves) as usize));
            }
            if route.len() == made {
                return None;
            }
        }
        Some(route)
    }

    /// The moves by which a search came from `source` to `index`, last first.
    pub(super) fn trace_back(
        &self,
        mut index: usize,
        source: usize,
    ) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            if index == source {
                return None;
            }
            let direction = usize::from(self.cells[index] >> ENTRY_SHIFT & 3);
            index = index.wrapping_add_signed(-self.strides[direction]);
            Some(Direction::ALL[direction])
        })
    }

    /// Clears the marks of every search.
    pub(super) fn clear_marks(&mut self) {
        self.cells.iter_mut().for_each(|cell| *cell &= OPEN_SIDES);
    }

    /// Clears the marks of searches that spread a cell at a time from `sources`. After a short
    /// search it follows the marks, so as not to cost more than the search did.
    pub(super) fn clear_marks_around(&mut self, sources: &[usize]) {
        let (mut waiting, mut allowance) = (sources.to_vec(), few_cells(self.size));
        while let Some(index) = waiting.pop() {
            let cell = self.cells[index];
            if cell <= OPEN_SIDES {
                continue;
            }
            if allowance == 0 {
                return self.clear_marks();
            }
            allowance -= 1;
            self.cells[index] &= OPEN_SIDES;
            let open = (0..4).filter(|direction| cell >> direction & 1 == 1);
            waiting
                .extend(open.map(|direction| index.wrapping_add_signed(self.strides[direction])));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.cells.capacity()
    }
}
