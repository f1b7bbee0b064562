//! Common mistakes in a search. Each can be switched on in the algorithms that it applies to.

use super::Algorithm;
use crate::maze::{Maze, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// `<=` for `<`, so that a cell is entered again at an equal distance.
    Ties,
    /// A cell is marked on leaving the queue, not on joining it.
    LateMark,
    /// One visited array serves both legs.
    SharedVisited,
    /// The closed exit is treated as a wall.
    SolidExit,
    /// The search stops at the exit before the lever is pulled.
    EarlyExit,
    /// A failed leg's -1 is added as if it were a length.
    UncheckedLeg,
    /// Moves are counted where the judge counts cells.
    CountMoves,
    NoParity,
    NoPruning,
    /// Moves are not tried in alphabetical order.
    WrongOrder,
    /// One visited array serves every layer, so what is held or dug is forgotten.
    OneLayer,
    /// A cell's distance is fixed when it first joins a priority queue or a deque.
    MarkOnPush,
    /// The search stops when the goal joins the frontier, not when it leaves.
    StopOnPush,
    /// Every row of the visited array is the same list, as with `[[False] * m] * n`.
    SharedRows,
}

impl Mistake {
    pub const ALL: [Self; 14] = [
        Self::Ties,
        Self::LateMark,
        Self::SharedVisited,
        Self::SolidExit,
        Self::EarlyExit,
        Self::UncheckedLeg,
        Self::CountMoves,
        Self::NoParity,
        Self::NoPruning,
        Self::WrongOrder,
        Self::OneLayer,
        Self::MarkOnPush,
        Self::StopOnPush,
        Self::SharedRows,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ties => "ties",
            Self::LateMark => "late-mark",
            Self::SharedVisited => "shared-visited",
            Self::SolidExit => "solid-exit",
            Self::EarlyExit => "early-exit",
            Self::UncheckedLeg => "unchecked-leg",
            Self::CountMoves => "count-moves",
            Self::NoParity => "no-parity",
            Self::NoPruning => "no-pruning",
            Self::WrongOrder => "wrong-order",
            Self::OneLayer => "one-layer",
            Self::MarkOnPush => "mark-on-push",
            Self::StopOnPush => "stop-on-push",
            Self::SharedRows => "shared-rows",
        }
    }

    /// Whether `algorithm`, as it runs on `maze`, can make this mistake.
    pub fn applies(self, algorithm: Algorithm, maze: &Maze) -> bool {
        use Algorithm::*;
        let has_two_legs = algorithm.has_two_legs_on(maze);
        let has_table =
            matches!(algorithm, Bfs | Dfs | DfsRecursive | Dijkstra | ZeroOneBfs | AStar);
        match self {
            Self::Ties => matches!(algorithm, Bfs | AStar | DfsRelax | DeadEndFill),
            Self::LateMark => matches!(algorithm, Bfs | Greedy | DeadEndFill | Dijkstra),
            Self::SharedVisited => has_two_legs && algorithm.searches_states(),
            Self::SolidExit | Self::EarlyExit | Self::UncheckedLeg => has_two_legs,
            Self::CountMoves => algorithm != Backtrack && maze.unit() == Unit::Cells,
            Self::NoParity => algorithm == Backtrack && !maze.exits().is_empty(),
            Self::NoPruning | Self::WrongOrder => algorithm == Backtrack,
            Self::OneLayer => has_table && algorithm.has_state_layers_on(maze),
            Self::MarkOnPush | Self::StopOnPush => {
                matches!(algorithm, Dijkstra | ZeroOneBfs | AStar)
            }
            Self::SharedRows => has_table && maze.size().rows() > 1,
        }
    }

    /// Whether `algorithm` still gives the right answer with this mistake, if it ends.
    pub(super) fn keeps_answer_of(self, algorithm: Algorithm) -> bool {
        match self {
            Self::Ties | Self::LateMark | Self::NoParity | Self::NoPruning => true,
            // A cell costs the same from every side, so its nearest neighbour makes the best offer.
            // Only A* may expand a farther neighbour first.
            Self::MarkOnPush => algorithm != Algorithm::AStar,
            _ => false,
        }
    }
}

/// A set of mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(u16);

impl Mistakes {
    pub fn has(self, mistake: Mistake) -> bool {
        self.0 & 1 << mistake as u16 != 0
    }

    pub fn toggle(&mut self, mistake: Mistake) {
        self.0 ^= 1 << mistake as u16;
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.into_iter().filter(move |&mistake| self.has(mistake))
    }
}

impl FromIterator<Mistake> for Mistakes {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        Self(mistakes.into_iter().fold(0, |bits, mistake| bits | 1 << mistake as u16))
    }
}
