//! Dead-end filling.
//!
//! No shortest route enters a dead end, so dead ends can be filled in until none is left. Without
//! loops only the route remains. Loops remain too, so breadth-first search then picks the way.

use std::collections::HashSet;

use super::{LegSearch, Recorder, SearchResult, StepEvent, bfs};
use crate::maze::State;

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut search = search.clone();
    let floor = search.maze.size().cells().filter(|&cell| search.maze.is_floor(cell));
    let states = floor.map(|cell| State { cell, ..search.source });
    let mut dead_ends: Vec<State> = states.filter(|&state| is_dead_end(&search, state)).collect();
    let mut listed: HashSet<State> = dead_ends.iter().copied().collect();

    while !dead_ends.is_empty() {
        for state in std::mem::take(&mut dead_ends) {
            recorder.note(StepEvent::Fill, state)?;
            search.blocked[state.cell] = true;
            for next in search.neighbours(state).map(|step| step.to) {
                if is_dead_end(&search, next) && listed.insert(next) {
                    dead_ends.push(next);
                }
            }
        }
        recorder.open_wave();
    }
    if !listed.is_empty() {
        recorder.mark_milestone();
    }
    bfs::run(&search, recorder)
}

fn is_dead_end(search: &LegSearch, state: State) -> bool {
    state != search.source && !search.is_goal(state) && search.neighbours(state).count() <= 1
}
