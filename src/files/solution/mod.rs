//! Compiles a student's solution, and runs it in child processes for `maze_escape::check`.

mod build_dir;
mod interrupt;
mod language;
mod process;
mod runner;

pub use build_dir::BuildDir;
pub use interrupt::InterruptGuard;
pub use language::CodeLanguage;
pub use runner::Runner;
