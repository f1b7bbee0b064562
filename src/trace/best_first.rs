//! A* and greedy search, which take the entry with the lowest priority first.
//!
//! In A* the priority is the cost so far plus a heuristic, an estimate of the cost still to come.
//! If the estimate is never too high, the first route found is a best one. Greedy search uses the
//! estimate alone, so it follows whatever leads towards the goal, and may find a longer route.

use std::collections::BTreeMap;

use super::{Algorithm, Entry, LegSearch, Mistake, Recorder, SearchResult, StepEvent};

pub(super) fn run(search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
    let algorithm = search.plan.algorithm;
    // The entry's number breaks ties, so that the older of two comes first.
    let key = |entry: Entry, recorder: &mut Recorder| {
        let estimate = search.estimate(entry.state);
        recorder.set_estimate(estimate);
        (algorithm.priority(entry.distance, estimate), entry.number)
    };
    let first = recorder.start(search.source)?;
    let mut frontier = BTreeMap::from([(key(first, recorder), first)]);

    while let Some(((priority, _), entry)) = frontier.pop_first() {
        if entry.distance != recorder.distance(entry.state) {
            recorder.remove(StepEvent::Stale, entry)?;
            continue;
        }
        recorder.set_wave(priority.0);
        if search.is_goal(entry.state) {
            return recorder.reach_goal(entry);
        }
        recorder.remove(StepEvent::Take, entry)?;

        for step in search.neighbours(entry.state) {
            let should_enter = if algorithm == Algorithm::AStar {
                search.relaxes(entry.distance + step.cost, recorder.distance(step.to))
            } else if search.makes(Mistake::LateMark) {
                !recorder.is_visited(step.to)
            } else {
                recorder.distance(step.to) == u32::MAX
            };
            if !should_enter {
                recorder.pass_over(entry, step)?;
                continue;
            }
            let next = recorder.put(entry, step)?;
            frontier.insert(key(next, recorder), next);
            if search.stops_on_push(next.state) {
                return recorder.stop_at(next);
            }
        }
    }
    recorder.give_up()
}
