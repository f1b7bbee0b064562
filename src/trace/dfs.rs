//! Depth-first search with a stack.
//!
//! A stack gives back its newest entry, so the search runs down one corridor as far as it goes.
//! It finds a way out if there is one, but the first way found may be far from the shortest.

use super::search::{Found, Search};
use super::step::Event;

pub(super) fn run(search: &mut Search) -> Found {
    let mut stack = vec![search.start(search.leg.source, false)?];
    let mut taken = 0;

    while let Some(entry) = stack.pop() {
        if search.is_visited(entry.state) {
            search.remove(Event::Stale, entry)?;
            continue;
        }
        // While it only goes deeper, these two grow together.
        search.in_wave(taken - entry.distance);
        taken += 1;
        if search.is_goal(entry.state) {
            return search.reach(entry);
        }
        search.remove(Event::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            if !search.is_visited(next) {
                stack.push(search.put(entry, way, next)?);
            }
        }
    }
    search.give_up()
}
