//! Breadth-first search for moves that cost 0 or 1.
//!
//! A free move goes on the front of a deque and any other on the back. The deque then stays sorted
//! by distance, so it does the work of Dijkstra's priority queue.

use std::collections::VecDeque;

use super::{LegSearch, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut deque = VecDeque::from([recorder.start(search.source)?]);

    while let Some(entry) = deque.pop_front() {
        if entry.distance > recorder.distance(entry.state) {
            recorder.remove(StepEvent::Stale, entry)?;
            continue;
        }
        recorder.set_wave(entry.distance);
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for step in search.neighbours(entry.state) {
            if !search.relaxes(entry.distance + step.cost, recorder.distance(step.to)) {
                recorder.keep(entry, step)?;
                continue;
            }
            let next = recorder.put(entry, step)?;
            if search.stops_on_push(next.state) {
                return recorder.stop_at(next);
            }
            if step.cost == 0 { deque.push_front(next) } else { deque.push_back(next) }
        }
    }
    recorder.give_up()
}
