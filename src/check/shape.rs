//! Mazes that can be made at any size, each of them hard on some kind of solution.

use super::case::{Case, Layout};
use super::problem::{MOST_MOVES, Problem};
use crate::generate::SeededRng;
use crate::maze::Cell;
use crate::phrase;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The most routes of equal length.
    Open,
    /// Nothing ends the search early.
    WalledOffExit,
    /// The longest route, and the deepest recursion.
    Snake,
    /// Loops everywhere.
    Pillars,
    Scattered,
    /// The exit is in the corner that the alphabet leads away from.
    LongWalk,
    WrongParity,
}

impl Shape {
    pub(super) fn all(problem: Problem) -> &'static [Self] {
        match problem {
            Problem::Exact => &[Self::LongWalk, Self::WrongParity],
            _ => &[Self::Open, Self::WalledOffExit, Self::Snake, Self::Pillars, Self::Scattered],
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Open => phrase!("shape-open"),
            Self::WalledOffExit => phrase!("shape-walled-off-exit"),
            Self::Snake => phrase!("shape-snake"),
            Self::Pillars => phrase!("shape-pillars"),
            Self::Scattered => phrase!("shape-scattered"),
            Self::LongWalk => phrase!("shape-long-walk"),
            Self::WrongParity => phrase!("shape-wrong-parity"),
        }
    }

    /// This shape with `side` rows and as many columns. k is about the number of cells.
    pub(super) fn at(self, problem: Problem, side: u32) -> Option<Case> {
        let (mut layout, last) = (Layout::open(side, side), side - 1);
        let mut dice = SeededRng::new(side.into());
        let is_wall = |&Cell { row, col }: &Cell| match self {
            Self::Open | Self::LongWalk | Self::WrongParity => false,
            Self::WalledOffExit => row + col == 2 * last - 1,
            Self::Snake => row % 2 == 1 && row < last && col != if row % 4 == 1 { last } else { 0 },
            Self::Pillars => row % 2 == 1 && col % 2 == 1 && row.max(col) < last,
            Self::Scattered => dice.one_in(5) && (4..2 * last - 3).contains(&(row + col)),
        };
        layout.walls = layout.cells().filter(is_wall).collect();
        match problem {
            Problem::Shortest => {}
            // Both legs cross the whole maze.
            Problem::Lever if self != Self::WalledOffExit => {
                (layout.lever, layout.exit) = (Some(layout.exit), Cell::new(0, 1));
            }
            Problem::Lever => layout.lever = Some(Cell::new(0, last)),
            Problem::Exact => {
                (layout.start, layout.exit) = (Cell::new(last, 0), Cell::new(0, last));
                let even = (side * side).min(MOST_MOVES) / 2 * 2;
                layout.k = Some(even - u32::from(self == Self::WrongParity));
            }
        }
        Case::new(problem, layout)
    }
}
