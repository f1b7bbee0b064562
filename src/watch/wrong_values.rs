//! Finds the distances in a student's grid or frontier, and says which is the first wrong one.

use std::collections::HashSet;

use super::axes::first_best;
use super::distances::{Claim, first_wrong};
use super::fault::{Fault, Search};
use super::history::NEVER;
use super::traffic::FrontierKind;
use crate::check::CaseResult;
use crate::maze::Cell;
use crate::phrase;
use crate::text::Phrase;

impl Search<'_> {
    pub fn wrong_mark(&self) -> Option<Fault> {
        let tentative = self.tentative_cells();
        let claims = self.replay.marks.iter().filter_map(|&(cell, layer, ref mark)| {
            let is_tentative = tentative.contains(&cell);
            Some(Claim { step: mark.from, cell, value: mark.value?, layer, is_tentative })
        });
        let claims: Vec<Claim> = claims.collect();
        let are_distances = self.replay.maze.has_costs()
            || self.recording.distances[0].may_be_meant_by(&claims)
            || claims.iter().any(|claim| self.is_the_answer(claim));
        are_distances.then(|| self.first_wrong("watch-fault-mark", &claims))?
    }

    /// Whether the solution answered with this mark on an exit. A 0 or a 1 may be only a flag.
    fn is_the_answer(&self, claim: &Claim) -> bool {
        self.replay.maze.is_exit(claim.cell)
            && claim.value > 1
            && matches!(&self.recording.result, CaseResult::Answered(answer, _) if *answer == claim.value)
    }

    /// A wrong distance in an item of the frontier, such as the `d` of `(x, y, d)`.
    pub fn wrong_item(&self) -> Option<Fault> {
        let (frontier, column) = (self.frontier()?, self.distance_column()?);
        let (items, tentative) = (&frontier.traffic.items, self.tentative_cells());
        let claims = items.iter().enumerate().filter_map(|(index, item)| {
            let (cell, value) = (self.replay.cell_of(index)?, *item.numbers.get(column)?);
            let is_tentative = tentative.contains(&cell);
            Some(Claim { step: item.from, cell, value, layer: index, is_tentative })
        });
        self.first_wrong("watch-fault-item", &Vec::from_iter(claims))
    }

    fn first_wrong(&self, message: &'static str, claims: &[Claim]) -> Option<Fault> {
        let (Claim { step, cell, value, .. }, right) = self.judge(claims)?;
        let (line, value) = (self.line(step), value.to_string());
        let sentence = phrase!(message, line = line, cell = cell, value = value, right = right);
        Some(Fault { step, cell, sentence })
    }

    /// The first wrong claim, and what it should have been.
    fn judge(&self, claims: &[Claim]) -> Option<(Claim, Phrase)> {
        let maze = &self.replay.maze;
        let seeds = self.replay.seeds();
        let mut beginnings: Vec<_> = seeds.iter().map(|&(step, cell)| (step, Some(cell))).collect();
        let resets = self.grid.iter().flat_map(|grid| &grid.resets).copied();
        beginnings.extend(resets.chain(seeds.is_empty().then_some(0)).map(|step| (step, None)));
        beginnings.sort_unstable();
        let (claim, right) = first_wrong(claims, &beginnings, &self.recording.distances, maze)?;
        // With keys or digs, a cell has a distance for each thing that may be held on it.
        let has_states = self.replay.layers() > 1 || maze.digs() > 0 || !maze.keys().is_empty();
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
}
