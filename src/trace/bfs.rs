//! Breadth-first search.
//!
//! A queue gives back its oldest entry, so every cell at distance 1 is expanded before any at
//! distance 2, and so on. The first route to reach a cell is therefore a shortest one.

use std::collections::VecDeque;

use super::{LegSearch, Mistake, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut queue = VecDeque::from([recorder.start(search.source)?]);

    while let Some(entry) = queue.pop_front() {
        recorder.set_wave(entry.distance);
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            let should_enter = if search.makes(Mistake::LateMark) {
                !recorder.is_visited(next)
            } else {
                search.improves(entry.distance + 1, recorder.distance(next))
            };
            if should_enter {
                queue.push_back(recorder.put(entry, way, next)?);
            }
        }
    }
    recorder.give_up()
}
