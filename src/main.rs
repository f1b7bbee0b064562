//! The `maze-escape` program: reads the arguments, then runs a command or opens the window.

mod cli;
mod files;
#[cfg(feature = "gui")]
mod gui;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    if files::console::hand_over() {
        return ExitCode::SUCCESS;
    }
    let (command, language) = cli::arguments();
    match command.run(language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(language),
    }
}
