//! `classroom`: opens the window on a lesson or on a maze's search, or copies the lessons out.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use maze_escape::lesson::{BUILT_IN, Scene};
use maze_escape::phrase;
use maze_escape::text::Language;

use super::options::MazeOptions;
use super::trace::SearchOptions;
use super::window::{self, Opening};
use crate::files::input::{is_lesson, read_lesson};
use crate::files::{Failure, output};

#[derive(Args)]
#[command(mut_group("maze-options", |group| group.requires("lesson")))]
#[command(mut_group("search-options", |group| group.requires("lesson")))]
pub struct Classroom {
    #[arg(id = "lesson", value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", conflicts_with = "lesson")]
    copy_lessons: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    options: MazeOptions,
}

impl Classroom {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let opening = match (&self.copy_lessons, &self.file) {
            (Some(folder), _) => return copy_lessons(folder, language),
            (None, None) => Opening::Lessons,
            (None, Some(path)) if is_lesson(path) => Opening::Lesson(read_lesson(path, language)?),
            (None, Some(path)) => {
                let maze = self.options.read(path, language)?;
                let plan = self.search.plan(&maze, language)?;
                Opening::Search(Box::new(Scene::bare(maze, plan)))
            }
        };
        window::open(opening, None)
    }
}

/// A file that is there already may hold a teacher's edits, so it is left alone.
fn copy_lessons(folder: &Path, language: Language) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::writing(folder, &error))?;
    for (name, text) in BUILT_IN {
        let path = folder.join(name);
        if path.exists() {
            output::tell(&phrase!("lesson-kept", name = name), language);
        } else {
            output::save(&path, text)?;
        }
    }
    Ok(())
}
