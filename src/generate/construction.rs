//! The recorded steps of a generator, to be played forwards and backwards.

use super::lattice::DoubledLines;
use super::{Algorithm, CarvingGrid};
use crate::maze::{Cell, Grid, Maze};
use crate::text::Phrase;

/// What a cell is while a maze is being carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CarveState {
    Wall,
    /// The algorithm has it on a stack, in a list or on a walk.
    Waiting,
    Floor,
}

/// What one step of an algorithm does. The words for each are in `making.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Begin,
    DigOn,
    BackUp,
    Hunt,
    OpenRooms,
    Join,
    Keep,
    Attach,
    Wander,
    EraseLoop,
    DigWalk,
    OpenRow,
    JoinAlong,
    DropDown,
    Extend,
    CloseRun,
    UpOrLeft,
    Clear,
    Divide,
    Hall,
    Scatter,
    Smooth,
    Tunnel,
    Loop,
    PlaceGoals,
}

#[derive(Debug, Default)]
pub(super) struct CarvingLog {
    pub steps: Vec<CarvingStep>,
    pub changes: Vec<CellChange>,
}

#[derive(Debug)]
pub(super) struct CarvingStep {
    pub kind: StepKind,
    pub at: Option<Cell>,
    pub first_change: usize,
}

#[derive(Debug)]
pub(super) struct CellChange {
    pub cell: Cell,
    pub before: CarveState,
    pub after: CarveState,
}

/// Every step by which a maze was made, and the current position among them.
#[derive(Debug)]
pub struct Construction {
    maze: Maze,
    algorithm: Algorithm,
    log: CarvingLog,
    doubled_lines: DoubledLines,
    state: Grid<CarveState>,
    position: usize,
}

impl StepKind {
    pub fn sentence(self) -> Phrase {
        Phrase::new(format!("carve-{self:?}").to_lowercase())
    }
}

impl Construction {
    pub(super) fn new(
        maze: Maze,
        algorithm: Algorithm,
        grid: CarvingGrid,
        doubled_lines: DoubledLines,
    ) -> Self {
        let state = Grid::filled(grid.size(), CarveState::Wall);
        Self { maze, algorithm, log: grid.into_log(), doubled_lines, state, position: 0 }
    }

    /// The finished maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub fn steps(&self) -> usize {
        self.log.steps.len()
    }

    pub fn is_finished(&self) -> bool {
        self.position == self.steps()
    }

    /// Moves to where `position` steps have been made, or to the end if that is sooner.
    pub fn seek(&mut self, position: usize) {
        let CarvingLog { steps, changes } = &self.log;
        let made =
            |position: usize| steps.get(position).map_or(changes.len(), |it| it.first_change);
        let (now, then) = (made(self.position), made(position));
        for change in &changes[now.min(then)..then] {
            self.state[change.cell] = change.after;
        }
        for change in changes[then.min(now)..now].iter().rev() {
            self.state[change.cell] = change.before;
        }
        self.position = position.min(steps.len());
    }

    /// The state of a cell of the maze at the current position.
    pub fn state(&self, cell: Cell) -> CarveState {
        // The last step places the tiles too, and rinks and mud change some walls.
        if self.is_finished() {
            return if self.maze.is_floor(cell) { CarveState::Floor } else { CarveState::Wall };
        }
        self.state[self.doubled_lines.source(cell)]
    }

    /// What the last step did.
    pub fn step_kind(&self) -> Option<StepKind> {
        self.last_step().map(|step| step.kind)
    }

    /// Whether the last step was about `cell`.
    pub fn is_current(&self, cell: Cell) -> bool {
        self.last_step().is_some_and(|step| step.at == Some(self.doubled_lines.source(cell)))
    }

    /// How many of the steps so far are of this `kind`.
    pub fn count(&self, kind: StepKind) -> usize {
        self.log.steps[..self.position].iter().filter(|step| step.kind == kind).count()
    }

    /// The positions at which the kind of step changes.
    pub fn waves(&self) -> impl Iterator<Item = usize> {
        let steps = &self.log.steps;
        (1..steps.len()).filter(|&position| steps[position - 1].kind != steps[position].kind)
    }

    /// The positions at which the carving, and then the loops, are complete.
    pub fn milestones(&self) -> impl Iterator<Item = usize> {
        let steps = &self.log.steps;
        let carved = steps
            .partition_point(|step| !matches!(step.kind, StepKind::Loop | StepKind::PlaceGoals));
        [carved, steps.len().saturating_sub(1)].into_iter()
    }

    fn last_step(&self) -> Option<&CarvingStep> {
        self.log.steps.get(self.position.checked_sub(1)?)
    }
}
