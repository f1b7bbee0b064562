//! Dead-end filling.
//!
//! No shortest route enters a dead end, so dead ends can be filled in until none is left. Without
//! loops only the route remains. Loops remain too, so breadth-first search then picks the way.

use std::collections::HashSet;

use super::bfs;
use super::search::{Found, Search};
use super::step::Event;
use crate::maze::State;

pub(super) fn run(search: &mut Search) -> Found {
    let source = search.leg.source;
    let is_dead_end = |search: &Search, state: State| {
        state != source && !search.is_goal(state) && search.neighbours(state).count() <= 1
    };
    let maze = search.trace.maze.clone();
    let floor = maze
        .size()
        .cells()
        .filter(|&cell| maze.is_floor(cell))
        .map(|cell| State { cell, ..source });
    let mut dead_ends: Vec<State> = floor.filter(|&state| is_dead_end(search, state)).collect();
    let mut listed: HashSet<State> = dead_ends.iter().copied().collect();

    let mut round = u64::from(u32::MAX);
    while !dead_ends.is_empty() {
        round += 1;
        search.in_wave(round);
        for state in std::mem::take(&mut dead_ends) {
            search.note(Event::Fill, state, 0, None, 0)?;
            let opened = search.neighbours(state).map(|(_, next)| next);
            dead_ends
                .extend(opened.filter(|&next| is_dead_end(search, next) && listed.insert(next)));
        }
    }
    if !listed.is_empty() {
        search.mark_milestone();
    }
    search.in_wave(round + 1);
    bfs::run(search)
}
