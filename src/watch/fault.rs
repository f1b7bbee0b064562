//! Finds the first cell whose value cannot be right.

use std::collections::HashMap;

use super::axes::{Reached, point_of};
use super::ending;
use super::frontier::Frontier;
use super::grid::Grid;
use super::recording::Recording;
use super::replay::Replay;
use super::traffic::FrontierKind;
use crate::check::CaseResult;
use crate::maze::{Cell, TileKind};
use crate::phrase;
use crate::text::Phrase;

/// A cell that is queued this often, in a run that does not end, is not being marked.
const ENDLESS_REPEATS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The first step at which it shows.
    pub step: usize,
    pub cell: Cell,
    pub sentence: Phrase,
}

pub(super) fn first(recording: &Recording, replay: &Replay, grid: Option<&Grid>) -> Option<Fault> {
    // Where one input holds several mazes, the steps on the last cannot be told from the others.
    let has_several_mazes = recording.case().expected().to_string().contains('\n');
    if recording.is_right() || has_several_mazes {
        return None;
    }
    let search = Search { recording, replay, grid };
    if !matches!(recording.result, CaseResult::Answered(..) | CaseResult::Crashed(_)) {
        // It may be right, and only too long to record.
        return search.endless_queue();
    }
    let mut found = Vec::new();
    if replay.maze.exact_moves().is_none() {
        found.extend([search.shared_rows(), search.impossible_cell()]);
        // A recording that was cut short may miss a later correction, so its values are not judged.
        if !recording.is_cut() {
            found.extend([search.wrong_mark(), search.wrong_item()]);
        }
    }
    let earliest = found.into_iter().flatten().min_by_key(|fault| fault.step);
    earliest.or_else(|| ending::fault(recording, replay))
}

/// A wrong run, as the student has chosen to see it.
pub(super) struct Search<'a> {
    pub recording: &'a Recording,
    pub replay: &'a Replay,
    pub grid: Option<&'a Grid>,
}

impl Search<'_> {
    pub fn line(&self, step: usize) -> usize {
        self.recording.log.line_before(step)
    }

    pub fn frontier(&self) -> Option<&Frontier> {
        self.replay.frontier.as_deref()
    }

    /// `[[False] * m] * n`, or `Array(n).fill(Array(m))`.
    fn shared_rows(&self) -> Option<Fault> {
        let mut aliased = self.replay.marks.iter().filter(|(.., mark)| mark.is_aliased);
        let &(first, _, ref mark) = aliased.next()?;
        let step = mark.from;
        let other = aliased.find(|(cell, _, mark)| mark.from == step && *cell != first)?.0;
        let is_meant = |cell| self.replay.queued().iter().any(|&(_, queued)| queued == cell);
        let cell = if is_meant(other) && !is_meant(first) { first } else { other };
        let line = self.line(step);
        let sentence =
            phrase!("watch-fault-shared-rows", line = line, first = first, other = other);
        Some(Fault { step, cell, sentence })
    }

    /// A mark on a wall, or on a cell that no move leads to.
    fn impossible_cell(&self) -> Option<Fault> {
        let (maze, mut reached) = (&self.replay.maze, Reached::new(&self.replay.maze));
        let mut marks =
            self.replay.marks.iter().map(|(cell, _, mark)| (mark.from, *cell)).peekable();
        let can_be_reached = |cell| self.recording.distances.iter().any(|it| it.reaches(cell));
        // Walls that are queued may be passed over later, but a cell beyond them shows otherwise.
        for &(step, cell) in &self.replay.arrivals {
            let (line, is_mark) = (self.line(step), marks.next_if_eq(&(step, cell)).is_some());
            let sentence = if !maze.is_floor(cell) && !can_be_reached(cell) {
                if !is_mark {
                    continue;
                }
                phrase!("watch-fault-wall", line = line, cell = cell)
            } else if !reached.add(point_of(cell)) {
                phrase!("watch-fault-jump", line = line, cell = cell)
            } else if is_mark && !can_be_reached(cell) && !maze.has(TileKind::Ice) {
                phrase!("watch-fault-unreachable", line = line, cell = cell)
            } else {
                continue;
            };
            return Some(Fault { step, cell, sentence });
        }
        None
    }

    /// Where every move costs 1 and nothing is held, a queue needs each cell once a leg.
    fn endless_queue(&self) -> Option<Fault> {
        let maze = &self.replay.maze;
        let is_simple = maze.is_plain() && maze.keys().is_empty() && maze.exact_moves().is_none();
        if !is_simple || self.replay.frontier_kind() != Some(FrontierKind::Queue) {
            return None;
        }
        let mut steps: HashMap<Cell, Vec<usize>> = HashMap::new();
        for (step, cell) in self.replay.queued().into_iter().filter(|it| maze.is_floor(it.1)) {
            steps.entry(cell).or_default().push(step);
        }
        let endless = steps.into_iter().filter(|(_, steps)| steps.len() >= ENDLESS_REPEATS);
        let (step, cell, times) =
            endless.map(|(cell, steps)| (steps[1], cell, steps.len())).min()?;
        let line = self.line(step);
        let sentence = phrase!("watch-fault-again", line = line, cell = cell, times = times);
        Some(Fault { step, cell, sentence })
    }
}
