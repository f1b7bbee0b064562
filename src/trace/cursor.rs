//! A position in a trace, and the cells, frontier and counters at that position.
//!
//! For each cell the cursor holds only which step changed it last. A step forwards or backwards
//! changes one such number, so any seek is quick and going back loses nothing.

use std::sync::Arc;

use super::step::NONE;
use super::{CellStatus, Frontier, Layers, Step, StepEvent::*, Trace};
use crate::maze::{Cell, Direction, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Entries taken off the frontier and expanded, calls made, or cells filled; never the goal.
    pub expanded: usize,
    /// Entries put on the frontier, calls made, or cells filled. The start is counted.
    pub enqueued: usize,
}

/// What a search knows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub status: CellStatus,
    pub distance: u32,
    /// The move by which it was reached, so its parent lies the opposite way.
    pub way_in: Option<Direction>,
    pub entered: u32,
    /// Which colour to draw it in: each leg, and each end of a bidirectional search, has its own.
    pub hue: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrontierEntry {
    pub cell: Cell,
    /// What it is ranked by: its distance, or in a priority queue its priority.
    pub rank: u32,
    pub hue: usize,
}

#[derive(Clone, Debug)]
pub struct Cursor {
    trace: Arc<Trace>,
    position: usize,
    latest: Vec<u32>,
    counters: Counters,
    /// The number of entries on the frontier of each leg.
    waiting: Vec<isize>,
}

impl Counters {
    /// Counts `step` once more, or with a `sign` of -1 once less.
    #[inline]
    pub(super) fn count(&mut self, step: &Step, frontier: Frontier, sign: isize) {
        let (expanded, enqueued) = match step.event {
            Start => (frontier.is_path(), true),
            Put | Arrive => (false, true),
            Call | Fill => (true, true),
            Take => (true, false),
            _ => return,
        };
        self.expanded = self.expanded.wrapping_add_signed(sign * isize::from(expanded));
        self.enqueued = self.enqueued.wrapping_add_signed(sign * isize::from(enqueued));
    }
}

impl Cursor {
    /// A cursor before the first step.
    pub fn new(trace: Trace) -> Self {
        let (latest, waiting) = (vec![NONE; trace.slots()], vec![0; trace.leg_starts.len()]);
        Self { trace: Arc::new(trace), position: 0, latest, counters: Counters::default(), waiting }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// How many steps have been made.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.trace.steps()
    }

    /// Moves to `position`, or to the end if that is sooner.
    pub fn seek(&mut self, position: usize) {
        let (trace, goal) = (&*self.trace, position.min(self.trace.steps()));
        let frontier = trace.plan.algorithm.frontier();
        let sign = if goal > self.position { 1 } else { -1 };
        while self.position != goal {
            let index = if sign > 0 { self.position } else { self.position - 1 };
            let step = &trace.steps[index];
            if step.event.status().is_some() {
                self.latest[step.slot as usize] =
                    if sign > 0 { index as u32 + 1 } else { step.previous };
            }
            self.counters.count(step, frontier, sign);
            self.position = self.position.wrapping_add_signed(sign);
            let change =
                isize::from(step.event.adds_entry()) - isize::from(step.event.removes_entry());
            let leg = trace.leg_starts.iter().rposition(|&before| before <= index).unwrap_or(0);
            self.waiting[leg] += sign * change;
        }
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The leg that is being searched.
    pub fn leg(&self) -> usize {
        self.trace.leg_of(self.position)
    }

    /// The layer of the last step that was about a cell.
    pub fn layer(&self) -> usize {
        let steps = &self.trace.steps[..self.position];
        let is_answer = |step: &&Step| step.event == Answer && self.trace.layers == Layers::States;
        steps.iter().rfind(|step| !is_answer(step)).map_or(0, |step| self.trace.layer_of(step))
    }

    pub fn cell(&self, layer: usize, cell: Cell) -> Option<CellState> {
        let number = *self.latest.get(self.trace.slot(layer, cell))?;
        let step = self.trace.step(number)?;
        let leg = self.trace.leg_of(number as usize);
        let mut status = step.event.status()?;
        // Nothing waits in a finished leg or a finished recursion, or behind a walker.
        let is_over = leg < self.leg() || (self.frontier() == Frontier::Calls && self.is_at_end());
        if status == CellStatus::Waiting && (is_over || self.frontier() == Frontier::Walk) {
            status = CellStatus::Visited;
        }
        let Step { distance, way, entered, backward, .. } = *step;
        Some(CellState { status, distance, way_in: way, entered, hue: leg + usize::from(backward) })
    }

    /// The cell being worked on, in [`Self::layer`].
    pub fn current(&self) -> Option<Cell> {
        let step = self.last_step()?;
        let cell = self.trace.cell_of(step);
        match step.event {
            Start if self.frontier().is_path() => Some(cell),
            Start | GiveUp | Answer => None,
            Put => self.trace.maze.size().neighbour(cell, step.way?.opposite()),
            Return => self.entries().next().map(|(_, caller)| self.trace.cell_of(caller)),
            _ => Some(cell),
        }
    }

    /// The move that the last step rejected, and the cell that it was tried from.
    pub fn rejected_move(&self) -> Option<(Cell, Direction)> {
        let step = self.last_step()?;
        let is_rejected = matches!(step.event, OffGrid | IntoWall | Pruned);
        is_rejected.then_some((self.trace.cell_of(step), step.way?))
    }

    /// How many entries the frontier holds.
    pub fn frontier_len(&self) -> usize {
        self.waiting.get(self.leg()).map_or(0, |&waiting| waiting as usize)
    }

    /// The first `limit` entries of the frontier, in the order in which they would leave it.
    pub fn frontier_entries(&self, limit: usize) -> Vec<FrontierEntry> {
        let rank = |step: &Step| self.trace.plan.algorithm.priority(step.distance, step.estimate);
        let mut entries: Vec<_> = match self.frontier() {
            Frontier::Queue => self.oldest_entries().take(limit).collect(),
            Frontier::Priority => self.entries().collect(),
            _ => self.entries().take(limit).collect(),
        };
        if self.frontier() == Frontier::Priority {
            entries.sort_by_key(|&(number, step)| (rank(step), number));
        }
        let entry = |(_, step): (usize, &Step)| FrontierEntry {
            cell: self.trace.cell_of(step),
            rank: rank(step),
            hue: self.leg() + usize::from(step.backward),
        };
        entries.into_iter().take(limit).map(entry).collect()
    }

    /// The last `limit` cells on the way to the current one. Only a recursion or a walker has any.
    pub fn path(&self, limit: usize) -> Vec<State> {
        if !self.frontier().is_path() {
            return Vec::new();
        }
        let state = |(_, step)| State {
            cell: self.trace.cell_of(step),
            collected: self.trace.collected_in(0),
            ..self.trace.maze().start_state()
        };
        let mut path: Vec<_> = self.entries().take(limit).map(state).collect();
        path.reverse();
        path
    }

    pub(super) fn last_step(&self) -> Option<&Step> {
        self.trace.step(self.position as u32)
    }

    pub(super) fn frontier(&self) -> Frontier {
        self.trace.plan.algorithm.frontier()
    }

    fn is_waiting(&self, step: &Step) -> bool {
        step.event.adds_entry() && (step.partner == NONE || step.partner as usize > self.position)
    }

    /// The steps whose entries are on the frontier, newest first, with their numbers.
    fn entries(&self) -> impl Iterator<Item = (usize, &Step)> {
        let is_nested = matches!(self.frontier(), Frontier::Stack | Frontier::Calls);
        let mut number = self.position + 1;
        let newest_first = std::iter::from_fn(move || {
            loop {
                number -= 1;
                let step = self.trace.step(number as u32)?;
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
        let steps = &self.trace.steps[..self.position];
        let first = self.trace.leg_starts[self.leg()];
        let last_to_leave = steps[first..].iter().rfind(|step| step.event.removes_entry());
        let from = last_to_leave.map_or(first, |step| step.partner as usize);
        (from + 1..).zip(&steps[from..]).filter(|(_, step)| self.is_waiting(step))
    }
}
