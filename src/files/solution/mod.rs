//! Compiles a student's solution, and runs it in child processes for `maze_escape::check`.
//!
//! A [`Submission`] is laid out in a `BuildDir` beside its harness. One of three runners then gives
//! it the cases: `harness` for Java, Python and JavaScript, `cpp`, or `command` for a user's own.

mod build_dir;
mod command;
mod compile;
mod cpp;
mod folder;
mod harness;
mod interrupt;
mod process;
mod recording;
mod reply;
mod runner;
mod submission;
mod system;
mod temp_folder;
mod tools;
mod turn;

pub use command::check_command;
pub use folder::{mark_folder, solutions_in};
pub use interrupt::InterruptGuard;
pub use maze_escape::check::{Marked, Outcome, csv};
pub use submission::Submission;
