//! Breadth-first search of a maze of ice, floor and walls, in which a state is just a cell.
//!
//! Every move there crosses the ice ahead, if there is any, and then takes one more step if the next
//! cell is open. A move that is blocked ends where it began, on a cell that is visited already. So
//! one sum covers a slide, a step and a wall, and the search never has to guess which it will be.

use std::ops::Range;

use super::grid::{FROM_START, PackedGrid, few_cells};
use crate::maze::{Cell, Direction, Maze, TileKind};
use crate::progress::{Stage, tick_over};

/// A cell on which a move has ended.
#[derive(Clone, Copy, Debug)]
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
        Self { grid: PackedGrid::of(maze), queue: Vec::new() }
    }

    /// Both cells must be on the grid.
    pub(super) fn route(&mut self, maze: &Maze, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        self.clear_marks();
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

    /// Clears the marks of the last search, whose stops are all in the queue.
    fn clear_marks(&mut self) {
        if self.queue.len() > few_cells(self.grid.size) {
            return self.grid.clear_marks();
        }
        for stop in &self.queue {
            self.grid.cells[self.grid.size.index(stop.cell())] &= !FROM_START;
        }
    }

    /// Returns the place of `to` in the queue.
    fn find(&mut self, maze: &Maze, from: Cell, to: Cell) -> Option<usize> {
        self.queue.clear();
        self.queue.push(Stop::new(from, 0));
        self.keep_new_stops(0);
        let (goal, mut wave) = (self.grid.size.index(to), 0..1);
        // The part of the wave that came by each direction. The start came by none.
        let mut came_by = [0..0, 0..0, 0..0, 0..0];
        while self.grid.cells[goal] & FROM_START == 0 && !wave.is_empty() {
            let [down, left, right, up] = came_by;
            came_by = [
                self.add_stops(maze, Direction::Down, &wave, up),
                self.add_stops(maze, Direction::Left, &wave, right),
                self.add_stops(maze, Direction::Right, &wave, left),
                self.add_stops(maze, Direction::Up, &wave, down),
            ];
            tick_over(Stage::Solving, wave.clone(), self.grid.cells.len());
            wave = wave.end..self.queue.len();
        }
        wave.find(|&place| self.queue[place].cell() == to)
    }

    /// Queues the new cells on which a move in `direction` from a stop of `wave` ends, and returns
    /// their places. It leaves out the stops that `came_against` that direction: going straight back
    /// ends on the stop before, or where that stop could have gone itself.
    ///
    /// It is inlined so that each direction gets a loop with nothing in it about the others.
    #[inline(always)]
    fn add_stops(
        &mut self,
        maze: &Maze,
        direction: Direction,
        wave: &Range<usize>,
        came_against: Range<usize>,
    ) -> Range<usize> {
        let (size, cells, first) = (self.grid.size, &self.grid.cells[..], self.queue.len());
        for parents in [wave.start..came_against.start, came_against.end..wave.end] {
            let copies = self.queue.len();
            self.queue.extend_from_within(parents.clone());
            for (stop, parent) in self.queue[copies..].iter_mut().zip(parents) {
                let last = stop.cell().moved(direction, maze.ice_ahead(stop.cell(), direction));
                let is_open = cells[size.index(last)] >> direction as u8 & 1;
                *stop = Stop::new(last.moved(direction, is_open.into()), parent);
            }
        }
        self.keep_new_stops(first);
        first..self.queue.len()
    }

    /// Marks the stops from the place `first` on as visited, and drops those that were already.
    fn keep_new_stops(&mut self, first: usize) {
        let (size, cells) = (self.grid.size, &mut self.grid.cells[..]);
        let (stops, mut kept) = (&mut self.queue[first..], 0);
        for place in 0..stops.len() {
            // Each stop is copied, and the next is copied over it unless it is new. That needs no branch.
            let stop = stops[place];
            let marks = &mut cells[size.index(stop.cell())];
            stops[kept] = stop;
            kept += usize::from(*marks & FROM_START == 0);
            *marks |= FROM_START;
        }
        self.queue.truncate(first + kept);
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
