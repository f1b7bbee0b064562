//! The list of algorithms, and what the rest of the program knows about each.

use super::{Frontier, Hundredths, LegSearch, PlanError, Recorder, SearchResult};
use super::{backtrack, best_first, bfs, bidirectional, dead_end_fill};
use super::{dfs, dfs_recursive, dfs_relax, dijkstra, wall_follower, zero_one_bfs};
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
    Dijkstra,
    ZeroOneBfs,
    DfsRecursive,
}

type SearchFn = fn(&LegSearch, &mut Recorder) -> SearchResult;

impl Algorithm {
    pub const ALL: [Self; 12] = [
        Self::Bfs,
        Self::Dfs,
        Self::AStar,
        Self::Greedy,
        Self::Bidirectional,
        Self::WallFollower,
        Self::DeadEndFill,
        Self::DfsRelax,
        Self::Backtrack,
        Self::Dijkstra,
        Self::ZeroOneBfs,
        Self::DfsRecursive,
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
            Self::Dijkstra => ("dijkstra", Frontier::Priority, dijkstra::run),
            Self::ZeroOneBfs => ("zero-one-bfs", Frontier::Deque, zero_one_bfs::run),
            Self::DfsRecursive => ("dfs-recursive", Frontier::Calls, dfs_recursive::run),
        }
    }

    /// The simplest one that gives the right answer for `maze`.
    pub fn usual_for(maze: &Maze) -> Self {
        if maze.exact_moves().is_some() {
            Self::Backtrack
        } else if maze.cost_bound() > 1 {
            Self::Dijkstra
        } else if maze.has(TileKind::FreeGround) {
            Self::ZeroOneBfs
        } else {
            Self::Bfs
        }
    }

    pub fn name(self) -> &'static str {
        self.definition().0
    }

    /// Whether it finds a shortest route where every move costs 1. For any other maze, ask
    /// [`Plan::promises_best_on`](super::Plan::promises_best_on).
    pub fn promises_shortest(self) -> bool {
        use Algorithm::*;
        !matches!(self, Dfs | DfsRecursive | Greedy | WallFollower | Backtrack)
    }

    /// Whether its distances are sums of costs. Those of the others count moves.
    pub fn adds_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::ZeroOneBfs | Self::AStar | Self::DfsRelax)
    }

    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    /// Whether [`Self::check`] passes.
    pub fn runs_on(self, maze: &Maze) -> bool {
        self.check(maze).is_ok()
    }

    /// Checks that it can run on `maze`. That does not make its answer right: BFS runs on mud.
    ///
    /// # Errors
    /// With what the maze has or lacks.
    pub fn check(self, maze: &Maze) -> Result<(), PlanError> {
        let obstacle = match self {
            Self::Backtrack if maze.exact_moves().is_some() => None,
            // A maze with a special tile cannot be given a k, so asking for one would mislead.
            Self::Backtrack => Some(maze.special_feature().ok_or(PlanError::NeedsK)?),
            Self::ZeroOneBfs => {
                let mut costly = TileKind::SPECIAL.into_iter().filter(|it| it.highest_cost() > 1);
                costly.find(|&kind| maze.has(kind)).map(TileKind::name)
            }
            _ if self.searches_states() => None,
            _ if maze.digs() > 0 => Some(phrase!("tile-digs")),
            _ => {
                let mut one_way = [TileKind::Ice, TileKind::Switch].into_iter();
                one_way.find(|&kind| maze.has(kind)).map(TileKind::name)
            }
        };
        obstacle.map_or(Ok(()), |feature| Err(PlanError::CannotSearch(self, feature)))
    }

    pub fn frontier(self) -> Frontier {
        self.definition().1
    }

    pub(super) fn run(self, search: &LegSearch, recorder: &mut Recorder) -> SearchResult {
        self.definition().2(search, recorder)
    }

    /// What a priority queue sorts an entry by. For any other frontier it is the distance.
    pub(super) fn priority(self, distance: u32, estimate: u32) -> Hundredths {
        let (distance, estimate) = (100 * u64::from(distance), u64::from(estimate));
        Hundredths(match self {
            Self::AStar => distance + estimate,
            Self::Greedy => estimate,
            _ => distance,
        })
    }

    /// Whether it searches `maze` twice: to the lever, and then to the exit. With digs or a switch
    /// the best way to the lever may spoil the way on, so there it searches states.
    pub(super) fn has_two_legs_on(self, maze: &Maze) -> bool {
        self != Self::Backtrack && maze.has_one_lever_and_an_exit() && maze.layers() == 2
    }

    /// Whether it makes one search of `maze`, through several layers of states.
    pub(super) fn has_state_layers_on(self, maze: &Maze) -> bool {
        self != Self::Backtrack
            && self.searches_states()
            && maze.layers() > 1
            && !self.has_two_legs_on(maze)
    }

    /// Whether it can search states as well as cells. The others need a fixed goal cell, and moves
    /// that can be taken back.
    pub(super) fn searches_states(self) -> bool {
        !matches!(self, Self::Bidirectional | Self::WallFollower | Self::DeadEndFill)
    }
}
