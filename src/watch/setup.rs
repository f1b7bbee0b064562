//! Tells the marks of a search from the writes that read the input or fill a grid.

use std::collections::{HashMap, HashSet};

use super::axes::point_in;
use super::frontier::Frontier;
use super::history::NEVER;
use super::log::Log;
use super::value::Value;
use super::writes::{Sheet, Write};
use crate::maze::Maze;

/// A number this large stands for infinity.
const INFINITY: i64 = 99_999;

/// What a mark adds to a score by agreeing with the frontier. It outweighs lying on a floor cell.
pub(super) const AGREEMENT_WEIGHT: i64 = 8;

/// What the frontier says of when cells are marked.
pub(super) struct Timing<'a> {
    /// The steps at which a search is under way, in order.
    pub searching: Vec<usize>,
    best: Option<&'a Frontier>,
}

impl<'a> Timing<'a> {
    pub fn of(frontiers: &'a [Frontier], maze: &Maze) -> Self {
        // A search by levels shows sooner in the list of the next level than in the best candidate.
        let best = frontiers.first();
        let is_enough = best.is_some_and(|it| it.is_taken_from && it.traffic.changes_in_place);
        let telling = &frontiers[..if is_enough { 1 } else { frontiers.len() }];
        let mut searching: Vec<_> =
            telling.iter().flat_map(|it| it.searching_steps(maze)).collect();
        searching.sort_unstable();
        Self { searching, best }
    }

    /// A score for the cell being at `position` among the indices, by how many of `writes` are then
    /// made just as their cells are queued or taken.
    pub fn agreement(&self, writes: &[&Write], position: usize, maze: &Maze) -> i64 {
        let Some(frontier) = self.best else { return 0 };
        let agrees = |write: &&&Write| {
            let point = point_in(&write.numbers, position, maze);
            frontier
                .busy_with(write.step)
                .any(|(a, b)| point == Some((a, b)) || point == Some((b, a)))
        };
        AGREEMENT_WEIGHT * writes.iter().filter(agrees).count() as i64
    }
}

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
