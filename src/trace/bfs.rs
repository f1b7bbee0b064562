//! Breadth-first search.
//!
//! A queue gives back its oldest entry, so every cell at distance 1 is expanded before any at
//! distance 2, and so on. The first route to reach a cell is therefore one of fewest moves.
//! Where moves differ in cost, that may not be the cheapest.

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

        for step in search.neighbours(entry.state) {
            let should_enter = if search.makes(Mistake::LateMark) {
                !recorder.is_visited(step.to)
            } else {
                search.relaxes(entry.distance + 1, recorder.distance(step.to))
            };
            if should_enter {
                queue.push_back(recorder.put(entry, step)?);
            } else {
                recorder.pass_over(entry, step)?;
            }
        }
    }
    recorder.give_up()
}
