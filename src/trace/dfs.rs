//! Depth-first search with a stack.
//!
//! A stack gives back its newest entry, so the search runs down one corridor as far as it goes.
//! It finds a way out if there is one, but the first way found may be far from the shortest.

use super::{LegSearch, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut stack = vec![recorder.start(search.source)?];
    let mut taken = 0;

    while let Some(entry) = stack.pop() {
        if recorder.is_visited(entry.state) {
            recorder.remove(StepEvent::Stale, entry)?;
            continue;
        }
        // This difference changes only when the search backs up, so a wave is one run forwards.
        recorder.set_wave(taken - entry.distance);
        taken += 1;
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for step in search.neighbours(entry.state) {
            if recorder.is_visited(step.to) {
                recorder.pass_over(entry, step)?;
            } else {
                stack.push(recorder.put(entry, step)?);
            }
        }
    }
    recorder.give_up()
}
