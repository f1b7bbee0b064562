//! Breadth-first search forwards from one cell, as water would spread.

use std::collections::VecDeque;

use crate::maze::{Cell, Grid, Maze, State};

const DRY: u32 = u32::MAX;

/// The distance from one cell to each cell that the search reached.
#[derive(Clone, Debug)]
pub struct Flood {
    distances: Grid<u32>,
    depth: u32,
}

impl Flood {
    /// Spreads from `source` until the wave that holds `goal`, or with no goal as far as it can.
    /// It passes only those doors whose keys are held at the source.
    pub fn new(maze: &Maze, source: State, goal: Option<Cell>) -> Self {
        let State { cell: source, collected } = source;
        let mut distances = Grid::filled(maze.size(), DRY);
        let mut frontier = VecDeque::from([source]);
        let mut depth = 0;
        distances[source] = 0;

        while let Some(cell) = frontier.pop_front() {
            depth = distances[cell];
            if goal.is_some_and(|goal| distances[goal] == depth) {
                break;
            }
            for next in maze.neighbours(cell) {
                if distances[next] == DRY && maze.admits(next, collected) {
                    distances[next] = depth + 1;
                    frontier.push_back(next);
                }
            }
        }
        Self { distances, depth }
    }

    /// Spreads from the start, through every door whose key can be fetched.
    pub fn of_all_in_reach(maze: &Maze) -> Self {
        let mut source = maze.start_state();
        loop {
            let flood = Self::new(maze, source, None);
            let reached = maze.keys().iter().filter(|&&key| flood.distance(key).is_some());
            let collected =
                reached.fold(source.collected, |held, &key| maze.state_at(key, held).collected);
            if collected == source.collected {
                return flood;
            }
            source.collected = collected;
        }
    }

    /// The fewest moves from the source to `cell`, if the flood got there.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[cell]).filter(|&distance| distance != DRY)
    }

    /// The distance of the last wave.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}
