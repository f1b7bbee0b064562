//! The recursion that students write first: enter a neighbour whenever that improves its distance.
//!
//! It is right, since it stops only when no distance can improve. It is slow, since each
//! improvement has to be carried again to everything beyond. The calls are kept in a list, so
//! that no maze can overflow the real stack.

use super::{LegSearch, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let first = recorder.start(search.source)?;
    let mut best = search.is_goal(first.state).then_some(first);
    let mut calls = vec![(first, search.order().into_iter())];
    let mut returns = 0_u32;

    while let Some(&mut (entry, ref mut untried)) = calls.last_mut() {
        let way = if search.is_goal(entry.state) { None } else { untried.next() };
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
            calls.push((call, search.order().into_iter()));
        }
    }
    match best {
        Some(goal) => Ok(Some(recorder.route_to(goal.state))),
        None => recorder.give_up(),
    }
}
