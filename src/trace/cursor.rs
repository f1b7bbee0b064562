//! A place in a trace, and everything that is true there.
//!
//! For each cell the cursor holds only which step changed it last. A step forwards or backwards
//! changes one such number, so any seek is quick and going back loses nothing.

use std::sync::Arc;

use super::step::{Event, NONE, Standing, Step};
use super::{Algorithm, Frontier, Layers, Trace};
use crate::maze::{Cell, Direction, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// Entries taken off the frontier and expanded. The goal is not counted.
    pub expanded: usize,
    /// Entries put on the frontier, or calls made. The start is counted.
    pub enqueued: usize,
}

/// What a search knows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub standing: Standing,
    pub distance: u32,
    /// The move by which it was reached, so its parent lies the opposite way.
    pub way_in: Option<Direction>,
    pub entered: u32,
    /// Tells the legs, or the two ends of a bidirectional search, apart.
    pub hue: usize,
}

/// An entry of the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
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
    /// Entries added less entries removed, in each leg.
    waiting: Vec<isize>,
}

impl Counters {
    /// Counts `step` once more, or with a `sign` of -1 once less.
    #[inline]
    pub(super) fn count(&mut self, step: &Step, frontier: Frontier, sign: isize) {
        let (expanded, enqueued) = match step.event {
            Event::Start => (matches!(frontier, Frontier::Calls | Frontier::Walk), true),
            Event::Put | Event::Arrive => (false, true),
            Event::Call | Event::Fill => (true, true),
            Event::Take => (true, false),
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
            if step.event.standing().is_some() {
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
        let is_answer =
            |step: &&Step| step.event == Event::Answer && self.trace.layers == Layers::States;
        steps.iter().rfind(|step| !is_answer(step)).map_or(0, |step| self.trace.layer_of(step))
    }

    pub fn cell(&self, layer: usize, cell: Cell) -> Option<CellState> {
        let number = *self.latest.get(self.trace.slot(layer, cell))?;
        let step = self.trace.step(number)?;
        let leg = self.trace.leg_of(number as usize);
        let standing = match step.event.standing()? {
            // A finished leg has no frontier any more, and a walker never has one.
            Standing::Waiting if leg < self.leg() || self.frontier() == Frontier::Walk => {
                Standing::Visited
            }
            Standing::Waiting if self.frontier() == Frontier::Calls && self.is_at_end() => {
                Standing::Visited
            }
            standing => standing,
        };
        let hue = leg + usize::from(step.backward);
        Some(CellState {
            standing,
            distance: step.distance,
            way_in: step.way,
            entered: step.entered,
            hue,
        })
    }

    /// The cell being worked on, in [`Self::layer`].
    pub fn current(&self) -> Option<Cell> {
        let step = self.last_step()?;
        let cell = self.trace.cell_of(step);
        match step.event {
            Event::Start if matches!(self.frontier(), Frontier::Calls | Frontier::Walk) => {
                Some(cell)
            }
            Event::Start | Event::GiveUp | Event::Answer => None,
            Event::Put => self.trace.maze.size().neighbour(cell, step.way?.opposite()),
            Event::Return => self.entries().next().map(|(_, caller)| self.trace.cell_of(caller)),
            _ => Some(cell),
        }
    }

    /// The move that the last step turned down, and the cell that it was tried from.
    pub fn turned_down(&self) -> Option<(Cell, Direction)> {
        let step = self.last_step()?;
        let is_refusal = matches!(step.event, Event::OffGrid | Event::IntoWall | Event::Pruned);
        is_refusal.then_some((self.trace.cell_of(step), step.way?))
    }

    /// How many entries the frontier holds.
    pub fn frontier_len(&self) -> usize {
        self.waiting.get(self.leg()).map_or(0, |&waiting| waiting as usize)
    }

    /// The first `most` entries of the frontier, in the order in which they would leave it.
    pub fn frontier_entries(&self, most: usize) -> Vec<Waiting> {
        let rank = |step: &Step| match self.trace.plan.algorithm {
            Algorithm::AStar => step.distance + step.estimate,
            Algorithm::Greedy => step.estimate,
            _ => step.distance,
        };
        let entries: Vec<_> = match self.frontier() {
            Frontier::Stack | Frontier::Calls | Frontier::Walk => {
                self.entries().take(most).collect()
            }
            Frontier::Queue => self.oldest_entries().take(most).collect(),
            Frontier::Priority => {
                let mut all: Vec<_> = self.entries().collect();
                all.sort_by_key(|&(number, step)| (rank(step), number));
                all
            }
        };
        let waiting = |(_, step): (usize, &Step)| Waiting {
            cell: self.trace.cell_of(step),
            rank: rank(step),
            hue: self.leg() + usize::from(step.backward),
        };
        entries.into_iter().take(most).map(waiting).collect()
    }

    /// The last `most` cells of the way to the current one, if the frontier is such a way.
    pub fn path(&self, most: usize) -> Vec<State> {
        if !matches!(self.frontier(), Frontier::Calls | Frontier::Walk) {
            return Vec::new();
        }
        let state = |(_, step)| State {
            cell: self.trace.cell_of(step),
            collected: self.trace.collected_in(0),
        };
        let mut path: Vec<_> = self.entries().take(most).map(state).collect();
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
                // On a stack, whatever came after a removed entry has been removed too.
                if is_nested && step.event.removes_entry() {
                    number = step.partner as usize;
                }
            }
        });
        newest_first.take(self.frontier_len())
    }

    /// The same for a queue, oldest first: they are the ones after the last that left.
    fn oldest_entries(&self) -> impl Iterator<Item = (usize, &Step)> {
        let (steps, first) =
            (&self.trace.steps, self.trace.leg_starts.get(self.leg()).copied().unwrap_or(0));
        let last_to_leave =
            steps[first..self.position].iter().rfind(|step| step.event.removes_entry());
        let from = last_to_leave.map_or(first, |step| step.partner as usize);
        (from + 1..).zip(&steps[from..self.position]).filter(|(_, step)| self.is_waiting(step))
    }
}
