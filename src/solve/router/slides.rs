//! Breadth-first search of a maze of ice, floor and walls, in which a state is just a cell.
//!
//! Every move there crosses the ice ahead, if there is any, and then takes one more step if the next
//! cell is open. A move that is blocked ends where it began, on a cell that is visited already. So
//! one sum covers a slide, a step and a wall, and the search never has to guess which it will be.

use super::grid::{FROM_START, PackedGrid};
use crate::maze::{Cell, Direction, Maze, TileKind};
use crate::progress::{Stage, tick};

/// How far the queue grows at a time.
const SPARE: usize = 1024;

/// A cell on which a move has ended.
#[derive(Clone, Copy, Debug, Default)]
struct Stop {
    row: u16,
    col: u16,
    /// The place in the queue of the stop that the move began on.
    parent: u32,
}

#[derive(Debug)]
pub(super) struct Search {
    grid: PackedGrid,
    /// Nothing is taken out of it during a search, so the route can be read from the parents.
    queue: Vec<Stop>,
}

impl Stop {
    fn new(cell: Cell, parent: usize) -> Self {
        Self { row: cell.row as u16, col: cell.col as u16, parent: parent as u32 }
    }

    fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

impl Search {
    pub(super) fn suits(maze: &Maze) -> bool {
        maze.has(TileKind::Ice)
            && maze.has_only(&[TileKind::Ice, TileKind::Rock])
            && maze.digs() == 0
    }

    pub(super) fn new(maze: &Maze) -> Self {
        Self { grid: PackedGrid::of(maze), queue: vec![Stop::default()] }
    }

    /// Both cells must be on the grid.
    pub(super) fn route(&mut self, maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        self.grid.clear_marks();
        let mut place = self.find(maze, from, to)?;
        let mut route = Vec::new();
        while place > 0 {
            let stop = self.queue[place];
            place = stop.parent as usize;
            route.push(direction_between(self.queue[place].cell(), stop.cell()));
        }
        route.reverse();
        Some(route)
    }

    /// Returns the place of `to` in the queue.
    fn find(&mut self, maze: &Maze, from: Cell, to: Cell) -> Option<usize> {
        let (size, cells) = (self.grid.size, &mut self.grid.cells[..]);
        self.queue[0] = Stop::new(from, 0);
        cells[size.index(from)] |= FROM_START;
        let (mut front, mut back) = (0, 1);
        while front < back {
            let cell = self.queue[front].cell();
            if cell == to {
                return Some(front);
            }
            if self.queue.len() < back + 4 {
                self.queue.resize(back + SPARE, Stop::default());
            }
            let queue = &mut self.queue[..];
            let mut ends = [(cell, false); 4];
            for direction in Direction::ALL {
                let last = cell.moved(direction, maze.ice_ahead(cell, direction));
                let is_open = cells[size.index(last)] >> direction as u8 & 1;
                let end = last.moved(direction, is_open.into());
                let marks = &mut cells[size.index(end)];
                ends[direction as usize] = (end, *marks & FROM_START == 0);
                *marks |= FROM_START;
            }
            // Each stop is written, and the queue grows over it only if it is new.
            for (end, is_new) in ends {
                queue[back] = Stop::new(end, front);
                back += usize::from(is_new);
            }
            tick(Stage::Solving, front, cells.len());
            front += 1;
        }
        None
    }

    pub(super) fn bytes(&self) -> usize {
        self.grid.bytes() + self.queue.capacity() * size_of::<Stop>()
    }
}

/// The two cells must differ, and be in one row or one column.
fn direction_between(from: Cell, to: Cell) -> Direction {
    if to.row > from.row {
        Direction::Down
    } else if to.row < from.row {
        Direction::Up
    } else if to.col < from.col {
        Direction::Left
    } else {
        Direction::Right
    }
}
