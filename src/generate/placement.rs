//! Where the start, the lever and the exit go, and what k is.

use super::Dice;
use crate::maze::{Cell, Draft, Grid, Maze, MazeError, Rule, limits};
use crate::solve::Flood;

/// Makes a puzzle of connected corridors.
pub(super) fn furnish(walls: Grid<bool>, rule: Rule, dice: &mut Dice) -> Result<Maze, MazeError> {
    let size = walls.size();
    let too_small = MazeError::TooSmall(size);
    let start = dice.pick(floor(&walls)).ok_or(too_small)?;
    let mut draft = Draft::with_walls(walls.clone());
    draft.set_start(start);

    let mut bare = draft.clone();
    bare.add_exit(start);
    let bare = bare.build()?;
    let from_start = Flood::new(&bare, start, None);
    let distance = |cell: Cell| from_start.distance(cell).unwrap_or(0);
    let far = pick_far(&walls, distance, dice).ok_or(too_small)?;

    if rule == Rule::Lever {
        let from_lever = Flood::new(&bare, far, None);
        // The product is large only far from both, and 0 on either.
        let from_both = |cell: Cell| {
            let product =
                u64::from(distance(cell)) * u64::from(from_lever.distance(cell).unwrap_or(0));
            product.isqrt() as u32
        };
        draft.add_lever(far)?;
        draft.add_exit(pick_far(&walls, from_both, dice).ok_or(too_small)?);
    } else {
        draft.add_exit(far);
    }
    if rule == Rule::Exact {
        let spare_pairs = 1 + dice.below(3);
        let k = distance(far) + 2 * spare_pairs;
        draft.set_exact_moves(Some(if k > limits::EXACT_MOVES { distance(far) } else { k }.into()));
    }
    draft.build()
}

fn floor(walls: &Grid<bool>) -> impl Iterator<Item = Cell> + Clone {
    walls.size().cells().filter(|&cell| !walls[cell])
}

/// A floor cell at three quarters of the greatest distance or more, and never at distance 0.
fn pick_far(walls: &Grid<bool>, distance: impl Fn(Cell) -> u32, dice: &mut Dice) -> Option<Cell> {
    let farthest = floor(walls).map(&distance).max()?;
    let far_enough = (farthest - farthest / 4).max(1);
    dice.pick(floor(walls).filter(|&cell| distance(cell) >= far_enough))
}
