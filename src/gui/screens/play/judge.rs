//! The answer that a coding judge would expect.

use maze_escape::game::{Origin, Run};
use maze_escape::maze::{TileKind, Unit};
use maze_escape::phrase;
use maze_escape::text::Phrase;

use crate::gui::session::cost_variant;

/// Whether the maze may be a judge's test case, and not one of the game's own.
pub fn has_judge(run: &Run) -> bool {
    !run.origin().is_built_in() && !matches!(run.origin(), Origin::Seed { .. })
}

/// What to hand in to the judge.
pub fn judges_answer(run: &Run) -> Phrase {
    let answer = run.solver().answer().to_string();
    let maze = run.maze();
    let counts_cells = run.has_way_out() && !maze.has(TileKind::Ice);
    match maze.unit() {
        Unit::Rooms if counts_cells && !maze.has_costs() => {
            phrase!("judges-answer-rooms", answer = answer)
        }
        Unit::Cells if counts_cells => {
            phrase!(cost_variant("judges-answer-cells", maze), answer = answer)
        }
        _ if !maze.is_plain() => phrase!("answer-is", answer = answer),
        _ => phrase!("judges-answer", answer = answer),
    }
}
