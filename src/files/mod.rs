//! What the command line and the window both need of the outside: files, the terminal, and the ways
//! in which they fail.

#[cfg(all(windows, feature = "gui"))]
pub mod console;
mod failure;
pub mod input;
pub mod output;
pub mod solution;

pub use failure::Failure;
