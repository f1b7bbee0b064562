//! A game in progress: moves, undo, hints, the reveal and stars. Nothing here draws anything.

mod examples;
mod hint;
mod history;
mod record;
mod reveal;
mod run;
mod sizes;

pub use examples::{EXAMPLES, Example};
pub use hint::Hint;
pub use history::History;
pub use record::Record;
pub use reveal::{Reveal, Wash};
pub use run::{Aids, Origin, Outcome, Run, Stepped};
pub use sizes::{first_size, larger_size, size_like, smaller_size};
