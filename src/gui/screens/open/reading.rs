//! Reading a file or pasted text, and then playing it or showing it on this screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use maze_escape::format::{self, Format, Reading, SymbolCount};
use maze_escape::game::{Origin, Run};
use maze_escape::lesson::Lesson;
use maze_escape::text::{Explain, Language, Phrase};

use super::controls::MazeEnd;
use crate::files::opening::MazeSource;
use crate::files::solution::{self, Submission};
use crate::files::{Failure, input};
use crate::gui::base::{Settings, Toast};
use crate::gui::input::ModeStack;
use crate::gui::session::{
    GoTo, OfferMazeToSolution, PlayRun, ReadingNotes, Screen, ShowFolder, ShowSolution, Teach,
    VisitedScreens,
};

/// What the screen shows.
#[derive(Resource, Default)]
pub enum OpenState {
    #[default]
    Idle,
    /// The cause, and the text with its symbols if giving those their roles may help.
    Failed(Phrase, Option<(MazeSource, Vec<SymbolCount>)>),
    Choosing(MazeChoice),
}

/// The mazes in a source, one of which is being looked at.
pub struct MazeChoice {
    pub source: MazeSource,
    /// At least one.
    pub readings: Vec<Reading>,
    pub index: usize,
    /// Those of the first maze.
    pub symbols: Vec<SymbolCount>,
    /// The end that the next click places.
    pub placing: MazeEnd,
}

/// The result of reading.
pub enum Opened {
    /// A maze to play at once, already solved, with the notes on how it was read.
    Run(Option<PathBuf>, Box<Run>, Vec<Phrase>),
    Lesson(Option<PathBuf>, Lesson),
    Solution(Submission),
    Folder(ShowFolder),
    Choice(MazeChoice),
    /// Text that could not be read as mazes, with the cause and its symbols.
    Unread(Phrase, MazeSource, Vec<SymbolCount>),
    Failed(Phrase),
}

impl MazeChoice {
    /// Shows the reading at `index`, or the last if there are fewer.
    pub fn new(source: MazeSource, readings: Vec<Reading>, index: usize) -> Self {
        let symbols = format::symbols(&source.bytes, &source.options.clone().guess_missing_ends());
        let index = index.min(readings.len() - 1);
        Self { source, index, readings, symbols, placing: MazeEnd::Start }
    }

    pub fn shown(&self) -> &Reading {
        &self.readings[self.index]
    }
}

impl Opened {
    pub fn from_file(path: PathBuf) -> Self {
        // Joined to a folder, even `-` is a file and not standard input.
        let path = std::path::absolute(&path).unwrap_or(path);
        if path.is_dir() {
            return match solution::solutions_in(&path) {
                Ok(files) => Self::Folder(ShowFolder { folder: path, files }),
                Err(failure) => Self::Failed(failure.into_phrase()),
            };
        }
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
                Err(error) => Self::Failed(cause_in(&source, &error)),
            };
        }
        match Submission::recognise(source.path.as_deref(), &source.bytes) {
            Some(submission) => Self::Solution(submission),
            None => Self::mazes_in(source),
        }
    }

    pub fn mazes_in(source: MazeSource) -> Self {
        match format::read_all(&source.bytes, &source.options.clone().guess_missing_ends()) {
            Err(error) => Self::unread(source, &error),
            Ok(readings) => match &readings[..] {
                [only]
                    if only.format != Format::Grid
                        && !only.notes.iter().any(|note| note.is_ambiguous()) =>
                {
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

    /// Reads `source` again, to show the maze at `index` even if it leaves no doubt.
    pub fn previewed(source: MazeSource, index: usize) -> Self {
        match format::read_all(&source.bytes, &source.options.clone().guess_missing_ends()) {
            Ok(readings) => Self::Choice(MazeChoice::new(source, readings, index)),
            Err(error) => Self::unread(source, &error),
        }
    }

    pub fn unread(source: MazeSource, error: &impl Explain) -> Self {
        let symbols = format::symbols(&source.bytes, &source.options);
        Self::Unread(cause_in(&source, error), source, symbols)
    }

    pub fn show(self, world: &mut World) {
        if let Self::Run(Some(path), ..)
        | Self::Lesson(Some(path), _)
        | Self::Solution(Submission { path: Some(path), .. }) = &self
        {
            world.resource_mut::<Settings>().remember(path);
        }
        ModeStack::close_sub_modes(world);
        let state = match self {
            Self::Lesson(_, lesson) => return world.trigger(Teach::Lesson(lesson, 0)),
            Self::Solution(submission) => {
                return world.trigger(ShowSolution { submission, checked: None });
            }
            Self::Folder(folder) => return world.trigger(folder),
            Self::Run(_, run, _)
                if world.resource::<VisitedScreens>().contains(Screen::SOLUTION) =>
            {
                return world.trigger(OfferMazeToSolution(run.maze().clone()));
            }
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
            Self::Unread(cause, source, symbols) => {
                OpenState::Failed(cause, Some((source, symbols)))
            }
            Self::Failed(cause) => OpenState::Failed(cause, None),
        };
        world.insert_resource(state);
        GoTo(Screen::OPEN).apply(world);
    }
}

fn cause_in(source: &MazeSource, error: &impl Explain) -> Phrase {
    match source.path.as_deref().and_then(Path::file_name) {
        Some(name) => Failure::within(name.as_ref(), error).into_phrase(),
        None => error.explain(),
    }
}
