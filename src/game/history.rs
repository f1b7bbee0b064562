//! Undo and redo, for moves and for everything that replaces a run: restart, retry, a new maze.

use std::mem;

use super::{Assists, Floor, Origin, Run, StepResult};
use crate::maze::Direction;

/// Each replaced run may hold a maze of its own, so only this many are kept.
const MAX_REPLACED: usize = 50;

/// The current run, with its undo and redo stacks.
#[derive(Clone, Debug)]
pub struct History {
    pub(crate) run: Run,
    pub(crate) past: Vec<HistoryEntry>,
    pub(crate) future: Vec<HistoryEntry>,
}

#[derive(Clone, Debug)]
pub(crate) enum HistoryEntry {
    Step(Direction),
    /// Holds whichever of the two runs is not current.
    Replace(Box<Run>),
}

impl History {
    pub fn new(run: Run) -> Self {
        Self { run, past: Vec::new(), future: Vec::new() }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Undo leads from one of the game's own puzzles to another maze only if that is unfinished, and
    /// cannot be [returned to](Self::return_to).
    pub fn can_undo(&self) -> bool {
        match self.past.last() {
            Some(HistoryEntry::Replace(run)) if self.run.origin().is_built_in() => {
                run.origin() == self.run.origin() || !(run.is_won() || run.origin().is_built_in())
            }
            last => last.is_some(),
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether an undo would take back one move, and not a restart or a change of maze.
    pub fn can_undo_a_move(&self) -> bool {
        matches!(self.past.last(), Some(HistoryEntry::Step(_)))
    }

    /// The same for a redo.
    pub fn can_redo_a_move(&self) -> bool {
        matches!(self.future.last(), Some(HistoryEntry::Step(_)))
    }

    /// Whether anything has been done or shown that a later game should remember.
    pub fn is_worth_saving(&self) -> bool {
        !self.past.is_empty() || self.can_redo() || self.run.seen != Assists::default()
    }

    /// The run that an undo would bring back, if its maze would then have to be solved.
    pub fn unsolved_undo(&self) -> Option<&Run> {
        self.unsolved(self.past.last()?)
    }

    /// The same for a redo.
    pub fn unsolved_redo(&self) -> Option<&Run> {
        self.unsolved(self.future.last()?)
    }

    /// Records help that the player has been shown. Undo does not remove it.
    pub fn note_assists(&mut self, assists: Assists) {
        self.run.note_assists(assists);
    }

    pub fn step(&mut self, direction: Direction) -> StepResult {
        let result = self.run.step(direction);
        if result == StepResult::Moved {
            self.record(HistoryEntry::Step(direction));
        }
        result
    }

    /// Makes `run` the current one, as one step of undo. Help that was had with its maze still
    /// counts, however the player came back to it.
    pub fn replace(&mut self, mut run: Run) {
        let replaced = self.past.iter().chain(&self.future).filter_map(|entry| match entry {
            HistoryEntry::Replace(run) => Some(&**run),
            HistoryEntry::Step(_) => None,
        });
        for earlier in replaced.chain([&self.run]).filter(|it| it.seen != Assists::default()) {
            if earlier.maze().is_same_puzzle(run.maze()) {
                run.note_assists(earlier.seen);
            }
        }
        let replaced = self.swap(run);
        self.record(replaced);

        let is_replace = |entry: &HistoryEntry| matches!(entry, HistoryEntry::Replace(_));
        let mut newest_first = (0..self.past.len()).rev().filter(|&at| is_replace(&self.past[at]));
        if let Some(too_old) = newest_first.nth(MAX_REPLACED) {
            self.past.drain(..=too_old);
        }
    }

    /// The floor of the endless mode that was played last, whatever has been played since.
    pub fn last_floor(&self) -> Option<Floor> {
        let earlier = self.past.iter().rev().filter_map(|entry| match entry {
            HistoryEntry::Replace(run) => Some(run.as_ref()),
            HistoryEntry::Step(_) => None,
        });
        [&self.run].into_iter().chain(earlier).find_map(|run| match *run.origin() {
            Origin::Floor(floor) => Some(floor),
            _ => None,
        })
    }

    /// Takes up the last attempt at the maze from `origin`, if that was left unfinished, and returns
    /// whether it was.
    pub fn return_to(&mut self, origin: &Origin) -> bool {
        let last = self.past.iter().rev().find_map(|entry| match entry {
            HistoryEntry::Replace(run) if run.origin() == origin => Some(run.as_ref().clone()),
            _ => None,
        });
        let Some(run) = last.filter(|run| !run.is_won() && self.run.origin() != origin) else {
            return false;
        };
        self.replace(run.rewound(0));
        for &direction in run.walk().iter() {
            self.step(direction);
        }
        true
    }

    pub fn undo(&mut self) {
        let undone = match self.past.pop() {
            None => return,
            Some(HistoryEntry::Replace(run)) => self.swap(*run),
            Some(step @ HistoryEntry::Step(_)) => {
                self.run.rewind(self.run.walk().len().saturating_sub(1));
                step
            }
        };
        self.future.push(undone);
    }

    pub fn redo(&mut self) {
        let redone = match self.future.pop() {
            None => return,
            Some(HistoryEntry::Replace(run)) => self.swap(*run),
            Some(step @ HistoryEntry::Step(direction)) => {
                self.run.step(direction);
                step
            }
        };
        self.past.push(redone);
    }

    fn unsolved<'a>(&self, entry: &'a HistoryEntry) -> Option<&'a Run> {
        let HistoryEntry::Replace(run) = entry else { return None };
        (!run.is_solved() && !run.shares_maze_with(&self.run)).then_some(run)
    }

    fn record(&mut self, entry: HistoryEntry) {
        self.past.push(entry);
        self.future.clear();
    }

    fn swap(&mut self, mut run: Run) -> HistoryEntry {
        if run.shares_maze_with(&self.run) {
            run.inherit_from(&self.run);
        }
        let mut replaced = mem::replace(&mut self.run, run);
        replaced.drop_large_solver();
        HistoryEntry::Replace(Box::new(replaced))
    }
}
