//! The numbers that say whether a maze is a puzzle.

use std::ops::RangeInclusive;

use super::{Outcome, Plan};
use crate::maze::State;
use crate::solve::Solver;

/// A maze's par, and how the tempting plans fare against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    /// The cost of a best route.
    pub par: usize,
    /// How many routes have the least cost, and among those the fewest moves.
    pub best_routes: usize,
    /// Each plan that applies to the maze.
    pub plans: Vec<(Plan, Outcome)>,
}

impl Figures {
    /// How far over par the best tempting plan of a puzzle may be.
    pub const NEAR_MISS: RangeInclusive<usize> = 2..=4;
    /// The most best routes that a puzzle may have.
    pub const MOST_BEST_ROUTES: usize = 2;

    /// `None` if there is no way out, or the maze has the exact rule, which has no par.
    pub fn of(solver: &Solver) -> Option<Self> {
        Some(Self::with_trails(solver)?.0)
    }

    /// Also gives the states that each of [`Self::plans`] passes through.
    pub(super) fn with_trails(solver: &Solver) -> Option<(Self, Vec<Vec<State>>)> {
        let maze = solver.maze();
        if maze.exact_moves().is_some() {
            return None;
        }
        let par = solver.cost_left(maze.start_state())?;
        let followed = Plan::ALL.into_iter().filter_map(|plan| Some((plan, plan.follow(solver)?)));
        let (plans, trails) =
            followed.map(|(plan, trail)| ((plan, Outcome::of(maze, &trail)), trail)).unzip();
        Some((Self { par, best_routes: count_best_routes(solver), plans }, trails))
    }

    /// How far over par the best tempting plan is, or `None` if they all get stuck.
    pub fn least_loss(&self) -> Option<usize> {
        match self.plans.iter().map(|&(_, outcome)| outcome).min()? {
            Outcome::Cost(cost) => Some(cost - self.par),
            Outcome::Stuck => None,
        }
    }

    /// Whether the best route is nearly unique, and the best tempting plan is a near miss or stuck.
    pub fn is_puzzle(&self) -> bool {
        self.best_routes <= Self::MOST_BEST_ROUTES
            && self.least_loss().is_none_or(|loss| Self::NEAR_MISS.contains(&loss))
    }
}

/// Follows every best route at once, a move at a time. The count stops at `usize::MAX`.
fn count_best_routes(solver: &Solver) -> usize {
    let maze = solver.maze();
    let left = |state| solver.cost_left(state).zip(solver.moves_left(state));
    let mut front = vec![(maze.start_state(), 1_usize)];
    for _ in 0..solver.moves_left(maze.start_state()).unwrap_or(0) {
        let mut next: Vec<(State, usize)> = Vec::new();
        for (state, routes) in front {
            for step in maze.moves(state) {
                if left(step.to).map(|(cost, moves)| (cost + step.cost, moves + 1)) != left(state) {
                    continue;
                }
                match next.iter_mut().find(|(other, _)| *other == step.to) {
                    Some((_, total)) => *total = total.saturating_add(routes),
                    None => next.push((step.to, routes)),
                }
            }
        }
        front = next;
    }
    front.iter().fold(0, |total, &(_, routes)| total.saturating_add(routes))
}
