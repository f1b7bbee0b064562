//! The options of every command that reads a maze, and the parsers of their values.

use std::collections::HashSet;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use maze_escape::format::{self, Format, Options, Reading, Role, WallDigit};
use maze_escape::maze::{Cell, Maze, Walk};
use maze_escape::phrase;
use maze_escape::text::{Explain, Language, Phrase, whole_number};

use crate::files::input::{contents, fault_in};
use crate::files::{Failure, output};

type Legend = Vec<(String, Role)>;

#[derive(Args, Default)]
#[group(id = "maze-options")]
pub struct MazeOptions {
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    from: Option<Cell>,
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    to: Option<Cell>,
    #[arg(long, value_name = "K", value_parser = whole_number)]
    moves: Option<u64>,
    #[arg(long, value_name = "N", value_parser = whole_number)]
    digs: Option<u64>,
    #[arg(long, value_name = "0|1", value_parser = wall_digit())]
    wall: Option<WallDigit>,
    #[arg(long, value_name = "ROLE=SYMBOL,...", value_parser = legend)]
    legend: Vec<Legend>,
    #[arg(long, value_name = "NAME", value_parser = format_name())]
    format: Option<Format>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
}

impl MazeOptions {
    pub fn options(&self) -> Options {
        let roles = self.legend.iter().flatten();
        roles
            .fold(Options::default(), |options, (symbol, role)| options.with_role(symbol, *role))
            .start(self.from)
            .exit(self.to)
            .exact_moves(self.moves)
            .digs(self.digs)
            .wall(self.wall)
            .format(self.format)
            .pick(self.picked())
    }

    /// The index that `--pick` chose.
    pub fn picked(&self) -> Option<usize> {
        self.pick.map(|number| number as usize - 1)
    }

    /// Reads the one maze at `path`, and prints any notes on how it was read.
    pub fn read(&self, path: &Path, language: Language) -> Result<Maze, Failure> {
        Ok(self.read_with_walk(path, None, language)?.0)
    }

    /// As [`Self::read`], and also returns a walk: the one `given`, or else any in the file.
    pub fn read_with_walk(
        &self,
        path: &Path,
        given: Option<&str>,
        language: Language,
    ) -> Result<(Maze, Option<Walk>), Failure> {
        let given: Option<Walk> = given.map(str::parse).transpose()?;
        let reading =
            format::read(&contents(path, language)?, &self.options()).map_err(fault_in(path))?;
        tell_notes(std::slice::from_ref(&reading), language);
        if let Some(walk) = given {
            reading.maze.follow(&walk)?;
            return Ok((reading.maze, Some(walk)));
        }
        Ok((reading.maze, Some(reading.walk).filter(|walk| !walk.is_empty())))
    }
}

pub fn print_note(text: Phrase, language: Language) {
    output::tell(&phrase!("note", text = text), language);
}

/// Prints each note once, however many mazes it is about.
pub fn tell_notes(readings: &[Reading], language: Language) {
    let mut told = HashSet::new();
    for note in readings.iter().flat_map(|reading| &reading.notes) {
        if told.insert(note.to_string()) {
            print_note(note.explain(), language);
        }
    }
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    Cell::parse(text).ok_or("expected ROW,COL counted from 1, such as 2,5")
}

fn legend(text: &str) -> Result<Legend, String> {
    Role::parse_legend(text).ok_or_else(|| {
        let roles: Vec<_> = Role::ALL.iter().map(|role| role.name()).collect();
        format!(
            "expected one role for each symbol, such as wall=X,floor=space,cost=5; the roles are {}",
            roles.join(", ")
        )
    })
}

/// Accepts the name of a format, or the number of its problem.
fn format_name() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|it| PossibleValue::new(it.name()).aliases(it.problem()));
    PossibleValuesParser::new(names).try_map(|name| Format::from_name(&name).ok_or("unknown name"))
}

fn wall_digit() -> impl TypedValueParser<Value = WallDigit> {
    PossibleValuesParser::new(["0", "1"])
        .map(|digit| if digit == "0" { WallDigit::Zero } else { WallDigit::One })
}

/// Accepts the name of any of `choices`.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |given| {
        let is_given = |&choice: &T| name(choice).eq_ignore_ascii_case(&given);
        choices.iter().copied().find(is_given).ok_or("unknown name")
    })
}
