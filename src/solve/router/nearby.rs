//! Dijkstra's algorithm with a hash map, for a short route on a large grid of any tiles.
//!
//! It is many times slower for each state than a search with a table, but it has no table to set up.

use std::collections::{BTreeMap, HashMap};

use crate::maze::{Cell, Direction, Maze, State};
use crate::solve::table::Distance;

/// It gives up after one state for this many cells of the grid.
const CELLS_PER_STATE: usize = 256;

/// The search stopped before it knew whether there is a route.
pub(super) struct TooFar;

pub(super) fn search(
    maze: &Maze,
    source: State,
    to: Cell,
) -> Result<Option<Vec<Direction>>, TooFar> {
    let most_states = maze.size().area() / CELLS_PER_STATE;
    if (source.cell.manhattan(to) as usize).pow(2) > most_states {
        return Err(TooFar);
    }
    // Each state that is settled has the state before it and the move from there, except the source.
    let mut settled = HashMap::new();
    let mut frontier = BTreeMap::from([(Distance::default(), vec![(source, None)])]);
    while let Some((distance, wave)) = frontier.pop_first() {
        for (state, came_by) in wave {
            if settled.contains_key(&state) {
                continue;
            }
            settled.insert(state, came_by);
            if state.cell == to {
                return Ok(Some(route_to(state, &settled)));
            }
            if settled.len() > most_states {
                return Err(TooFar);
            }
            for step in maze.moves(state) {
                let wave = frontier.entry(distance.plus_move(step.cost)).or_default();
                wave.push((step.to, Some((state, step.direction))));
            }
        }
    }
    Ok(None)
}

fn route_to(
    mut state: State,
    settled: &HashMap<State, Option<(State, Direction)>>,
) -> Vec<Direction> {
    let mut route = Vec::new();
    while let Some(&Some((before, direction))) = settled.get(&state) {
        route.push(direction);
        state = before;
    }
    route.reverse();
    route
}
