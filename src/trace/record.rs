//! The finished record of a search.

use std::fmt;

use super::{
    Algorithm, Counters, Hundredths, Layers, Plan, PlanError, Scores, Step, StepEvent, legs,
};
use crate::maze::{Cell, Maze, State};
use crate::solve::{self, Answer};

/// A search that has not ended after this many steps is stopped.
pub const MAX_STEPS: usize = 5_000_000;

/// An answer as the judge's function returns it. Unlike an [`Answer`], it may be a wrong one.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum AnswerValue {
    Number(i64),
    Text(String),
}

/// Every step of one search of one maze. A step holds only what it changed.
#[derive(Debug)]
pub struct Trace {
    pub(super) maze: Maze,
    pub(super) plan: Plan,
    pub(super) layers: Layers,
    pub(super) steps: Vec<Step>,
    /// How many steps come before each leg.
    pub(super) leg_starts: Vec<usize>,
    pub(super) leg_sources: Vec<State>,
    /// For each layer reached, how many steps come before its first, and the layer.
    pub(super) layer_starts: Vec<(usize, usize)>,
    /// The steps worth jumping to, such as reaching the lever.
    pub(super) milestones: Vec<usize>,
    pub(super) counters: Counters,
    pub(super) answer: Option<AnswerValue>,
    pub(super) route: Vec<State>,
}

impl Trace {
    /// Runs `plan` on `maze`, leaving out any mistake that cannot be made there.
    ///
    /// # Errors
    /// As [`Algorithm::check`].
    pub fn record(maze: &Maze, plan: Plan) -> Result<Self, PlanError> {
        plan.algorithm.check(maze)?;
        Ok(legs::run(maze, plan, MAX_STEPS))
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn layers(&self) -> Layers {
        self.layers
    }

    /// How many steps there are. A position is a number of steps made, from 0 to this.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The counters after the last step.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The answer, or `None` if the search was stopped at [`MAX_STEPS`].
    pub fn answer(&self) -> Option<&AnswerValue> {
        self.answer.as_ref()
    }

    /// What it should have answered. Every algorithm but backtracking ignores k.
    pub fn right_answer(&self) -> AnswerValue {
        let without_k = self.maze.with_exact_moves(None).ok();
        let maze = match &without_k {
            Some(maze) if self.plan.algorithm != Algorithm::Backtrack => maze,
            _ => &self.maze,
        };
        solve::answer(maze).into()
    }

    /// The route that it found, if its answer has one.
    pub fn route(&self) -> &[State] {
        &self.route
    }

    /// The bytes that the record holds.
    pub fn bytes(&self) -> usize {
        self.steps.capacity() * size_of::<Step>() + self.route.capacity() * size_of::<State>()
    }

    /// The position after `position` at which a wave is complete.
    pub fn next_wave(&self, position: usize) -> usize {
        (position + 1..self.steps()).find(|&at| self.steps[at].opens_wave).unwrap_or(self.steps())
    }

    pub fn previous_wave(&self, position: usize) -> usize {
        (0..position.min(self.steps())).rfind(|&at| self.steps[at].opens_wave).unwrap_or(0)
    }

    /// The positions just after each event: a goal reached, a search given up, the answer.
    pub fn milestones(&self) -> &[usize] {
        &self.milestones
    }

    /// The position just after the first step in which two searches differ.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let summary =
            |trace: &Self, step: &Step| (step.event, trace.cell_of(step), step.distance, step.way);
        let pairs = self.steps.iter().zip(&other.steps);
        let same = pairs.take_while(|(a, b)| summary(self, a) == summary(other, b)).count();
        if same < self.steps().max(other.steps()) {
            return Some(same + 1);
        }
        (self.answer != other.answer).then_some(same)
    }

    /// Each cell that joins the frontier, with the position just after it does.
    pub fn entries(&self) -> impl Iterator<Item = (usize, Cell)> {
        let steps = (1..).zip(&self.steps).filter(|(_, step)| step.event.adds_entry());
        steps.map(|(position, step)| (position, self.cell_of(step)))
    }

    /// The next cell to leave the frontier, or to be called, after `position`; and when it does.
    pub fn next_taken(&self, position: usize) -> Option<(Cell, usize)> {
        use StepEvent::*;
        let is_taken = |event| matches!(event, Take | Goal | Stale | Call | Arrive);
        let at = (position..self.steps()).find(|&at| is_taken(self.steps[at].event))?;
        Some((self.cell_of(&self.steps[at]), at + 1))
    }

    /// The step with this number, counted from 1.
    pub(super) fn step(&self, number: u32) -> Option<&Step> {
        self.steps.get((number as usize).checked_sub(1)?)
    }

    /// The leg that the step with this number belongs to.
    pub(super) fn leg_of(&self, number: usize) -> usize {
        self.leg_starts.partition_point(|&before| before < number).saturating_sub(1)
    }

    pub(super) fn slots(&self) -> usize {
        let layers = match self.layers {
            Layers::One => 1,
            Layers::Legs(legs) => legs,
            Layers::States => self.maze.layers(),
        };
        layers * self.maze.size().area()
    }

    pub(super) fn slot(&self, layer: usize, cell: Cell) -> usize {
        layer * self.maze.size().area() + self.maze.size().index(cell)
    }

    pub(super) fn cell_of(&self, step: &Step) -> Cell {
        let size = self.maze.size();
        let index = step.slot % size.area() as u32;
        Cell::new(index / size.cols(), index % size.cols())
    }

    pub(super) fn layer_of(&self, step: &Step) -> usize {
        step.slot as usize / self.maze.size().area()
    }

    pub(super) fn scores_of(&self, step: &Step) -> Option<Scores> {
        let algorithm = self.plan.algorithm;
        algorithm.uses_heuristic().then(|| Scores {
            g: step.distance,
            h: Hundredths(step.estimate.into()),
            f: algorithm.priority(step.distance, step.estimate),
        })
    }

    /// The number of the entry from which the move in the step with this `number` was made.
    ///
    /// No step stores it, since only that entry's other moves can lie between the two.
    pub(super) fn parent_of(&self, number: u32) -> Option<u32> {
        self.step(number)?.way?;
        let mut at = number - 1;
        loop {
            let step = self.step(at)?;
            match step.event {
                StepEvent::Take => return Some(step.partner),
                StepEvent::Start | StepEvent::Call | StepEvent::Arrive => return Some(at),
                StepEvent::Return => at = step.partner - 1,
                _ => at -= 1,
            }
        }
    }

    /// The number of the entry that the step with this `number` added or removed.
    pub(super) fn entry_of(&self, number: u32) -> u32 {
        self.step(number).filter(|step| step.event.removes_entry()).map_or(number, |it| it.partner)
    }
}

impl From<Answer> for AnswerValue {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Length(length) => Self::Number(length as i64),
            Answer::NoWayOut => Self::Number(-1),
            Answer::Commands(_) | Answer::Impossible => Self::Text(answer.to_string()),
        }
    }
}

impl fmt::Display for AnswerValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
