//! Breadth-first search from both ends at once.
//!
//! One queue holds both, so they take turns a whole wave at a time. Where they first touch, the
//! two halves make a shortest route, and two small floods cover fewer cells than one large one.

use std::collections::VecDeque;

use super::search::{Found, Search};
use super::step::Event;
use crate::maze::State;

pub(super) fn run(search: &mut Search) -> Found {
    let source = search.start(search.leg.source, false)?;
    if search.is_goal(source.state) {
        return search.reach(source);
    }
    let mut queue = VecDeque::from([source]);
    for cell in search.leg.goals.clone() {
        let goal = State { cell, ..source.state };
        if search.is_goal(goal) && !(search.leg.exits_are_walls && search.trace.maze.is_exit(cell))
        {
            queue.push_back(search.start(goal, true)?);
        }
    }

    while let Some(entry) = queue.pop_front() {
        search.in_wave(2 * entry.distance + u32::from(entry.backward));
        search.remove(Event::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            match search.reached_backward(next) {
                None => queue.push_back(search.put(entry, way, next)?),
                Some(backward) if backward == entry.backward => {}
                Some(_) => {
                    search.note(
                        Event::Meet,
                        next,
                        entry.distance + 1,
                        Some(way),
                        search.distance(next),
                    )?;
                    search.mark_milestone();
                    let (near, across, far) = if entry.backward {
                        (next, way.opposite(), entry.state)
                    } else {
                        (entry.state, way, next)
                    };
                    let (out, back) = (search.route_to(near), search.route_to(far));
                    let on = back.iter().rev().map(|way| way.opposite());
                    return Ok(Some(out.iter().copied().chain([across]).chain(on).collect()));
                }
            }
        }
    }
    search.give_up()
}
