//! What a hint says from where the player stands.

use super::Run;
use crate::maze::Direction;
use crate::solve::Obstacle;

/// Both stages of a hint: how far it is, and then which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The finish is `moves_left` away, and a best route goes on with `next`.
    Onward { moves_left: usize, next: Option<Direction> },
    /// Under the exact rule, the move at `index` should have been `right`.
    GoBack { index: usize, right: Direction },
    /// The maze has no way out.
    NoWayOut(Obstacle),
}

impl Hint {
    pub fn for_run(run: &Run) -> Self {
        let solver = run.solver();
        let next_after = |made: usize| Ok(solver.best_moves(run.states()[made], made)?.next());
        let mistake = run.maze().exact_moves().and_then(|_| run.review().first_mistake());

        match (mistake, next_after(mistake.unwrap_or(run.walk().len()))) {
            (Some(index), Ok(Some(right))) => Self::GoBack { index, right },
            (_, Ok(next)) => {
                Self::Onward { moves_left: solver.moves_left(run.state()).unwrap_or(0), next }
            }
            (_, Err(here)) => Self::NoWayOut(run.lost_at().map_or(here, |(_, first)| first)),
        }
    }
}
