//! The recursion that students write first: enter a neighbour whenever that improves its distance.
//!
//! It is right, since it stops only when no distance can improve. It is slow, since each
//! improvement has to be carried again to everything beyond.

use super::{CallStack, LegSearch, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let first = recorder.start(search.source)?;
    let mut best = search.is_goal(first.state).then_some(first);
    let mut calls = CallStack::new(search, first);
    let mut returns = 0_u32;

    while let Some(entry) = calls.current(recorder) {
        let way = if search.is_goal(entry.state) { None } else { calls.next_way() };
        let Some(way) = way else {
            recorder.remove(StepEvent::Return, entry)?;
            calls.pop();
            returns += 1;
            continue;
        };
        if let Some(step) = search.step(entry.state, way)
            && search.relaxes(entry.distance + step.cost, recorder.distance(step.to))
        {
            recorder.set_wave(returns);
            let call = recorder.call(entry, step, search.is_goal(step.to))?;
            if search.is_goal(step.to) && best.is_none_or(|best| call.distance < best.distance) {
                best = Some(call);
                recorder.mark_milestone();
            }
            calls.push(call);
        }
    }
    match best {
        Some(goal) => Ok(Some(recorder.route_to(goal.state))),
        None => recorder.give_up(),
    }
}
