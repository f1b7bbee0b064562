//! The right search that runs beside a student's solution, and keeps in step with it.

use super::{Recording, Replay};
use crate::maze::{Cell, Unit};
use crate::trace::{Algorithm, Plan, Trace};

/// Where the right search stands at each step of a solution.
pub struct RightSearch {
    /// Each cell that it queues, with its position just after that.
    entries: Vec<(usize, Cell)>,
    /// What to add to its distances for them to count as the solution's do.
    pub offset: u32,
}

impl RightSearch {
    /// It tries the directions in the solution's own order, so that the two differ only where the
    /// solution is wrong. `None` if the maze is past what the classroom can record.
    pub fn beside(recording: &Recording, replay: &Replay) -> Option<(Self, Trace)> {
        let (maze, reached) = (recording.case().maze(), replay.reached());
        let usual = Plan::new(Algorithm::usual_for(maze));
        // The exact rule's answer depends on the order, so there it is not free.
        let plans = if maze.exact_moves().is_some() { vec![usual] } else { usual.in_every_order() };
        let is_not_start = |cell: &Cell| *cell != maze.start();
        let cells_in_common = |trace: &Trace| {
            let queued = trace.entries().map(|entry| entry.1).filter(is_not_start);
            let theirs = reached.iter().copied().filter(is_not_start);
            queued.zip(theirs).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let traces = plans.into_iter().rev().filter_map(|plan| Trace::record(maze, plan).ok());
        let trace = traces.max_by_key(cells_in_common)?;

        let value_at_start = |&step: &usize| {
            replay.at(step).marks.iter().find(|mark| mark.cell == maze.start())?.value
        };
        let first = replay.events().iter().take(4).find_map(value_at_start);
        let offset = first
            .and_then(|it| u32::try_from(it).ok())
            .filter(|&it| it < 10)
            .unwrap_or(u32::from(maze.unit() == Unit::Cells));
        Some((Self { entries: trace.entries().collect(), offset }, trace))
    }

    /// Its position once it has queued as many cells as the solution has at `step`. From a fault
    /// on, it has reached the cell in question, so that the two values can be compared.
    pub fn position_at(&self, replay: &Replay, step: usize) -> usize {
        let in_step = self.entries.iter().take(replay.reached_count(step)).next_back();
        let fault = replay.fault().filter(|fault| fault.step <= step);
        let at_fault = fault.and_then(|fault| self.entries.iter().find(|it| it.1 == fault.cell));
        in_step.max(at_fault).map_or(0, |entry| entry.0)
    }
}
