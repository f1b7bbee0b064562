//! One step of a search: what happened, to which cell, and that cell's figures afterwards.

use crate::maze::Direction;

/// The number that stands for no step. Steps are numbered from 1.
pub(super) const NONE: u32 = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum StepEvent {
    /// The source goes on the frontier, or is the first call.
    #[default]
    Start,
    /// An entry joins the frontier.
    Put,
    /// An entry joins the frontier, although its cell is waiting at a distance no greater.
    Duplicate,
    /// A waiting cell is offered a distance, and keeps the one that it has.
    Keep,
    /// A move is passed over, because a mistake makes its cell share another's mark.
    Barred,
    /// By a mistake, the search ends as the goal joins the frontier.
    EarlyStop,
    /// An entry leaves the frontier and is expanded.
    Take,
    /// An entry leaves the frontier and is skipped, because another has made it needless.
    Stale,
    /// The goal leaves the frontier.
    Goal,
    Call,
    /// A call that lands on the goal.
    Arrive,
    Return,
    /// The two ends of a bidirectional search touch.
    Meet,
    Fill,
    /// There is nothing left to try.
    GiveUp,
    CheckDistance,
    CheckParity,
    OffGrid,
    IntoWall,
    Pruned,
    Answer,
}

/// What a search has done with a cell that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStatus {
    Waiting,
    Visited,
    Filled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    /// The layer and the cell, as one index.
    pub slot: u32,
    /// The number of the last step that changed the same slot. Stepping back restores that one.
    pub previous: u32,
    /// For a step that adds an entry, the number of the one that removes it, and the reverse.
    pub partner: u32,
    pub distance: u32,
    /// How many times the slot has been entered.
    pub entered: u32,
    /// An estimate of what is still needed, or 0. A heuristic's is in hundredths.
    pub estimate: u32,
    pub event: StepEvent,
    /// The move that led here, or that was rejected.
    pub way: Option<Direction>,
    /// Whether it belongs to the half of a bidirectional search that spreads from the goal.
    pub backward: bool,
    pub opens_wave: bool,
}

impl Step {
    pub fn new(event: StepEvent) -> Self {
        Self { event, ..Self::default() }
    }
}

impl StepEvent {
    /// The status that the step gives its cell, or `None` if it leaves the cell unchanged.
    pub fn status(self) -> Option<CellStatus> {
        match self {
            Self::Start | Self::Put | Self::Call | Self::Arrive => Some(CellStatus::Waiting),
            Self::Take | Self::Goal | Self::Return => Some(CellStatus::Visited),
            Self::Fill => Some(CellStatus::Filled),
            _ => None,
        }
    }

    pub fn adds_entry(self) -> bool {
        self.status() == Some(CellStatus::Waiting) || self == Self::Duplicate
    }

    pub fn removes_entry(self) -> bool {
        matches!(self, Self::Take | Self::Stale | Self::Goal | Self::Return)
    }
}
