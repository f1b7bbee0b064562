//! The ways of carving a maze.

use super::{CarvingGrid, SeededRng, StepKind};
use super::{backtracker, binary_tree, caves, division, eller, hunt_and_kill};
use super::{kruskal, prim, rooms, sidewinder, wilson};

/// A way of carving a maze. Each has a texture of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors, with few dead ends.
    Backtracker,
    /// Many short dead ends.
    Kruskal,
    /// Branches that spread from one place.
    Prim,
    /// No bias at all.
    Wilson,
    /// Made a row at a time.
    Eller,
    /// Long corridors, begun from the top.
    HuntAndKill,
    /// One corridor along the top, and no dead end facing up.
    Sidewinder,
    /// Every way leads up or left.
    BinaryTree,
    /// Long straight walls.
    Division,
    /// Open halls, joined by corridors.
    Rooms,
    /// Rounded caverns.
    Caves,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Kruskal,
        Self::Prim,
        Self::Wilson,
        Self::Eller,
        Self::HuntAndKill,
        Self::Sidewinder,
        Self::BinaryTree,
        Self::Division,
        Self::Rooms,
        Self::Caves,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Eller => "eller",
            Self::HuntAndKill => "hunt-and-kill",
            Self::Sidewinder => "sidewinder",
            Self::BinaryTree => "binary-tree",
            Self::Division => "division",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
        }
    }

    /// The kinds of step by which it makes a maze, in the order in which to explain them.
    #[doc(hidden)]
    pub fn step_kinds(self) -> Vec<StepKind> {
        use StepKind::*;
        let own: &[StepKind] = match self {
            Self::Backtracker => &[Begin, DigOn, BackUp],
            Self::Kruskal => &[OpenRooms, Join, Keep],
            Self::Prim => &[Begin, Attach],
            Self::Wilson => &[Begin, Wander, EraseLoop, DigWalk],
            Self::Eller => &[OpenRow, JoinAlong, DropDown],
            Self::HuntAndKill => &[Begin, DigOn, Hunt],
            Self::Sidewinder => &[Extend, CloseRun],
            Self::BinaryTree => &[UpOrLeft],
            Self::Division => &[Clear, Divide],
            Self::Rooms => &[Hall, OpenRooms, Join, Keep],
            Self::Caves => &[Scatter, Smooth, Tunnel],
        };
        [own, &[Loop, PlaceGoals]].concat()
    }

    /// Carves floor, all of it connected, into a grid of walls.
    pub(super) fn carve(self, grid: &mut CarvingGrid, rng: &mut SeededRng) {
        let carve = match self {
            Self::Backtracker => backtracker::carve,
            Self::Kruskal => kruskal::carve,
            Self::Prim => prim::carve,
            Self::Wilson => wilson::carve,
            Self::Eller => eller::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::Sidewinder => sidewinder::carve,
            Self::BinaryTree => binary_tree::carve,
            Self::Division => division::carve,
            Self::Rooms => rooms::carve,
            Self::Caves => caves::carve,
        };
        carve(grid, rng);
    }
}
