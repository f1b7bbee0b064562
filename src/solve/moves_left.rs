//! The fewest moves from every state to the finish, by one breadth-first search backwards.

use std::collections::VecDeque;

use crate::maze::{Cell, Maze, Size, State};
use crate::progress::{Stage, tick};

const NO_WAY: u32 = u32::MAX;

/// A distance for every state: one layer of the grid for each set of things collected.
#[derive(Debug)]
pub(super) struct MovesLeft {
    size: Size,
    distances: Vec<u32>,
}

impl MovesLeft {
    /// The moves left to the maze's finish, wherever that is.
    pub(super) fn new(maze: &Maze) -> Self {
        if maze.exits().is_empty() {
            let all_collected = |cell| State { cell, collected: maze.everything() };
            Self::spread(maze.size().cells().map(all_collected), maze)
        } else {
            Self::to(maze.exits().iter().copied(), maze)
        }
    }

    /// The moves left to any of `exits`, with whatever keys.
    pub(super) fn to(exits: impl Iterator<Item = Cell>, maze: &Maze) -> Self {
        let sets = maze.everything().subsets();
        let on_exit = |cell| sets.clone().map(move |collected| maze.state_at(cell, collected));
        Self::spread(exits.flat_map(on_exit), maze)
    }

    /// Spreads out from those `ends` that finish the maze, nearest states first, so the first
    /// distance given is the least.
    fn spread(ends: impl Iterator<Item = State>, maze: &Maze) -> Self {
        let size = maze.size();
        let states = maze.floor_count() << maze.everything().count();
        let distances = vec![NO_WAY; size.area() << maze.everything().count()];
        let mut table = Self { size, distances };
        let finishes = ends.filter(|&end| maze.is_finish(end) && table.reach(end, 0));
        let mut frontier: VecDeque<_> = finishes.map(|finish| (finish, 0)).collect();

        for done in 0.. {
            let Some((state, distance)) = frontier.pop_front() else { break };
            tick(Stage::Solving, done, states);
            // A walker who steps onto a lever or a key may or may not have collected it before.
            let without = maze.item_at(state.cell).map(|item| state.collected.without(item));
            for collected in [Some(state.collected), without].into_iter().flatten() {
                for cell in maze.neighbours(state.cell) {
                    let before = State { cell, collected };
                    let can_happen =
                        maze.can_enter(cell, collected) && maze.state_at(cell, collected) == before;
                    if can_happen && table.reach(before, distance + 1) {
                        frontier.push_back((before, distance + 1));
                    }
                }
            }
        }
        table
    }

    /// `None` where the finish cannot be reached.
    #[inline]
    pub(super) fn get(&self, state: State) -> Option<usize> {
        if !self.size.contains(state.cell) {
            return None;
        }
        let &distance = self.distances.get(self.index(state))?;
        (distance != NO_WAY).then_some(distance as usize)
    }

    /// Sets the distance of `state` if it has none yet, and returns whether it did.
    #[inline]
    fn reach(&mut self, state: State, distance: u32) -> bool {
        let index = self.index(state);
        let is_new = self.distances[index] == NO_WAY;
        if is_new {
            self.distances[index] = distance;
        }
        is_new
    }

    #[inline]
    fn index(&self, state: State) -> usize {
        state.collected.index() * self.size.area() + self.size.index(state.cell)
    }
}
