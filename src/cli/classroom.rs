//! `classroom`: opens the window on a lesson or on a maze's search, or copies the lessons out.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use maze_escape::lesson::{BUILT_IN, Scene};
use maze_escape::phrase;
use maze_escape::text::Language;

use super::options::MazeOptions;
use super::trace::SearchOptions;
use super::window;
use crate::files::input::{is_lesson, read_lesson};
use crate::files::opening::Opening;
use crate::files::{Failure, output};

#[derive(Args)]
#[command(mut_group("maze-options", |group| group.requires("lesson")))]
#[command(mut_group("search-options", |group| group.requires("lesson")))]
pub struct ClassroomArgs {
    #[arg(id = "lesson", value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", conflicts_with = "lesson")]
    copy_lessons: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    options: MazeOptions,
}

impl ClassroomArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        match &self.copy_lessons {
            Some(folder) => copy_lessons(folder, language),
            None => window::open(move || self.read(language), None),
        }
    }

    fn read(self, language: Language) -> Result<Opening, Failure> {
        let Some(path) = self.file else { return Ok(Opening::Lessons) };
        if is_lesson(&path) {
            return read_lesson(&path, language).map(Opening::Lesson);
        }
        let maze = self.options.read(&path, language)?;
        let plan = self.search.plan(&maze, language)?;
        Ok(Opening::Search(Box::new(Scene::bare(maze, plan))))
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
