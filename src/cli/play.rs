//! `play`: opens the window, on a maze or on the menu.

use std::path::PathBuf;

use clap::Args;
use maze_escape::phrase;
use maze_escape::text::Language;

use super::Failure;
use super::input::MazeOptions;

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
    #[cfg(feature = "gui")]
    pub fn run(self, language: Language) -> Result<(), Failure> {
        use crate::gui::{self, Launch, Opened};

        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        if real(&self.file).is_some() && real(&self.file) == real(&self.record) {
            return Err(Failure::Refused(phrase!("record-over-maze")));
        }
        let opened = match &self.file {
            Some(path) => Some(Opened::new(&self.options.read(path, language)?, path)),
            None => None,
        };
        gui::run(Launch { language, opened, record: self.record })
    }

    #[cfg(not(feature = "gui"))]
    pub fn run(self, _: Language) -> Result<(), Failure> {
        Err(Failure::Refused(phrase!("built-without-window")))
    }
}
