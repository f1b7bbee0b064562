//! The fewest moves from every state to the finish, by one breadth-first search backwards.

use std::collections::VecDeque;

use crate::maze::{Cell, Maze, Size, State, Tile};

const NO_WAY: u32 = u32::MAX;

/// A distance for every state: one layer of the grid for each set of things collected.
#[derive(Debug)]
pub(super) struct MovesLeft {
    size: Size,
    distances: Vec<u32>,
}

impl MovesLeft {
    /// Spreads out from `exits`, nearest states first, so the first distance given is the least.
    pub(super) fn to(exits: impl Iterator<Item = Cell>, maze: &Maze) -> Self {
        let size = maze.size();
        let mut table = Self { size, distances: vec![NO_WAY; size.area() << maze.levers().len()] };
        let mut frontier = VecDeque::new();

        for cell in exits.filter(|&exit| maze.tile(exit) != Tile::Wall) {
            let finish = State { cell, collected: maze.everything() };
            table.reach(finish, 0);
            frontier.push_back((finish, 0));
        }
        while let Some((state, distance)) = frontier.pop_front() {
            // Whoever stepped onto a lever may or may not have pulled it already.
            let unpulled = match maze.tile(state.cell) {
                Tile::Lever(lever) => Some(state.collected.without(lever)),
                Tile::Floor | Tile::Wall => None,
            };
            for collected in [Some(state.collected), unpulled].into_iter().flatten() {
                for cell in maze.neighbours(state.cell) {
                    let before = State { cell, collected };
                    let can_happen = maze.state_at(cell, collected) == before;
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

    /// Gives `state` its distance, and tells whether this was the first time.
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
