//! One shortest route through a plain maze, by the search that suits its walls.

use super::grid::PackedGrid;
use super::{both_ends, two_stacks};
use crate::maze::{Cell, Direction, Maze};

#[derive(Debug)]
pub(super) struct Search {
    grid: PackedGrid,
    /// Whether to use A*, whose heuristic helps on open grids and not in corridors.
    is_mostly_open: bool,
    both_ends: both_ends::Queue,
    two_stacks: two_stacks::Stacks,
}

impl Search {
    pub(super) fn new(maze: &Maze) -> Self {
        let grid = PackedGrid::of(maze);
        let is_mostly_open = grid.crossroads() > maze.size().area() / 10;
        Self { grid, is_mostly_open, both_ends: Default::default(), two_stacks: Default::default() }
    }

    /// Both cells must be floor.
    pub(super) fn route(&mut self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        match self.grid.direct_route(from, to) {
            Some(moves) => Some(moves),
            None if self.is_mostly_open => self.two_stacks.search(&mut self.grid, from, to),
            None => self.both_ends.search(&mut self.grid, from, to),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.grid.bytes() + self.both_ends.bytes() + self.two_stacks.bytes()
    }
}
