//! A game in progress: moves, undo, hints, the reveal and stars. Also the levels and the other
//! built-in mazes. Nothing here draws anything.

pub mod daily;
mod design;
mod endless;
mod examples;
mod fog;
mod fork;
mod hint;
mod history;
mod levels;
mod origin;
#[doc(hidden)]
pub mod puzzle;
mod record;
mod reveal;
mod run;
mod sizes;
mod worlds;

pub use daily::DailyResult;
pub use design::Design;
pub use endless::Floor;
pub(crate) use endless::{Descent, PurseChange};
pub use examples::{EXAMPLES, Example};
pub use fog::SeenCells;
pub use fork::Fork;
pub use hint::Hint;
pub use history::History;
pub(crate) use history::HistoryEntry;
pub use levels::{Chapter, Level};
pub use origin::Origin;
pub use record::Record;
pub use reveal::{FloodedCell, Reveal};
pub use run::{Assists, Run, RunStatus, StepResult};
pub use sizes::{first_size, larger_size, smaller_size};
