//! The recursion that students write first: enter a neighbour whenever that improves its distance.
//!
//! It is right, since it stops only when no distance can improve. It is slow, since each
//! improvement has to be carried again to everything beyond. The calls are kept in a list, so
//! that no maze can overflow the real stack.

use super::Mistake;
use super::search::{Entry, Found, Search};
use super::step::Event;

pub(super) fn run(search: &mut Search) -> Found {
    let first = search.start(search.leg.source, false)?;
    let mut best: Option<Entry> = Some(first).filter(|first| search.is_goal(first.state));
    let mut calls = vec![(first, search.neighbours(first.state))];
    let mut returns = 0_u32;

    while let Some((entry, untried)) = calls.last_mut() {
        let entry = *entry;
        let improves = |known: u32| {
            entry.distance + 1 < known
                || (search.makes(Mistake::Ties) && entry.distance + 1 == known)
        };
        let onward = untried.find(|&(_, next)| improves(search.distance(next)));
        let Some((way, next)) = onward.filter(|_| !search.is_goal(entry.state)) else {
            search.remove(Event::Return, entry)?;
            calls.pop();
            returns += 1;
            continue;
        };

        search.in_wave(returns);
        let call = search.call(entry, way, next, search.is_goal(next))?;
        if search.is_goal(next) && best.is_none_or(|best| call.distance < best.distance) {
            best = Some(call);
            search.mark_milestone();
        }
        calls.push((call, search.neighbours(next)));
    }
    match best {
        Some(goal) => Ok(Some(search.route_to(goal.state))),
        None => search.give_up(),
    }
}
