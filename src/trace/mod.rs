//! Searches that record their steps, for the classroom.
//!
//! A [`Plan`] names an algorithm and the mistakes to make in it. Running it gives a [`Trace`], and
//! a [`Cursor`] moves forwards and backwards over that. Each algorithm has a file of its own. It
//! asks a `LegSearch` about the maze and tells a `Recorder` what it does: start with `bfs.rs`.

mod algorithm;
mod backtrack;
mod best_first;
mod bfs;
mod bidirectional;
mod boards;
mod call_stack;
mod cursor;
mod dead_end_fill;
mod dfs;
mod dfs_recursive;
mod dfs_relax;
mod dijkstra;
mod frontier;
mod growth;
mod heuristic;
mod layers;
mod legs;
mod listing;
mod mistake;
mod narration;
mod plan;
mod promise;
mod pseudocode;
mod record;
mod recorder;
mod search;
mod step;
mod variables;
mod wall_follower;
mod zero_one_bfs;

pub use algorithm::Algorithm;
use call_stack::CallStack;
pub use cursor::{CellState, Counters, Cursor};
pub use frontier::{Frontier, FrontierEntry};
pub use growth::{WorkAtSize, growth};
pub use heuristic::{Heuristic, Hundredths, Scores, Weight};
pub use layers::Layers;
pub use listing::CodeLanguage;
pub use mistake::{Mistake, Mistakes};
pub use plan::{Order, Plan, PlanError};
pub use pseudocode::{CodeLine, CodePart};
pub use record::{AnswerValue, MAX_STEPS, Trace};
use recorder::{Entry, Recorder, SearchResult};
use search::{Edge, LegSearch};
pub use step::CellStatus;
use step::{Step, StepEvent};
