//! Follows the calls of a recursive function, whose arguments may be cells.

use super::axes::distinct;
use super::history::NEVER;
use super::log::{GLOBALS, Log};
use super::traffic::{FrontierKind, Item, Traffic};
use super::value::Value;

/// How many calls of other functions, such as a callback, may lie between two calls of a recursion.
const MAX_CALLS_BETWEEN: usize = 2;

/// The name of each recursive function, and its calls.
pub(super) fn all(log: &Log) -> Vec<(String, Traffic)> {
    let recursive = (0..log.frames.len()).filter(|&index| outer_call(log, index).is_some());
    let functions = distinct(recursive.map(|index| log.frames[index].function.as_str()));
    functions.into_iter().map(|name| (format!("{name}()"), calls_of(log, name))).collect()
}

/// The call of the same function from which the frame at `index` was called.
fn outer_call(log: &Log, index: usize) -> Option<usize> {
    let callers = std::iter::successors(Some(index), |&inner| Some(log.frames[inner].caller));
    let mut callers = callers.skip(1).take(MAX_CALLS_BETWEEN + 1).filter(|&it| it != GLOBALS);
    callers.find(|&outer| log.frames[outer].function == log.frames[index].function)
}

fn calls_of(log: &Log, function: &str) -> Traffic {
    let mut traffic =
        Traffic { kind: FrontierKind::CallStack, changes_in_place: true, ..Traffic::default() };
    let mut item_of_frame = vec![None; log.frames.len()];
    // At one step, a return comes before the next call.
    let mut innermost = Vec::new();
    for (index, frame) in log.frames.iter().enumerate().filter(|(_, it)| it.function == function) {
        let arguments: Vec<&Value> = frame.variables_at(frame.from).map(|it| it.1).collect();
        let reader = log.reader(frame.from);
        // The grid and the like are the same in every call, and too long to show.
        let is_short = |value: &&&Value| match value {
            Value::Object(_) => reader.numbers(value).len() == 2,
            _ => true,
        };
        let parent = outer_call(log, index).and_then(|outer| item_of_frame[outer]);
        item_of_frame[index] = Some(traffic.items.len());
        innermost.push(((frame.from, 1, 0), item_of_frame[index]));
        if frame.until != NEVER {
            innermost.push(((frame.until, 0, log.frames.len() - index), parent));
        }
        traffic.items.push(Item {
            numbers: reader.numbers_among(&arguments),
            values: arguments.iter().filter(is_short).map(|&value| value.clone()).collect(),
            from: frame.from,
            until: frame.until,
            parent,
        });
    }
    innermost.sort_by_key(|&(order, _)| order);
    traffic.taken.0 = innermost.into_iter().map(|((step, ..), item)| (step, item)).collect();
    traffic
}
