//! Reading a file or pasted text, and then playing it or showing it on this screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use maze_escape::format::{self, Reading};
use maze_escape::game::{Origin, Run};
use maze_escape::lesson::Lesson;
use maze_escape::text::{Explain, Language, Phrase};

use super::controls::MazeEnd;
use crate::files::opening::MazeSource;
use crate::files::{Failure, input};
use crate::gui::base::{Settings, Toast};
use crate::gui::input::ModeStack;
use crate::gui::session::{GoTo, PlayRun, ReadingNotes, Screen, Teach, VisitedScreens};

/// What the screen shows.
#[derive(Resource, Default)]
pub enum OpenState {
    #[default]
    Idle,
    Failed(Phrase),
    Choosing(MazeChoice),
}

/// The mazes in a source, one of which is being looked at.
pub struct MazeChoice {
    pub source: MazeSource,
    /// At least one.
    pub readings: Vec<Reading>,
    pub index: usize,
    /// The end that the next click places.
    pub placing: MazeEnd,
}

/// The result of reading.
pub enum Opened {
    /// A maze to play at once, already solved, with the notes on how it was read.
    Run(Option<PathBuf>, Box<Run>, Vec<Phrase>),
    Lesson(Option<PathBuf>, Lesson),
    Choice(MazeChoice),
    Failed(Phrase),
}

impl MazeChoice {
    /// Shows the reading at `index`, or the last if there are fewer.
    pub fn new(source: MazeSource, readings: Vec<Reading>, index: usize) -> Self {
        Self { source, index: index.min(readings.len() - 1), readings, placing: MazeEnd::Start }
    }

    pub fn shown(&self) -> &Reading {
        &self.readings[self.index]
    }
}

impl Opened {
    pub fn from_file(path: PathBuf) -> Self {
        // Joined to a folder, even `-` is a file and not standard input.
        let path = std::path::absolute(&path).unwrap_or(path);
        match input::contents(&path, Language::English) {
            Ok(bytes) => Self::from_bytes(Some(path), bytes),
            Err(failure) => Self::Failed(failure.into_phrase()),
        }
    }

    pub fn from_bytes(path: Option<PathBuf>, bytes: Vec<u8>) -> Self {
        let source = MazeSource { path, bytes: bytes.into(), ..default() };
        if source.path.as_deref().is_some_and(input::is_lesson) {
            return match Lesson::read(&source.bytes) {
                Ok(lesson) => Self::Lesson(source.path, lesson),
                Err(error) => Self::failed(&source, &error),
            };
        }
        match format::read_all(&source.bytes, &source.options.clone().guess_missing_ends()) {
            Err(error) => Self::failed(&source, &error),
            Ok(readings) => match &readings[..] {
                [only] if !only.notes.iter().any(|note| note.is_ambiguous()) => {
                    Self::solved(source.path, only)
                }
                _ => Self::Choice(MazeChoice::new(source, readings, 0)),
            },
        }
    }

    pub fn solved(path: Option<PathBuf>, Reading { maze, walk, notes, .. }: &Reading) -> Self {
        let origin = if !walk.is_empty() && maze.follow(walk).is_ok() {
            Origin::Shared(walk.clone())
        } else {
            path.as_deref().map_or(Origin::Unknown, Origin::file)
        };
        let run = Run::new(maze).with_origin(origin).solved();
        Self::Run(path, Box::new(run), notes.iter().map(Explain::explain).collect())
    }

    pub fn failed(source: &MazeSource, error: &impl Explain) -> Self {
        Self::Failed(match source.path.as_deref().and_then(Path::file_name) {
            Some(name) => Failure::within(name.as_ref(), error).into_phrase(),
            None => error.explain(),
        })
    }

    pub fn show(self, world: &mut World) {
        if let Self::Run(Some(path), ..) | Self::Lesson(Some(path), _) = &self {
            world.resource_mut::<Settings>().remember(path);
        }
        ModeStack::close_sub_modes(world);
        let state = match self {
            Self::Lesson(_, lesson) => return world.trigger(Teach::Lesson(lesson, 0)),
            Self::Run(_, run, notes)
                if world.resource::<VisitedScreens>().contains(Screen::CLASSROOM) =>
            {
                if !notes.is_empty() {
                    world.trigger(Toast::success(notes));
                }
                return world.trigger(Teach::SwapMaze(run.maze().clone()));
            }
            Self::Run(_, run, notes) => {
                world.insert_resource(ReadingNotes(Some((run.maze().clone(), notes))));
                return world.trigger(PlayRun(*run));
            }
            Self::Choice(choice) => OpenState::Choosing(choice),
            Self::Failed(cause) => OpenState::Failed(cause),
        };
        world.insert_resource(state);
        GoTo(Screen::OPEN).apply(world);
    }
}
