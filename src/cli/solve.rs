//! `solve`: prints each maze's answer as the judge would.

use std::path::PathBuf;

use clap::Args;
use maze_escape::format;
use maze_escape::maze::{Maze, MazeError, Tile, Walk};
use maze_escape::phrase;
use maze_escape::solve::{Router, Solver};
use maze_escape::text::Language;
use maze_escape::trace::AnswerValue;
use serde::Serialize;

use super::options::{self, MazeOptions};
use crate::files::input::{self, STDIN};
use crate::files::{Failure, output};

#[derive(Args)]
pub struct SolveArgs {
    #[arg(default_value = STDIN, hide_default_value = true)]
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SCENARIOS", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    options: MazeOptions,
}

/// Fields may be added, never changed.
#[derive(Serialize)]
struct SolveJson {
    rule: &'static str,
    rows: u32,
    cols: u32,
    answer: AnswerValue,
    unit: &'static str,
    moves: Option<usize>,
    route: Option<String>,
    cost: Option<usize>,
}

impl SolveArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (bytes, options) = (input::contents(&self.file, language)?, self.options.options());
        let Some(path) = &self.scen else {
            let readings =
                format::read_all(&bytes, &options).map_err(input::fault_in(&self.file))?;
            options::tell_notes(&readings, language);
            return readings
                .iter()
                .try_for_each(|reading| self.print_answer(&reading.maze, &mut None));
        };

        let mut reading = format::read(&bytes, &options.guess_missing_ends())
            .map_err(input::fault_in(&self.file))?;
        reading.notes.retain(|note| !note.is_about_ends());
        let scenarios = format::scenarios(&input::contents(path, language)?, reading.maze.size());
        let scenarios = scenarios.map_err(input::fault_in(path))?;
        options::tell_notes(std::slice::from_ref(&reading), language);
        let mut router = None;
        (1_usize..).zip(scenarios).try_for_each(|(number, (start, exit))| {
            if let Some(cell) = [start, exit].into_iter().find(|&it| !reading.maze.is_floor(it)) {
                let note = phrase!("note-scenario-on-wall", number = number, cell = cell);
                options::print_note(note, language);
            }
            let refusal = match reading.maze.tile(start) {
                Tile::ShutGate => MazeError::StartInGate(start),
                _ => MazeError::StartInDoor(start),
            };
            let maze = reading.maze.with_ends(start, exit).ok_or(refusal)?;
            self.print_answer(&maze, &mut router)
        })
    }

    /// `router` is made on first use. Pass the same one only for mazes with the same tiles.
    fn print_answer(&self, maze: &Maze, router: &mut Option<Router>) -> Result<(), Failure> {
        let (answer, route) = if Router::suits(maze) {
            let route = router.get_or_insert_with(|| Router::new(maze)).route(maze);
            (Router::answer(maze, route.as_ref()), route)
        } else {
            let solver = Solver::new(maze);
            (solver.answer(), if self.json { solver.route().ok() } else { None })
        };
        if !self.json {
            return output::print(format_args!("{answer}\n"));
        }
        output::print(output::json_line(&SolveJson {
            rule: maze.rule().name(),
            rows: maze.size().rows(),
            cols: maze.size().cols(),
            answer: answer.into(),
            unit: maze.unit().name(),
            moves: route.as_ref().map(|route| route.len()),
            route: route.as_ref().map(Walk::to_string),
            cost: route.as_ref().map(|route| maze.cost_of(route)),
        })?)
    }
}
