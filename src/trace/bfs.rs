//! Breadth-first search.
//!
//! A queue gives back its oldest entry, so every cell at distance 1 is expanded before any at
//! distance 2, and so on. The first route to reach a cell is therefore a shortest one.

use std::collections::VecDeque;

use super::Mistake;
use super::search::{Found, Search};
use super::step::Event;

pub(super) fn run(search: &mut Search) -> Found {
    let mut queue = VecDeque::from([search.start(search.leg.source, false)?]);

    while let Some(entry) = queue.pop_front() {
        search.in_wave(entry.distance);
        if search.is_goal(entry.state) {
            return search.reach(entry);
        }
        search.remove(Event::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            let (distance, known) = (entry.distance + 1, search.distance(next));
            let is_worth_entering = if search.makes(Mistake::LateMark) {
                !search.is_visited(next)
            } else if search.makes(Mistake::Ties) {
                distance <= known
            } else {
                distance < known
            };
            if is_worth_entering {
                queue.push_back(search.put(entry, way, next)?);
            }
        }
    }
    search.give_up()
}
