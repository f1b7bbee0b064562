//! Opening what the command line names, while the window comes up.
//!
//! A file that is refused ends the program with its message and exit status. With no console to
//! print that on, the window stays open and shows it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::prelude::*;
use maze_escape::game::Run;

use super::reading::{MazeChoice, Opened};
use crate::files::opening::{Opening, ReadOpening};
use crate::files::solution::Outcome;
use crate::files::{Failure, console};
use crate::gui::base::Task;
use crate::gui::session::{
    GoTo, RecordWriter, Screen, ShowFolder, ShowSolution, Teach, WatchSolution,
};

/// How long the window is held back, so that an ordinary bad file is refused before it appears.
const HEAD_START: Duration = Duration::from_millis(500);

/// Tells `run` whether the files on the command line could be read.
pub struct FirstOpening(Receiver<Result<(), Failure>>);

type ShowOpening = Box<dyn FnOnce(&mut World) + Send>;

impl FirstOpening {
    /// Starts to read. The task has to be spawned. `record` is the path of `play --record`.
    pub fn begin(read: ReadOpening, record: Option<PathBuf>) -> (Self, Task) {
        let (sender, receiver) = mpsc::channel();
        let work = move || {
            let prepared = read().and_then(|opening| prepare(opening, record));
            let _ = sender.send(prepared.as_ref().map(drop).map_err(Failure::clone));
            prepared
        };
        let task = Task::blocking(work, |prepared, world| match prepared {
            Ok(show) => show(world),
            Err(_) if console::is_present() => drop(world.write_message(AppExit::Success)),
            Err(failure) => Opened::Failed(failure.into_phrase()).show(world),
        });
        (Self(receiver), task)
    }

    pub fn check_before_window(&self) -> Result<(), Failure> {
        if !console::is_present() {
            return Ok(());
        }
        self.0.recv_timeout(HEAD_START).unwrap_or(Ok(()))
    }

    pub fn check_after_window(&self) -> Result<(), Failure> {
        self.0.try_recv().unwrap_or(Ok(()))
    }
}

fn prepare(opening: Opening, record: Option<PathBuf>) -> Result<ShowOpening, Failure> {
    if let Some(path) = record {
        let first = match &opening {
            Opening::File(_, readings) => readings.first().map(|it| Run::new(&it.maze)),
            _ => None,
        };
        RecordWriter::write_first(&path, first.as_ref())?;
    }
    Ok(match opening {
        Opening::Menu => Box::new(|_| ()),
        Opening::Lessons => Box::new(|world| GoTo(Screen::LESSONS).apply(world)),
        Opening::Lesson(lesson) => Box::new(|world| world.trigger(Teach::Lesson(lesson, 0))),
        Opening::Search(scene) => Box::new(|world| world.trigger(Teach::Scene(scene))),
        Opening::Failure(report) => Box::new(|world| world.trigger(Teach::Failure(report))),
        Opening::Solution(submission) => Box::new(|world| Opened::Solution(submission).show(world)),
        Opening::Folder(folder, files) => {
            Box::new(|world| world.trigger(ShowFolder { folder, files }))
        }
        Opening::Checked(submission, problem, report) => Box::new(move |world| {
            let checked = Some((problem, Ok(Outcome::Checked(*report))));
            world.trigger(ShowSolution { submission, checked });
            world.flush();
            world.trigger(WatchSolution);
        }),
        Opening::File(source, readings) => {
            let opened = match &readings[..] {
                [only] => Opened::solved(source.path, only),
                _ => Opened::Choice(MazeChoice::new(source, readings, 0)),
            };
            Box::new(|world| opened.show(world))
        }
    })
}
