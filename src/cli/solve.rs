//! `solve`: prints a maze's answer as the judge would.

use std::path::PathBuf;

use clap::Args;
use maze_escape::maze::Walk;
use maze_escape::solve::Solver;
use maze_escape::text::Language;
use maze_escape::trace::Verdict;
use serde::Serialize;

use super::input::{MazeOptions, STDIN};
use super::{Failure, output};

#[derive(Args)]
pub struct Solve {
    #[arg(default_value = STDIN, hide_default_value = true)]
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: MazeOptions,
}

/// Fields may be added, never changed.
#[derive(Serialize)]
struct Solved {
    rule: &'static str,
    rows: u32,
    cols: u32,
    answer: Verdict,
    unit: &'static str,
    moves: Option<usize>,
    route: Option<String>,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let maze = self.options.read(&self.file, language)?;
        let solver = Solver::new(&maze);
        if !self.json {
            return output::print(format_args!("{}\n", solver.answer()));
        }
        let route = solver.route().ok();
        output::print(output::json_line(&Solved {
            rule: maze.rule().name(),
            rows: maze.size().rows(),
            cols: maze.size().cols(),
            answer: solver.answer().into(),
            unit: maze.unit().name(),
            moves: route.as_ref().map(|route| route.len()),
            route: route.as_ref().map(Walk::to_string),
        })?)
    }
}
