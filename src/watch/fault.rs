//! Finds the first cell whose value cannot be right.

use std::collections::{HashMap, HashSet};

use super::axes::{Reached, first_best, point_of};
use super::distances::{Claim, first_wrong};
use super::ending;
use super::frontier::{Frontier, FrontierKind};
use super::grid::Grid;
use super::history::NEVER;
use super::recording::Recording;
use super::replay::Replay;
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
        // After the cut, a value may have been lowered.
        if !recording.is_cut() {
            found.extend([search.wrong_mark(), search.wrong_item()]);
        }
    }
    let earliest = found.into_iter().flatten().min_by_key(|fault| fault.step);
    earliest.or_else(|| ending::fault(recording, replay))
}

struct Search<'a> {
    recording: &'a Recording,
    replay: &'a Replay,
    grid: Option<&'a Grid>,
}

impl Search<'_> {
    fn line(&self, step: usize) -> usize {
        self.recording.log.line_before(step)
    }

    fn frontier(&self) -> Option<&Frontier> {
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

    fn wrong_mark(&self) -> Option<Fault> {
        let tentative = self.tentative_cells();
        let claims = self.replay.marks.iter().filter_map(|&(cell, layer, ref mark)| {
            let is_tentative = tentative.contains(&cell);
            Some(Claim { step: mark.from, cell, value: mark.value?, layer, is_tentative })
        });
        let is_layered = self.replay.layers() > 1;
        let (Claim { step, cell, value, .. }, right) = self.judge(claims.collect(), is_layered)?;
        let (line, value) = (self.line(step), value.to_string());
        let sentence =
            phrase!("watch-fault-mark", line = line, cell = cell, value = value, right = right);
        Some(Fault { step, cell, sentence })
    }

    /// A wrong distance in an item of the frontier, such as the `d` of `(x, y, d)`.
    fn wrong_item(&self) -> Option<Fault> {
        let (frontier, column) = (self.frontier()?, self.distance_column()?);
        let (items, tentative) = (&frontier.traffic.items, self.tentative_cells());
        let claims = items.iter().enumerate().filter_map(|(index, item)| {
            let (cell, value) = (self.replay.cell_of(index)?, *item.numbers.get(column)?);
            let is_tentative = tentative.contains(&cell);
            Some(Claim { step: item.from, cell, value, layer: index, is_tentative })
        });
        let is_layered = self.replay.layers() > 1;
        let (Claim { step, cell, value, .. }, right) = self.judge(claims.collect(), is_layered)?;
        let (line, value) = (self.line(step), value.to_string());
        let sentence =
            phrase!("watch-fault-item", line = line, cell = cell, value = value, right = right);
        Some(Fault { step, cell, sentence })
    }

    /// The first wrong claim, and what it should have been.
    fn judge(&self, claims: Vec<Claim>, is_layered: bool) -> Option<(Claim, Phrase)> {
        let maze = &self.replay.maze;
        let seeds = self.replay.seeds();
        let mut beginnings: Vec<_> = seeds.iter().map(|&(step, cell)| (step, Some(cell))).collect();
        if seeds.is_empty() {
            let resets = self.grid.iter().flat_map(|grid| &grid.resets);
            beginnings.extend([&0].into_iter().chain(resets).map(|&step| (step, None)));
        }
        let (claim, right) = first_wrong(&claims, &beginnings, &self.recording.distances, maze)?;
        // With keys or digs, a cell has a distance for each thing that may be held on it.
        let has_states = is_layered || maze.digs() > 0 || !maze.keys().is_empty();
        let shown = right.iter().take(if has_states { 4 } else { 1 });
        let numbers = shown.map(|value| phrase!("watch-number", number = value.to_string()));
        let either = |one, other| phrase!("watch-either", one = one, other = other);
        Some((claim, numbers.reduce(either)?))
    }

    /// Which of an item's numbers grows by the cost of each move.
    fn distance_column(&self) -> Option<usize> {
        let frontier = self.frontier()?;
        let items = &frontier.traffic.items;
        let moves: Vec<_> = (items.iter().enumerate())
            .filter_map(|(index, item)| {
                let cost = self.replay.maze.tile(self.replay.cell_of(index)?).cost() as i64;
                Some((&items[item.parent?].numbers, &item.numbers, cost))
            })
            .filter(|&(.., cost)| cost > 0)
            .collect();
        let count = |column: usize| {
            let added = |from: &[i64], to: &[i64]| Some(to.get(column)? - from.get(column)?);
            moves.iter().filter(|(from, to, cost)| added(from, to) == Some(*cost)).count()
        };
        let cell_columns = frontier.position..frontier.position + 2;
        let columns = (0..items[0].numbers.len()).filter(|column| !cell_columns.contains(column));
        let best = first_best(columns, |&column| count(column) as i64)?;
        (3 * count(best) > 2 * moves.len()).then_some(best)
    }

    /// The cells left in a priority queue at the end, whose values it never had to settle.
    fn tentative_cells(&self) -> HashSet<Cell> {
        let by_priority =
            self.frontier().filter(|it| it.traffic.kind == FrontierKind::PriorityQueue);
        let items =
            by_priority.iter().flat_map(|frontier| frontier.traffic.items.iter().enumerate());
        let left = items.filter(|(_, item)| item.until == NEVER);
        left.filter_map(|(index, _)| self.replay.cell_of(index)).collect()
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
