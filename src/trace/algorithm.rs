//! The algorithms on offer.

use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Bfs,
    Dfs,
    AStar,
    Greedy,
    Bidirectional,
    WallFollower,
    DeadEndFill,
    DfsRelax,
    Backtrack,
}

/// What holds a search's unfinished work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
    Priority,
    /// The calls of a recursion, which are also the way from the start to the current cell.
    Calls,
    /// The moves of a walker who never takes one back.
    Walk,
}

impl Algorithm {
    pub const ALL: [Self; 9] = [
        Self::Bfs,
        Self::Dfs,
        Self::AStar,
        Self::Greedy,
        Self::Bidirectional,
        Self::WallFollower,
        Self::DeadEndFill,
        Self::DfsRelax,
        Self::Backtrack,
    ];

    /// The one to show first for `maze`.
    pub fn usual_for(maze: &Maze) -> Self {
        if maze.exact_moves().is_some() { Self::Backtrack } else { Self::Bfs }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::AStar => "astar",
            Self::Greedy => "greedy",
            Self::Bidirectional => "bidirectional",
            Self::WallFollower => "wall-follower",
            Self::DeadEndFill => "dead-end-fill",
            Self::DfsRelax => "dfs-relax",
            Self::Backtrack => "backtrack",
        }
    }

    pub fn promises_shortest(self) -> bool {
        !matches!(self, Self::Dfs | Self::Greedy | Self::WallFollower | Self::Backtrack)
    }

    /// Backtracking needs a k. The others run on any maze, and ignore its k.
    pub fn runs_on(self, maze: &Maze) -> bool {
        self != Self::Backtrack || maze.exact_moves().is_some()
    }

    pub fn frontier(self) -> Frontier {
        match self {
            Self::Bfs | Self::Bidirectional | Self::DeadEndFill => Frontier::Queue,
            Self::Dfs => Frontier::Stack,
            Self::AStar | Self::Greedy => Frontier::Priority,
            Self::DfsRelax | Self::Backtrack => Frontier::Calls,
            Self::WallFollower => Frontier::Walk,
        }
    }

    /// Whether it looks only forwards, and so can search states as easily as cells.
    pub(super) fn searches_states(self) -> bool {
        !matches!(self, Self::Bidirectional | Self::WallFollower | Self::DeadEndFill)
    }
}
