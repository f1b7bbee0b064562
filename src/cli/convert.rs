//! `convert`: writes a maze in another format.

use std::path::PathBuf;

use clap::Args;
use maze_escape::format::OutputFormat;
use maze_escape::text::Language;

use super::options::{MazeOptions, one_of, print_note};
use crate::files::{Failure, output};

#[derive(Args)]
pub struct ConvertArgs {
    file: PathBuf,
    #[arg(long = "as", value_name = "FORMAT", value_parser = one_of(&OutputFormat::ALL, OutputFormat::name))]
    spelling: OutputFormat,
    #[arg(long, value_name = "MOVES")]
    walk: Option<String>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: MazeOptions,
}

impl ConvertArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (maze, walk) =
            self.options.read_with_walk(&self.file, self.walk.as_deref(), language)?;
        let converted = self.spelling.write(&maze, &walk.unwrap_or_default())?;
        for note in converted.notes {
            print_note(note, language);
        }
        output::save_or_print(self.output.as_deref(), &converted.text)
    }
}
