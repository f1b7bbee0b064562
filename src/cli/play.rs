//! `play`: opens the window, on a maze or on the menu.

use std::path::PathBuf;

use clap::Args;
use maze_escape::phrase;
use maze_escape::text::Language;

use super::Failure;
use super::classroom::{is_lesson, read_lesson};
use super::input::MazeOptions;
use super::window::{self, Opening};
use maze_escape::game::{Origin, Run};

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
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        if real(&self.file).is_some() && real(&self.file) == real(&self.record) {
            return Err(Failure::Refused(phrase!("record-over-maze")));
        }
        let opening = match &self.file {
            None => Opening::Menu,
            Some(path) if is_lesson(path) => Opening::Lesson(read_lesson(path, language)?),
            Some(path) => {
                Opening::Run(Run::new(&self.options.read(path, language)?).from(Origin::file(path)))
            }
        };
        window::open(opening, self.record)
    }
}
