//! How a search's work grows with the size of the maze.

use super::{Plan, legs};
use crate::maze::{Cell, Draft, Maze, MazeError, Size};
use crate::solve::{Obstacle, Solver};

const SIDES: std::ops::RangeInclusive<u8> = 2..=10;
/// Lower than a trace's own cap, since a chart is made of many searches.
const MAX_STEPS: usize = 1_000_000;

/// The work done on one open square maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkAtSize {
    pub side: u8,
    pub enqueued: usize,
    /// Whether the search was stopped, so that the true figure is higher.
    pub capped: bool,
}

/// The work of `plan` on open squares of growing size, which have the same rule as `like`.
pub fn growth(like: &Maze, plan: Plan) -> Vec<WorkAtSize> {
    let has_wrong_parity = like.exact_moves().is_some()
        && matches!(
            Solver::new(like).best_length_from(like.start_state(), 0),
            Err(Obstacle::WrongParity { .. })
        );
    let work = |side| {
        let maze = open_square(side, like, if has_wrong_parity { 3 } else { 2 }).ok()?;
        let trace = legs::run(&maze, plan, MAX_STEPS);
        Some(WorkAtSize { side, enqueued: trace.counters.enqueued, capped: trace.answer.is_none() })
    };
    SIDES.filter_map(work).collect()
}

/// The start is at the top left. The bottom right has the exit or, if `like` has one, the lever.
fn open_square(side: u8, like: &Maze, spare_moves: u64) -> Result<Maze, MazeError> {
    let size = Size::small(side, side);
    let (far, has_lever) = (size.last_cell(), !like.levers().is_empty());
    let mut draft = Draft::new(size);
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(if has_lever { Cell::new(0, far.col) } else { far });
    if has_lever {
        draft.add_lever(far)?;
    }
    let shortest = u64::from(far.row) * if has_lever { 3 } else { 2 };
    draft.set_exact_moves(like.exact_moves().map(|_| shortest + spare_moves));
    draft.build()
}
