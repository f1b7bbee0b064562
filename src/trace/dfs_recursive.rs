//! Depth-first search as the textbooks write it: mark the cell, and call itself on each unmarked
//! neighbour.
//!
//! A call that finds no way on returns, which is backtracking. The first route found may be far
//! from the shortest.

use super::{CallStack, LegSearch, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let mut calls = CallStack::new(search, recorder.start(search.source)?);

    while let Some(entry) = calls.current(recorder) {
        if search.is_goal(entry.state) {
            recorder.mark_milestone();
            return Ok(Some(recorder.route_to(entry.state)));
        }
        let Some(way) = calls.next_way() else {
            // A wave is one run forwards, or one run back.
            recorder.set_wave(1_u32);
            recorder.remove(StepEvent::Return, entry)?;
            calls.pop();
            continue;
        };
        let Some(step) = search.step(entry.state, way) else { continue };
        if recorder.distance(step.to) == u32::MAX {
            recorder.set_wave(0_u32);
            let call = recorder.call(entry, step, search.is_goal(step.to))?;
            calls.push(call);
        } else {
            recorder.pass_over(entry, step)?;
        }
    }
    recorder.give_up()
}
