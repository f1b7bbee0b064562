//! Breadth-first search from both ends at once.
//!
//! One queue holds both, so they take turns a whole wave at a time. Where they first touch, the
//! two halves make a shortest route, and two small floods cover fewer cells than one large one.

use std::collections::VecDeque;

use super::{Entry, LegSearch, Recorder, SearchResult, StepEvent};
use crate::maze::{State, Walk};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let source = recorder.start(search.source)?;
    if search.is_goal(source.state) {
        return recorder.reach_goal(source);
    }
    let mut queue = VecDeque::from([source]);
    for &cell in &search.goals {
        let goal = State { cell, ..source.state };
        if search.is_goal(goal) && !search.blocked[cell] {
            queue.push_back(recorder.start_backward(goal)?);
        }
    }

    while let Some(entry) = queue.pop_front() {
        recorder.set_wave(2 * entry.distance + u32::from(entry.backward));
        recorder.remove(StepEvent::Take, entry)?;

        for step in search.neighbours(entry.state) {
            let (way, next) = (step.way, step.to);
            match recorder.reached_backward(next) {
                None => queue.push_back(recorder.put(entry, step)?),
                Some(backward) if backward == entry.backward => {}
                Some(_) => {
                    let meeting = Entry { state: next, distance: entry.distance + 1, ..entry };
                    recorder.note_move(StepEvent::Meet, meeting, way)?;
                    recorder.set_estimate(recorder.distance(next));
                    recorder.mark_milestone();

                    // Join this half to the other, which is walked in reverse.
                    let mut route = recorder.route_to(entry.state);
                    route.0.push(way);
                    route.0.extend(reversed(&recorder.route_to(next)).iter());
                    return Ok(Some(if entry.backward { reversed(&route) } else { route }));
                }
            }
        }
    }
    recorder.give_up()
}

fn reversed(walk: &Walk) -> Walk {
    walk.iter().rev().map(|way| way.opposite()).collect()
}
