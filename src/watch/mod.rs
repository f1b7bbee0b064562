//! Follows a student's own program over the maze.
//!
//! A tracer in `assets/tracers` writes a log of lines, calls and changed variables, and knows nothing
//! of mazes. A [`Recording`] reads that log, and finds the variables that behave like a frontier or
//! a visited grid. A [`Replay`] puts one [`Choice`] of them on the board, and finds the first
//! [`Fault`]. Nothing here starts a process.

mod axes;
mod call_stack;
mod collection;
mod distances;
mod ending;
mod fault;
mod frontier;
mod grid;
mod history;
mod log;
mod places;
mod recording;
mod replay;
mod right_search;
mod setup;
mod traffic;
mod value;
mod variables;
mod writes;
mod wrong_values;

pub use axes::Axes;
pub use fault::Fault;
pub use recording::{Choice, Recording};
pub use replay::{Marked, Replay, Snapshot, Waiting};
pub use right_search::RightSearch;
pub use traffic::FrontierKind;
pub use variables::Variable;

use crate::check::{Case, CodeLanguage};

/// A recording is cut after this many steps.
pub const MAX_STEPS: usize = 50_000;
/// A recording is also cut once its log is this long.
pub const MAX_LOG_BYTES: usize = 16 << 20;
/// The most cells in a maze that is recorded: 32x32.
pub const MAX_CELLS: usize = 1024;

impl CodeLanguage {
    /// Whether `assets/tracers` has a tracer for it.
    pub fn can_be_traced(self) -> bool {
        self != Self::Cpp
    }
}

/// Whether `case` has at most [`MAX_CELLS`].
pub fn is_watchable(case: &Case) -> bool {
    case.maze().size().area() <= MAX_CELLS
}

/// The text of `limits.txt`, from which a tracer reads its limits.
pub fn tracer_limits(case: &Case) -> String {
    let (objects_a_step, items_an_object, characters_a_text) = (10_000, 4096, 128);
    // Students often allocate for the largest input. Of a table whose sides are both longer than
    // `long_row`, only the corner that this maze can use is logged, with room for a border.
    let (long_row, size) = (64, case.maze().size());
    let corner = size.rows().max(size.cols()) + 2;
    format!(
        "{MAX_STEPS} {MAX_LOG_BYTES} {objects_a_step} {items_an_object} {characters_a_text} \
         {long_row} {corner}"
    )
}
