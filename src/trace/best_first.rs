//! A* and greedy search, which take the entry with the lowest priority first.
//!
//! In A* the priority is the moves made plus a heuristic, an estimate of the moves still needed.
//! The estimate is never too high, so the first route found is a shortest one. Greedy search uses
//! the estimate alone, so it follows whatever leads towards the goal, and may find a longer route.

use std::collections::BTreeMap;

use super::{Algorithm, Entry, Layers, LegSearch, Mistake, Recorder, SearchResult, StepEvent};
use crate::maze::{Cell, State};

/// With more goals than this the heuristic ignores them: finding the nearest would take too long.
const MAX_HEURISTIC_GOALS: usize = 64;

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let algorithm = search.plan.algorithm;
    // The entry's number breaks ties, so that the older of two comes first.
    let key = |entry: Entry, recorder: &mut Recorder| {
        let estimate = heuristic(search, entry.state);
        recorder.set_estimate(estimate);
        (algorithm.priority(entry.distance, estimate), entry.number)
    };
    let first = recorder.start(search.source)?;
    let mut frontier = BTreeMap::from([(key(first, recorder), first)]);

    while let Some(((priority, _), entry)) = frontier.pop_first() {
        if entry.distance != recorder.distance(entry.state) {
            recorder.remove(StepEvent::Stale, entry)?;
            continue;
        }
        recorder.set_wave(priority);
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            let should_enter = if algorithm == Algorithm::AStar {
                search.improves(entry.distance + 1, recorder.distance(next))
            } else if search.makes(Mistake::LateMark) {
                !recorder.is_visited(next)
            } else {
                recorder.distance(next) == u32::MAX
            };
            if should_enter {
                let next = recorder.put(entry, way, next)?;
                frontier.insert(key(next, recorder), next);
            }
        }
    }
    recorder.give_up()
}

/// The Manhattan distance to the goal, which is never more than the moves that it really takes.
fn heuristic(search: &LegSearch, state: State) -> u32 {
    let maze = search.maze;
    let distance = |cell: &Cell| cell.manhattan(state.cell);
    let mut estimate = 0;
    if search.goals.len() <= MAX_HEURISTIC_GOALS {
        estimate = search.goals.iter().map(distance).min().unwrap_or(0);
    }
    if search.layers == Layers::States {
        // Every lever has to be reached, and with no exit at least the nearest key too.
        let is_missing =
            |cell: &&Cell| maze.state_at(**cell, state.collected).collected != state.collected;
        estimate = maze.levers().iter().filter(is_missing).map(distance).fold(estimate, u32::max);
        if maze.exits().is_empty() && maze.keys().len() <= MAX_HEURISTIC_GOALS {
            let nearest_key = maze.keys().iter().filter(is_missing).map(distance).min();
            estimate = estimate.max(nearest_key.unwrap_or(0));
        }
    }
    estimate
}
