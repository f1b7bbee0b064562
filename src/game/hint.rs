//! What a hint says from where the player stands.

use super::Run;
use crate::maze::Direction;
use crate::solve::Obstacle;

/// Both stages of a hint: how far it is, and then which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A best route has `moves_left`, which cost `cost_left`, and goes on with `next`.
    Onward { moves_left: usize, cost_left: usize, next: Option<Direction> },
    /// Under the exact rule, the move at `index` should have been `right`.
    GoBack { index: usize, right: Direction },
    /// There has been no way out since the move at `index`.
    Stuck { index: usize },
    /// The maze has no way out.
    NoWayOut(Obstacle),
}

impl Hint {
    pub fn for_run(run: &Run) -> Self {
        let solver = run.solver();
        if let Err(obstacle) = solver.best_length_from(run.states()[0], 0) {
            return Self::NoWayOut(obstacle);
        }
        if run.maze().exact_moves().is_none()
            && let Some((made, _)) = run.lost_at()
        {
            return Self::Stuck { index: made - 1 };
        }
        let mistake =
            if run.maze().exact_moves().is_some() { run.review().first_mistake() } else { None };
        let made = mistake.unwrap_or(run.walk().len());
        match (mistake, solver.best_move(run.states()[made], made)) {
            (Some(index), Some(right)) => Self::GoBack { index, right },
            (_, next) => {
                let left = solver.best_distance_from(run.state(), made).unwrap_or_default();
                Self::Onward { moves_left: left.moves, cost_left: left.cost, next }
            }
        }
    }
}
