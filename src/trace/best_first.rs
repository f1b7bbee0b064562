//! A* and greedy search, which take the most promising entry first.
//!
//! A* ranks an entry by the moves made plus an estimate of those still needed. Since the estimate
//! is never too high, the goal cannot come out before a shorter route to it would have. Greedy
//! search ranks by the estimate alone, and so rushes into whatever points at the goal.

use std::collections::BTreeMap;

use super::Mistake;
use super::search::{Entry, Found, Search};
use super::step::Event;
use crate::maze::State;

pub(super) fn a_star(search: &mut Search) -> Found {
    let rank = |search: &Search, entry: Entry| entry.distance + search.estimate(entry.state);
    best_first(search, rank, |search, distance, next| {
        distance < search.distance(next)
            || (search.makes(Mistake::Ties) && distance == search.distance(next))
    })
}

pub(super) fn greedy(search: &mut Search) -> Found {
    let rank = |search: &Search, entry: Entry| search.estimate(entry.state);
    best_first(search, rank, |search, _, next| {
        if search.makes(Mistake::LateMark) {
            !search.is_visited(next)
        } else {
            search.distance(next) == u32::MAX
        }
    })
}

fn best_first(
    search: &mut Search,
    rank: fn(&Search, Entry) -> u32,
    is_worth_entering: fn(&Search, u32, State) -> bool,
) -> Found {
    // Of two entries with the same rank, the older comes first.
    let first = search.start(search.leg.source, false)?;
    let mut frontier = BTreeMap::from([((rank(search, first), first.number), first)]);

    while let Some(((its_rank, _), entry)) = frontier.pop_first() {
        if entry.distance != search.distance(entry.state) {
            search.remove(Event::Stale, entry)?;
            continue;
        }
        search.in_wave(its_rank);
        if search.is_goal(entry.state) {
            return search.reach(entry);
        }
        search.remove(Event::Take, entry)?;

        for (way, next) in search.neighbours(entry.state) {
            if is_worth_entering(search, entry.distance + 1, next) {
                let next = search.put(entry, way, next)?;
                frontier.insert((rank(search, next), next.number), next);
            }
        }
    }
    search.give_up()
}
