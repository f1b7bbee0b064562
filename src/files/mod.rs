//! What the command line and the window both need of the outside: files, the terminal, and the ways
//! in which they fail.

#[cfg(feature = "gui")]
pub mod console;
mod failure;
pub mod input;
pub mod opening;
pub mod output;
pub mod progress_line;
pub mod solution;

pub use failure::Failure;
