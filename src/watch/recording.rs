//! One run of a student's program on one case, and what in it may be its search.

use std::sync::Arc;

use serde_json::Value as Json;

use super::axes::{Axes, distinct, first_best};
use super::distances::Distances;
use super::frontier::Frontier;
use super::grid::{Grid, Mark};
use super::log::Log;
use super::places::Place;
use super::setup::AGREEMENT_WEIGHT;
use super::variables::Variable;
use crate::check::{Case, CaseResult};
use crate::text::printable;

const MAX_ANSWER_CHARACTERS: usize = 200;
/// So many marks are enough to show how a grid and a frontier go together.
const MAX_MARKS_COMPARED: usize = 200;

#[derive(Debug)]
pub struct Recording {
    case: Case,
    pub(super) log: Arc<Log>,
    pub(super) result: CaseResult,
    pub(super) grids: Vec<Grid>,
    pub(super) frontiers: Vec<Arc<Frontier>>,
    /// They are needed only to find a fault, so they are empty if the answer is right.
    pub(super) distances: Vec<Distances>,
}

/// Which candidates to show, as indices into [`Recording::grids`] and [`Recording::frontiers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub grid: Option<usize>,
    pub frontier: Option<usize>,
    /// How the frontier names cells or, with none, the grid. A queue of (x, y) often goes with
    /// `grid[y][x]`, so beside a frontier the grid is read in whichever way fits.
    pub axes: Axes,
}

impl Recording {
    /// `log` is what a tracer wrote while the solution came to `result`.
    pub fn new(case: Case, log: &str, result: CaseResult) -> Self {
        let (mut log, maze) = (Log::read(log), case.maze());
        let result = match result {
            // The tracer ends a process that goes on long after the cut.
            CaseResult::Crashed(crash) if log.is_cut && crash.status.is_some() => {
                CaseResult::OutOfTime
            }
            result => result,
        };
        log.is_cut |= matches!(result, CaseResult::OutOfTime | CaseResult::TooMuchOutput);

        let places = Place::all(&log);
        let frontiers = Frontier::all(&log, &places, maze);
        let grids = Grid::all(&log, &places, maze, &frontiers);

        let (log, frontiers) = (Arc::new(log), frontiers.into_iter().map(Arc::new).collect());
        let mut recording = Self { case, log, result, grids, frontiers, distances: Vec::new() };
        if !recording.is_right() {
            recording.distances = Distances::from_landmarks(recording.case.maze());
        }
        recording
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    /// A step is one line about to run. There is at least one, and the last shows the final state.
    pub fn steps(&self) -> usize {
        self.log.steps.len()
    }

    /// Whether the program went on after the last step.
    pub fn is_cut(&self) -> bool {
        self.log.is_cut
    }

    /// The line of the source, from 1.
    pub fn line(&self, step: usize) -> usize {
        self.log.steps[step.min(self.log.last_step())].line
    }

    /// The lines in the order in which they ran.
    pub fn lines(&self) -> Vec<usize> {
        self.log.steps.iter().filter(|step| step.runs_line).map(|step| step.line).collect()
    }

    /// The innermost frame's come first.
    pub fn variables(&self, step: usize) -> Vec<Variable> {
        self.log.variables(step.min(self.log.last_step()))
    }

    /// What it returned or printed, for display.
    pub fn answer(&self) -> Option<String> {
        let CaseResult::Answered(answer, _) = &self.result else { return None };
        let text = match answer {
            Json::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            other => other.to_string(),
        };
        Some(printable(&text, MAX_ANSWER_CHARACTERS))
    }

    pub fn is_right(&self) -> bool {
        matches!(&self.result, CaseResult::Answered(answer, _) if self.case.accepts(answer))
    }

    /// The runtime's message, if the program crashed.
    pub fn error(&self) -> Option<&str> {
        let CaseResult::Crashed(crash) = &self.result else { return None };
        let status = crash.status.as_deref().filter(|_| crash.message.is_empty());
        Some(status.unwrap_or(&crash.message))
    }

    /// The names of the variables that may be its visited or distance grid, the best first.
    pub fn grids(&self) -> Vec<String> {
        self.grids.iter().map(|grid| printable(&grid.name, 60)).collect()
    }

    /// The names of the variables and functions that may be its frontier, the best first.
    pub fn frontiers(&self) -> Vec<String> {
        self.frontiers.iter().map(|frontier| printable(&frontier.name, 60)).collect()
    }

    pub fn best_choice(&self) -> Choice {
        let grid = (!self.grids.is_empty()).then_some(0);
        let frontier = (!self.frontiers.is_empty()).then_some(0);
        let choices = Axes::ALL.into_iter().map(|axes| Choice { grid, frontier, axes });
        // In a symmetric maze, the grid is taken to be indexed by row first.
        let score = |&choice: &Choice| {
            let (grid_axes, fit) = self.grid_axes(choice);
            2 * fit + i64::from(grid_axes == Axes::ALL[0] || grid_axes == Axes::ALL[2])
        };
        first_best(choices, score).unwrap_or(Choice { grid, frontier, axes: Axes::ALL[0] })
    }

    /// How the chosen grid names cells, and how well the whole choice then fits the maze.
    pub(super) fn grid_axes(&self, choice: Choice) -> (Axes, i64) {
        let maze = self.case.maze();
        let marked = self.grid(choice).map_or(&[][..], |grid| &grid.points);
        let fit = |axes: Axes, points: &[_]| axes.fit(points, maze).unwrap_or(-1);
        let Some(frontier) = self.frontier(choice) else {
            return (choice.axes, fit(choice.axes, marked));
        };
        let queued = distinct(frontier.points.iter().copied());
        if self.grid(choice).is_some_and(Grid::is_aliased) {
            return (Axes::ALL[0], fit(choice.axes, &queued));
        }
        let marks = self.grid(choice).map_or(&[][..], |grid| &grid.marks);
        let scores = [choice.axes].into_iter().chain(Axes::ALL).map(|axes| {
            let agrees = |mark: &&Mark| {
                let cell = axes.cell(mark.point, maze);
                let mut busy = frontier.busy_with(mark.from);
                cell.is_some() && busy.any(|point| choice.axes.cell(point, maze) == cell)
            };
            let agreement = marks.iter().take(MAX_MARKS_COMPARED).filter(agrees).count();
            (axes, fit(axes, marked) + AGREEMENT_WEIGHT * agreement as i64)
        });
        let (axes, score) = first_best(scores, |&(_, score)| score).unwrap_or((choice.axes, 0));
        // A recursion may be called on every wall, but it goes on only from the floor.
        let parents = frontier.traffic.items.iter().filter_map(|item| item.parent);
        let expanded = distinct(parents.map(|index| frontier.points[index]));
        (axes, 4 * (score + fit(choice.axes, &expanded)) + fit(choice.axes, &queued))
    }

    pub(super) fn grid(&self, choice: Choice) -> Option<&Grid> {
        self.grids.get(choice.grid?)
    }

    pub(super) fn frontier(&self, choice: Choice) -> Option<&Arc<Frontier>> {
        self.frontiers.get(choice.frontier?)
    }
}
