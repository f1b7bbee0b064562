//! The command line. Each subcommand has a file, and its help is in `command-line.ftl`.

mod check;
mod check_json;
mod check_trace;
mod classroom;
mod convert;
mod export;
mod generate;
mod language;
mod manual;
mod options;
mod play;
mod review;
mod solve;
mod trace;
mod usage;
pub mod window;
mod worksheet;

use clap::{Parser, Subcommand};
use maze_escape::text::Language;

use crate::files::{Failure, progress_line};
pub use usage::arguments;

#[derive(Parser)]
#[command(name = "maze-escape", bin_name = "maze-escape", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(play::PlayArgs),
    Solve(solve::SolveArgs),
    Review(review::ReviewArgs),
    Generate(generate::GenerateArgs),
    Classroom(classroom::ClassroomArgs),
    Trace(trace::TraceArgs),
    Convert(convert::ConvertArgs),
    Export(export::ExportArgs),
    Worksheet(worksheet::WorksheetArgs),
    Check(check::CheckArgs),
    Completions(manual::CompletionsArgs),
    Manual,
}

impl Command {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        match self {
            // The window shows its own progress, and `check` a bar that names the case.
            Self::Play(_) | Self::Classroom(_) | Self::Check(_) => self.dispatch(language),
            _ => progress_line::show_during(language, || self.dispatch(language)),
        }
    }

    fn dispatch(self, language: Language) -> Result<(), Failure> {
        match self {
            Self::Play(play) => play.run(language),
            Self::Solve(solve) => solve.run(language),
            Self::Review(review) => review.run(language),
            Self::Generate(generate) => generate.run(language),
            Self::Classroom(classroom) => classroom.run(language),
            Self::Trace(trace) => trace.run(language),
            Self::Convert(convert) => convert.run(language),
            Self::Export(export) => export.run(language),
            Self::Worksheet(worksheet) => worksheet.run(language),
            Self::Check(check) => check.run(language),
            Self::Completions(completions) => completions.run(language),
            Self::Manual => manual::print(language),
        }
    }
}
