//! A position in a trace, and the cells and counters at that position.
//!
//! For each cell the cursor holds only which step changed it last. A step forwards or backwards
//! changes one such number, so any seek is quick and going back loses nothing.

use std::sync::Arc;

use super::step::NONE;
use super::{CellStatus, Frontier, Layers, Scores, Step, StepEvent::*, Trace};
use crate::maze::{Cell, Direction};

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
    /// The move by which it was reached, so its parent lies the opposite way: after a slide, far off.
    pub way_in: Option<Direction>,
    /// How often it was entered. Entries that merely replace a waiting one are not counted.
    pub entered: u32,
    /// Its g, h and f, in a search with a heuristic.
    pub scores: Option<Scores>,
    /// Which colour to draw it in: each leg, and each end of a bidirectional search, has its own.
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
            Put | Duplicate | Arrive => (false, true),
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

    /// The layer of the current cell, or else of the last step that was about a cell.
    pub fn layer(&self) -> usize {
        let steps = &self.trace.steps[..self.position];
        let is_answer = |step: &&Step| step.event == Answer && self.trace.layers == Layers::States;
        let step = self.current_step().or_else(|| steps.iter().rfind(|step| !is_answer(step)));
        step.map_or(0, |step| self.trace.layer_of(step))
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
        Some(CellState {
            status,
            distance,
            way_in: way,
            entered,
            scores: self.trace.scores_of(step),
            hue: leg + usize::from(backward),
        })
    }

    /// The layer and the cell from which `cell` was reached.
    pub fn parent(&self, layer: usize, cell: Cell) -> Option<(usize, Cell)> {
        let number = *self.latest.get(self.trace.slot(layer, cell))?;
        let parent = self.trace.step(self.trace.parent_of(self.trace.entry_of(number))?)?;
        Some((self.trace.layer_of(parent), self.trace.cell_of(parent)))
    }

    /// The cell being worked on, in [`Self::layer`].
    pub fn current(&self) -> Option<Cell> {
        self.current_step().map(|step| self.trace.cell_of(step))
    }

    /// The move that the last step rejected, and the cell that it was tried from.
    pub fn rejected_move(&self) -> Option<(Cell, Direction)> {
        let step = self.last_step()?;
        let is_rejected = matches!(step.event, OffGrid | IntoWall | Pruned | Keep | Barred);
        is_rejected.then_some((self.current()?, step.way?))
    }

    /// How many entries the frontier holds.
    pub fn frontier_len(&self) -> usize {
        self.waiting.get(self.leg()).map_or(0, |&waiting| waiting as usize)
    }

    pub(super) fn last_step(&self) -> Option<&Step> {
        self.trace.step(self.position as u32)
    }

    /// The last step that changed `slot`.
    pub(super) fn latest_at(&self, slot: usize) -> Option<&Step> {
        self.trace.step(*self.latest.get(slot)?)
    }

    /// The entry from which the last step's move was made, or to which its call returned.
    pub(super) fn parent_step(&self) -> Option<&Step> {
        self.trace.step(self.trace.parent_of(self.trace.entry_of(self.position as u32))?)
    }

    /// A step about the cell that is being worked on.
    fn current_step(&self) -> Option<&Step> {
        let step = self.last_step()?;
        match step.event {
            Start if self.frontier().is_path() => Some(step),
            Start | GiveUp | Answer => None,
            Put | Duplicate | Keep | Barred | Return => self.parent_step(),
            _ => Some(step),
        }
    }
}
