//! The review of a walk as JSON: what `review --json` prints and `play --record` keeps.

use serde::Serialize;

use crate::maze::Walk;
use crate::solve::Review;

/// Fields may be added, never changed. Moves, rows and columns count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    walk: String,
    moves: usize,
    best: Option<usize>,
    wasted: Option<usize>,
    finished: bool,
    detours: Vec<RecordedDetour>,
    cost: usize,
    best_cost: Option<usize>,
    stuck_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct RecordedDetour {
    first_move: usize,
    last_move: usize,
    row: u32,
    col: u32,
    cost: usize,
}

impl Record {
    pub fn new(walk: &Walk, review: &Review) -> Self {
        let detours = review.detours().iter().map(|detour| RecordedDetour {
            first_move: detour.moves().start + 1,
            last_move: detour.moves().end,
            row: detour.from().row + 1,
            col: detour.from().col + 1,
            cost: detour.cost(),
        });
        Self {
            walk: walk.to_string(),
            moves: walk.len(),
            best: review.best(),
            wasted: review.wasted(),
            finished: review.finished(),
            detours: detours.collect(),
            cost: review.cost(),
            best_cost: review.best_cost(),
            stuck_at: review.stuck_at().map(|index| index + 1),
        }
    }
}
