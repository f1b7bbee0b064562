//! Mazes that can be made at any size, each of which makes some kind of solution slow.

use std::time::Duration;

use super::{Case, Problem, layout::Layout};
use crate::generate::SeededRng;
use crate::maze::Cell;
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It has the most routes of equal length.
    Open,
    /// The search cannot stop early.
    WalledOffExit,
    /// It has the longest route, and so needs the deepest recursion.
    Snake,
    /// It has loops everywhere.
    Pillars,
    Scattered,
    /// Every cell is a wall.
    Solid,
    /// It has the most routes of equal cost, and the largest answer.
    EqualCosts,
    RandomCosts,
    /// An open grid with a large k.
    LongWalk,
    WrongParity,
}

/// How long a solution took on one shape, at each size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timings {
    pub shape: Shape,
    /// Each side that was answered, and how long that took.
    pub times: Vec<(u32, Duration)>,
    /// The first side at which it ran out of time or memory.
    pub failed_at: Option<u32>,
}

impl Shape {
    /// The shapes for a problem that has walls.
    pub(super) const OF_WALLS: &[Self] =
        &[Self::Open, Self::WalledOffExit, Self::Snake, Self::Pillars, Self::Scattered];

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Open => phrase!("shape-open"),
            Self::WalledOffExit => phrase!("shape-walled-off-exit"),
            Self::Snake => phrase!("shape-snake"),
            Self::Pillars => phrase!("shape-pillars"),
            Self::Scattered => phrase!("shape-scattered"),
            Self::Solid => phrase!("shape-solid"),
            Self::EqualCosts => phrase!("shape-equal-costs"),
            Self::RandomCosts => phrase!("shape-random-costs"),
            Self::LongWalk => phrase!("shape-long-walk"),
            Self::WrongParity => phrase!("shape-wrong-parity"),
        }
    }

    /// This shape with `side` rows and columns, or `None` if `problem` does not allow that size.
    pub(super) fn case(self, problem: &'static Problem, side: u32) -> Option<Case> {
        if !problem.sides.contains(&side) {
            return None;
        }
        let (mut layout, last) = (Layout::open(problem, side, side), side - 1);
        let mut rng = SeededRng::new(side.into());
        let is_wall = |&Cell { row, col }: &Cell| match self {
            Self::Open | Self::RandomCosts | Self::LongWalk | Self::WrongParity => false,
            Self::Solid | Self::EqualCosts => true,
            Self::WalledOffExit => row + col == 2 * last - 1,
            Self::Snake => row % 2 == 1 && row < last && col != if row % 4 == 1 { last } else { 0 },
            Self::Pillars => row % 2 == 1 && col % 2 == 1 && row.max(col) < last,
            Self::Scattered => rng.one_in(5) && (4..2 * last - 3).contains(&(row + col)),
        };
        let wall = problem.hardest_ground();
        layout.cells().filter(is_wall).for_each(|cell| layout.set(cell, wall));
        Case::new((problem.shaped_case)(layout, self))
    }
}
