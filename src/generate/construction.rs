//! The making of a maze, to be stepped through forwards and backwards.

use super::lattice::Stretch;
use super::{Algorithm, Site};
use crate::maze::{Cell, Grid, Maze};
use crate::text::Phrase;

/// What a cell is while a maze is being carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    /// The algorithm is keeping it in mind: on a stack, a list or a walk.
    Waiting,
    Floor,
}

/// What one step of an algorithm does. The words for each are in `making.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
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
    Toss,
    Clear,
    Divide,
    Hall,
    Scatter,
    Smooth,
    Tunnel,
    Loop,
    Furnish,
}

#[derive(Debug, Default)]
pub(super) struct Log {
    pub steps: Vec<Step>,
    pub changes: Vec<Change>,
}

#[derive(Debug)]
pub(super) struct Step {
    pub deed: Deed,
    pub at: Option<Cell>,
    pub first_change: usize,
}

#[derive(Debug)]
pub(super) struct Change {
    pub cell: Cell,
    pub before: Ground,
    pub after: Ground,
}

/// Every step by which a maze was made, and a place among them.
#[derive(Debug)]
pub struct Construction {
    maze: Maze,
    algorithm: Algorithm,
    log: Log,
    stretch: Stretch,
    ground: Grid<Ground>,
    position: usize,
}

impl Deed {
    pub fn sentence(self) -> Phrase {
        Phrase::new(format!("deed-{self:?}").to_lowercase())
    }
}

impl Construction {
    pub(super) fn new(maze: Maze, algorithm: Algorithm, site: Site, stretch: Stretch) -> Self {
        let ground = Grid::filled(site.size(), Ground::Wall);
        Self { maze, algorithm, log: site.into_log(), stretch, ground, position: 0 }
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
        let Log { steps, changes } = &self.log;
        let made =
            |position: usize| steps.get(position).map_or(changes.len(), |it| it.first_change);
        let (now, then) = (made(self.position), made(position));
        for change in &changes[now.min(then)..then] {
            self.ground[change.cell] = change.after;
        }
        for change in changes[then.min(now)..now].iter().rev() {
            self.ground[change.cell] = change.before;
        }
        self.position = position.min(steps.len());
    }

    /// How a cell of the maze stands now.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground[self.stretch.source(cell)]
    }

    /// What the last step did.
    pub fn deed(&self) -> Option<Deed> {
        self.last_step().map(|step| step.deed)
    }

    /// Whether the last step was about `cell`.
    pub fn is_current(&self, cell: Cell) -> bool {
        self.last_step().is_some_and(|step| step.at == Some(self.stretch.source(cell)))
    }

    /// How many steps so far have done `deed`.
    pub fn count(&self, deed: Deed) -> usize {
        self.log.steps[..self.position].iter().filter(|step| step.deed == deed).count()
    }

    /// The positions at which a run of like steps is complete.
    pub fn waves(&self) -> impl Iterator<Item = usize> {
        let steps = &self.log.steps;
        (1..steps.len()).filter(|&position| steps[position - 1].deed != steps[position].deed)
    }

    /// The positions at which the carving, and then the loops, are complete.
    pub fn milestones(&self) -> impl Iterator<Item = usize> {
        let steps = &self.log.steps;
        let carved = steps.partition_point(|step| !matches!(step.deed, Deed::Loop | Deed::Furnish));
        [carved, steps.len().saturating_sub(1)].into_iter()
    }

    fn last_step(&self) -> Option<&Step> {
        self.log.steps.get(self.position.checked_sub(1)?)
    }
}
