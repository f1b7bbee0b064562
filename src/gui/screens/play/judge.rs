//! The answer that a coding judge would expect.

use maze_escape::game::{Origin, Run};
use maze_escape::maze::Unit;
use maze_escape::phrase;
use maze_escape::text::Phrase;

/// Whether the maze may be a judge's test case, and not one of the game's own.
pub fn has_judge(run: &Run) -> bool {
    !matches!(run.origin(), Origin::Level(_) | Origin::Daily(_) | Origin::Endless(_))
}

/// What to hand in to the judge.
pub fn judges_answer(run: &Run) -> Phrase {
    let answer = run.solver().answer().to_string();
    match run.maze().unit() {
        Unit::Rooms if run.lost_at().is_none() => phrase!("judges-answer-rooms", answer = answer),
        Unit::Cells if run.lost_at().is_none() => phrase!("judges-answer-cells", answer = answer),
        _ => phrase!("judges-answer", answer = answer),
    }
}
