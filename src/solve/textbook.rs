//! Breadth-first search as a textbook gives it. The tests hold the faster searches to this one.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Direction, Maze, State};

/// The fewest moves from `start` to the finish, or `None` if there is no way out.
///
/// A state is a cell together with the things collected, the digs left and the side that the gates
/// are on, so the search may come back to a cell once one of those has changed. In a maze of only
/// floor and walls, a state is just a cell. Every move counts as 1 here, even on mud.
pub fn breadth_first_search(maze: &Maze, start: State) -> Option<usize> {
    // The moves to each state found so far. Being in this map is what "visited" means.
    let mut distance = HashMap::from([(start, 0)]);
    // The states that have been found, but whose neighbours have not been looked at yet.
    let mut queue = VecDeque::from([start]);

    // The oldest state leaves first, so all at distance 1 leave before any at distance 2, and so
    // on. That is why the first finish to leave the queue is the nearest one.
    while let Some(state) = queue.pop_front() {
        if maze.is_finish(state) {
            return Some(distance[&state]);
        }
        for direction in Direction::ALL {
            // `step` gives `None` at a wall, a locked door or the edge of the grid.
            if let Some(next) = maze.step(state, direction)
                && !distance.contains_key(&next)
            {
                // Mark it now, as it joins the queue, so that it can never join twice.
                distance.insert(next, distance[&state] + 1);
                queue.push_back(next);
            }
        }
    }
    // Every state that can be reached has been tried.
    None
}
