//! `play`: opens the window, on a maze or on the menu.

use std::path::PathBuf;

use clap::Args;
use maze_escape::text::Language;
use maze_escape::{format, phrase};

use super::options::{self, MazeOptions};
use super::window::{self, Opening, Source};
use crate::files::input::{self, is_lesson, read_lesson};
use crate::files::{Failure, output};

#[derive(Args, Default)]
#[command(mut_group("maze-options", |group| group.requires("file")))]
pub struct Play {
    file: Option<PathBuf>,
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    #[command(flatten)]
    options: MazeOptions,
}

impl Play {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        if self
            .file
            .as_ref()
            .zip(self.record.as_ref())
            .is_some_and(|(a, b)| output::is_same_file(a, b))
        {
            return Err(Failure::Refused(phrase!("record-over-maze")));
        }
        let opening = match &self.file {
            None => Opening::Menu,
            Some(path) if is_lesson(path) => Opening::Lesson(read_lesson(path, language)?),
            Some(path) => {
                let (bytes, options) = (input::contents(path, language)?, self.options.options());
                let readings = format::read_all(&bytes, &options).map_err(input::fault_in(path))?;
                options::tell_notes(&readings, language);
                let path = Some(path.clone()).filter(|path| path != input::STDIN);
                Opening::File(Source { path, bytes: bytes.into(), options }, readings)
            }
        };
        window::open(opening, self.record)
    }
}
