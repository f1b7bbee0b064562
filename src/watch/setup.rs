//! Tells the marks of a search from the writes that read the input or fill a grid.

use std::collections::{HashMap, HashSet};

use super::history::NEVER;
use super::log::Log;
use super::value::Value;
use super::writes::{Sheet, Write};

/// A number this large stands for infinity.
const INFINITY: i64 = 99_999;

/// Whether writing `new` marks a cell that was `blank` before the search.
pub(super) fn is_mark(new: &Value, blank: &Value) -> bool {
    match *new {
        _ if new == blank => false,
        Value::Number(INFINITY..) | Value::Other(_) => false,
        // Below 0 means "not yet", unless it replaces the 1 of a floor.
        Value::Number(..0) => *blank == Value::Number(1),
        Value::Nothing | Value::Flag(false) => *blank == Value::Flag(true),
        _ => true,
    }
}

/// Splits a sheet's writes into the few before the search that may mark where it begins, and those
/// of the search. The others read the input or fill the grid.
pub(super) fn split<'a>(
    sheet: &'a Sheet,
    log: &Log,
    searching: &[usize],
) -> (Vec<&'a Write>, &'a [Write]) {
    let line = |write: &Write| log.line_before(write.step);
    let count = if searching.is_empty() {
        // With no frontier, the search is the lines that are still writing when the last one begins.
        let first_of =
            |lines: HashSet<usize>| sheet.writes.iter().position(|it| lines.contains(&line(it)));
        let last_begins = first_of(sheet.writes.last().map(line).into_iter().collect());
        first_of(sheet.writes[last_begins.unwrap_or(0)..].iter().map(line).collect()).unwrap_or(0)
    } else {
        let begins = searching.get(searching.partition_point(|&step| step < sheet.from));
        sheet.writes.partition_point(|write| write.step < *begins.unwrap_or(&NEVER))
    };
    let (setup, search) = sheet.writes.split_at(count);
    let mut writes_by_line: HashMap<usize, usize> = HashMap::new();
    for same in setup.chunk_by(|one, next| one.is_aliased && one.step == next.step) {
        *writes_by_line.entry(line(&same[0])).or_default() += 1;
    }
    (setup.iter().filter(|write| writes_by_line[&line(write)] == 1).collect(), search)
}
