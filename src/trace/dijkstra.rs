//! Dijkstra's algorithm.
//!
//! A priority queue gives back its cheapest entry. No move costs less than 0, so nothing that is
//! still waiting can lead to that state more cheaply, and its distance is final.

use std::collections::BTreeMap;

use super::{LegSearch, Mistake, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let first = recorder.start(search.source)?;
    // The entry's number breaks ties, so that the older of two comes first.
    let mut queue = BTreeMap::from([((first.distance, first.number), first)]);

    while let Some((_, entry)) = queue.pop_first() {
        if recorder.is_visited(entry.state) || entry.distance > recorder.distance(entry.state) {
            recorder.remove(StepEvent::Stale, entry)?;
            continue;
        }
        recorder.set_wave(entry.distance);
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for step in search.neighbours(entry.state) {
            let next = if search.relaxes(entry.distance + step.cost, recorder.distance(step.to)) {
                recorder.put(entry, step)?
            } else if search.makes(Mistake::LateMark) && !recorder.is_visited(step.to) {
                recorder.put_duplicate(entry, step)?
            } else {
                recorder.keep(entry, step)?;
                continue;
            };
            if search.stops_on_push(next.state) {
                return recorder.stop_at(next);
            }
            queue.insert((next.distance, next.number), next);
        }
    }
    recorder.give_up()
}
