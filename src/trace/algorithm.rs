//! The list of algorithms, and what the rest of the program knows about each.

use super::{LegSearch, PlanError, Recorder, SearchResult};
use super::{backtrack, best_first, bfs, bidirectional, dead_end_fill};
use super::{dfs, dfs_relax, wall_follower};
use crate::maze::{Maze, TileKind};
use crate::phrase;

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

/// The data structure that holds the entries which a search has yet to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
    Priority,
    /// The calls of a recursion, from the first to the current one.
    Calls,
    /// The moves of a walker, which only ever grow.
    Walk,
}

type SearchFn = fn(&LegSearch, &mut Recorder) -> SearchResult;

impl Frontier {
    /// Whether its entries are the way from the start to the current cell.
    pub(super) fn is_path(self) -> bool {
        matches!(self, Self::Calls | Self::Walk)
    }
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

    /// Its name in files and on the command line, its frontier, and its code.
    fn definition(self) -> (&'static str, Frontier, SearchFn) {
        match self {
            Self::Bfs => ("bfs", Frontier::Queue, bfs::run),
            Self::Dfs => ("dfs", Frontier::Stack, dfs::run),
            Self::AStar => ("astar", Frontier::Priority, best_first::run),
            Self::Greedy => ("greedy", Frontier::Priority, best_first::run),
            Self::Bidirectional => ("bidirectional", Frontier::Queue, bidirectional::run),
            Self::WallFollower => ("wall-follower", Frontier::Walk, wall_follower::run),
            Self::DeadEndFill => ("dead-end-fill", Frontier::Queue, dead_end_fill::run),
            Self::DfsRelax => ("dfs-relax", Frontier::Calls, dfs_relax::run),
            Self::Backtrack => ("backtrack", Frontier::Calls, backtrack::run),
        }
    }

    /// The one to show first for `maze`.
    pub fn usual_for(maze: &Maze) -> Self {
        if maze.exact_moves().is_some() { Self::Backtrack } else { Self::Bfs }
    }

    pub fn name(self) -> &'static str {
        self.definition().0
    }

    pub fn promises_shortest(self) -> bool {
        !matches!(self, Self::Dfs | Self::Greedy | Self::WallFollower | Self::Backtrack)
    }

    /// Whether [`Self::check`] passes.
    pub fn runs_on(self, maze: &Maze) -> bool {
        self.check(maze).is_ok()
    }

    /// Checks that it can search `maze` rightly. Every search assumes that a move goes one cell,
    /// costs 1 and can be taken back. Backtracking also needs a k, which the others ignore.
    ///
    /// # Errors
    /// With what the maze has or lacks.
    pub fn check(self, maze: &Maze) -> Result<(), PlanError> {
        // Rock is a wall to a search, and so is a shut gate while there is no switch.
        let is_searchable = |kind| matches!(kind, TileKind::Rock | TileKind::Gate);
        let mut kinds = TileKind::SPECIAL.into_iter();
        if let Some(kind) = kinds.find(|&kind| maze.has(kind) && !is_searchable(kind)) {
            Err(PlanError::CannotSearch(self, kind.name()))
        } else if maze.digs() > 0 {
            Err(PlanError::CannotSearch(self, phrase!("tile-digs")))
        } else if self != Self::Backtrack || maze.exact_moves().is_some() {
            Ok(())
        } else if let Some(feature) = maze.special_feature() {
            // Such a maze cannot be given a k, so asking for one would mislead.
            Err(PlanError::CannotSearch(self, feature))
        } else {
            Err(PlanError::NeedsK)
        }
    }

    pub fn frontier(self) -> Frontier {
        self.definition().1
    }

    pub(super) fn run(self, search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
        self.definition().2(search, recorder)
    }

    /// What a priority queue sorts an entry by. For any other frontier it is the distance.
    pub(super) fn priority(self, distance: u32, estimate: u32) -> u32 {
        match self {
            Self::AStar => distance + estimate,
            Self::Greedy => estimate,
            _ => distance,
        }
    }

    /// Whether it searches `maze` twice: to the lever, and then to the exit.
    pub(super) fn has_two_legs_on(self, maze: &Maze) -> bool {
        self != Self::Backtrack && maze.has_one_lever_and_an_exit()
    }

    /// Whether it can search states as well as cells. The others need a fixed goal cell.
    pub(super) fn searches_states(self) -> bool {
        !matches!(self, Self::Bidirectional | Self::WallFollower | Self::DeadEndFill)
    }
}
