//! The queue, stack or call stack as it stands at a cursor.

use super::step::NONE;
use super::{Algorithm, CellStatus, Cursor, Layers, Scores, Step, StepEvent};
use crate::maze::{Cell, State};
use crate::phrase;
use crate::text::Phrase;

/// The data structure that holds the entries which a search has yet to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
    Priority,
    /// A queue that can be joined at either end.
    Deque,
    /// The calls of a recursion, from the first to the current one.
    Calls,
    /// The moves of a walker, which only ever grow.
    Walk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrontierEntry {
    pub cell: Cell,
    /// The layer in which it waits. One frontier holds the entries of every layer.
    pub layer: usize,
    /// What it is ranked by: its distance, or in a priority queue its priority, rounded down.
    pub rank: u32,
    /// Its g, h and f, in a search with a heuristic.
    pub scores: Option<Scores>,
    /// Whether it will be skipped, because another entry for its cell has made it needless.
    pub is_stale: bool,
    /// Whether it joined a deque at the front.
    pub joined_front: bool,
    pub hue: usize,
}

impl Frontier {
    /// The heading of a list of its entries.
    pub fn name(self) -> Phrase {
        phrase!(format!("frontier-{self:?}").to_lowercase())
    }

    /// Whether its entries are the way from the start to the current cell.
    pub(super) fn is_path(self) -> bool {
        matches!(self, Self::Calls | Self::Walk)
    }
}

impl Cursor {
    /// The first `limit` entries of the frontier, in the order in which they would leave it.
    pub fn frontier_entries(&self, limit: usize) -> Vec<FrontierEntry> {
        self.in_leaving_order(limit).into_iter().map(|(_, step)| self.entry(step)).collect()
    }

    /// The last `limit` entries of the frontier, in the same order: the back of a queue or a deque.
    pub fn last_frontier_entries(&self, limit: usize) -> Vec<FrontierEntry> {
        let all = self.in_leaving_order(usize::MAX);
        all[all.len().saturating_sub(limit)..].iter().map(|(_, step)| self.entry(step)).collect()
    }

    /// The last `limit` states on the way to the current one. Only a recursion or a walker has any.
    pub fn path(&self, limit: usize) -> Vec<State> {
        if !self.frontier().is_path() {
            return Vec::new();
        }
        let trace = self.trace();
        let state = |(_, step)| {
            let layer = if trace.layers == Layers::States { trace.layer_of(step) } else { 0 };
            State { cell: trace.cell_of(step), ..trace.state_in(layer) }
        };
        let mut path: Vec<_> = self.entries().take(limit).map(state).collect();
        path.reverse();
        path
    }

    pub(super) fn frontier(&self) -> Frontier {
        self.trace().plan.algorithm.frontier()
    }

    pub(super) fn joined_front(&self, step: &Step) -> bool {
        let trace = self.trace();
        self.frontier() == Frontier::Deque
            && step.event == StepEvent::Put
            && trace.maze.tile(trace.cell_of(step)).cost() == 0
    }

    fn in_leaving_order(&self, limit: usize) -> Vec<(usize, &Step)> {
        let mut entries: Vec<_> = match self.frontier() {
            Frontier::Queue => return self.oldest_entries().take(limit).collect(),
            Frontier::Priority | Frontier::Deque => self.entries().collect(),
            _ => return self.entries().take(limit).collect(),
        };
        let algorithm = self.trace().plan.algorithm;
        entries.sort_by_key(|&(number, step)| {
            // Of the entries that joined at the front, the newest leaves first.
            let turn = if self.joined_front(step) { -(number as i64) } else { number as i64 };
            (algorithm.priority(step.distance, step.estimate), turn)
        });
        entries.truncate(limit);
        entries
    }

    fn entry(&self, step: &Step) -> FrontierEntry {
        let trace = self.trace();
        let algorithm = trace.plan.algorithm;
        let is_stale =
            self.latest_at(step.slot as usize).is_some_and(|latest| match self.frontier() {
                Frontier::Stack => latest.event.status() == Some(CellStatus::Visited),
                _ if step.event == StepEvent::Duplicate => true,
                _ if algorithm == Algorithm::Greedy => latest.distance != step.distance,
                Frontier::Priority | Frontier::Deque => latest.distance < step.distance,
                _ => false,
            });
        FrontierEntry {
            cell: trace.cell_of(step),
            layer: trace.layer_of(step),
            rank: (algorithm.priority(step.distance, step.estimate).0 / 100) as u32,
            scores: trace.scores_of(step),
            is_stale,
            joined_front: self.joined_front(step),
            hue: self.leg() + usize::from(step.backward),
        }
    }

    fn is_waiting(&self, step: &Step) -> bool {
        step.event.adds_entry() && (step.partner == NONE || step.partner as usize > self.position())
    }

    /// The steps whose entries are on the frontier, newest first, with their numbers.
    fn entries(&self) -> impl Iterator<Item = (usize, &Step)> {
        let is_nested = matches!(self.frontier(), Frontier::Stack | Frontier::Calls);
        let mut number = self.position() + 1;
        let newest_first = std::iter::from_fn(move || {
            loop {
                number -= 1;
                let step = self.trace().step(number as u32)?;
                if self.is_waiting(step) {
                    return Some((number, step));
                }
                // On a stack, every entry added after this one was removed before it, so skip them.
                if is_nested && step.event.removes_entry() {
                    number = step.partner as usize;
                }
            }
        });
        newest_first.take(self.frontier_len())
    }

    /// As [`Self::entries`], but oldest first. In a queue they all follow the last entry that left.
    fn oldest_entries(&self) -> impl Iterator<Item = (usize, &Step)> {
        let steps = &self.trace().steps[..self.position()];
        let first = self.trace().leg_starts[self.leg()];
        let last_to_leave = steps[first..].iter().rfind(|step| step.event.removes_entry());
        let from = last_to_leave.map_or(first, |step| step.partner as usize);
        (from + 1..).zip(&steps[from..]).filter(|(_, step)| self.is_waiting(step))
    }
}
