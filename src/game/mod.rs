//! A game in progress: moves, undo, hints, the reveal and stars; and the mazes on offer. Nothing
//! here draws anything.

mod design;
mod examples;
mod hint;
mod history;
mod levels;
mod origin;
mod record;
mod reveal;
mod run;
mod sight;
mod sizes;

pub use design::Design;
pub use examples::{EXAMPLES, Example};
pub use hint::Hint;
pub(crate) use history::Change;
pub use history::History;
pub use levels::{Chapter, Level};
pub use origin::Origin;
pub use record::Record;
pub use reveal::{Reveal, Wash};
pub use run::{Aids, Outcome, Run, Stepped};
pub use sight::Sight;
pub use sizes::{first_size, larger_size, smaller_size};
