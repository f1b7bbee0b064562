//! One step of a search: what happened, to which cell, and how that cell stood afterwards.

use crate::maze::Direction;

/// No step. Steps are numbered from 1, so that a zeroed table means "nothing yet".
pub(super) const NONE: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// The source goes on the frontier, or is the first call.
    Start,
    Put,
    /// An entry leaves the frontier and is expanded.
    Take,
    /// An entry leaves the frontier, but its cell has been dealt with since it was put there.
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

/// How a cell that a search has touched stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting,
    Visited,
    Filled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The layer and the cell, as one number.
    pub slot: u32,
    /// The last step before this that changed the same slot. Going back restores it.
    pub previous: u32,
    /// Joins the step that puts an entry on the frontier and the one that removes it, both ways.
    pub partner: u32,
    pub distance: u32,
    /// How often the slot has been entered.
    pub entered: u32,
    /// An estimate of the moves still needed, where the algorithm has one.
    pub estimate: u32,
    pub event: Event,
    /// The move that led here, or that was turned down.
    pub way: Option<Direction>,
    /// It belongs to the half of a bidirectional search that spreads from the goal.
    pub backward: bool,
    pub opens_wave: bool,
}

impl Event {
    /// How the step leaves its cell; `None` if it does not change it.
    pub fn standing(self) -> Option<Standing> {
        match self {
            Self::Start | Self::Put | Self::Call | Self::Arrive => Some(Standing::Waiting),
            Self::Take | Self::Goal | Self::Return => Some(Standing::Visited),
            Self::Fill => Some(Standing::Filled),
            _ => None,
        }
    }

    pub(crate) fn adds_entry(self) -> bool {
        self.standing() == Some(Standing::Waiting)
    }

    pub(crate) fn removes_entry(self) -> bool {
        matches!(self, Self::Take | Self::Stale | Self::Goal | Self::Return)
    }
}
