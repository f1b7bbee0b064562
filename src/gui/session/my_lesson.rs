//! The lesson that the teacher is building. Each change goes through its [file](super::lesson_file).

use bevy::prelude::*;
use bevy::window::ExitSystems;
use maze_escape::lesson::{Lesson, LessonEdit};
use maze_escape::phrase;
use maze_escape::saved::{SaveError, SaveFolder};
use maze_escape::text::{Explain, Phrase};

use super::lesson_file::{self, Changed, Unsaved};
use crate::files::{Failure, output};
use crate::gui::base::{Phase, Settings, Task, Toast};
use crate::gui::input::{ActionType, Actions};

/// Each earlier lesson is kept whole, so only this many are.
const MAX_UNDOS: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_lesson.in_set(Phase::Act))
        .add_systems(Last, save_on_quit.run_if(on_message::<AppExit>).after(ExitSystems));
}

#[derive(Resource)]
pub struct MyLesson {
    /// It has no scenes until one is added.
    pub lesson: Lesson,
    /// Why the file did not open at the last [`LessonChange::Reload`].
    pub read_error: Option<Phrase>,
    /// What the file held when last read. It differs from `lesson` after a write has failed.
    in_file: Lesson,
    /// `None` if the system has no folder to save in.
    folder: Option<SaveFolder>,
    /// What it was before each change, oldest first.
    earlier: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonChange {
    /// Reads the file again, or writes it if the last write failed.
    Reload,
    Edit(LessonEdit),
    Undo,
    /// Keeps the file under another name, and begins with no scenes.
    StartAnew,
}

impl ActionType for LessonChange {}

impl MyLesson {
    pub fn at(folder: Option<SaveFolder>) -> Self {
        Self {
            lesson: default(),
            read_error: None,
            in_file: default(),
            folder,
            earlier: Vec::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn unsaved(&self) -> Option<Unsaved> {
        (self.lesson != self.in_file)
            .then(|| Unsaved { lesson: self.lesson.clone(), in_file: self.in_file.clone() })
    }
}

fn change_lesson(
    actions: Res<Actions>,
    mine: Res<MyLesson>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Some(change) = actions.of::<LessonChange>().next().cloned() else { return };
    let Some(folder) = mine.folder.clone() else {
        return commands.trigger(Toast::failure(SaveError::NoFolder.explain()));
    };
    let (is_undo, earlier) = (change == LessonChange::Undo, mine.earlier.last().cloned());
    let is_reload = change == LessonChange::Reload;
    let (unsaved, language) = (mine.unsaved(), settings.language);
    let work = move || {
        lesson_file::change(&folder, change, unsaved, earlier, language)
            .map_err(Failure::into_phrase)
    };
    let task = Task::blocking(work, move |changed, world| {
        let mut mine = world.resource_mut::<MyLesson>();
        let Changed { before, after, in_file, news } = match changed {
            Ok(changed) => changed,
            Err(cause) if is_reload => return mine.read_error = Some(cause),
            Err(cause) => {
                let refusal = phrase!("my-lesson-not-changed", cause = cause);
                return world.trigger(Toast::failure(refusal));
            }
        };
        if is_undo {
            mine.earlier.pop();
        } else if before != after {
            if mine.earlier.len() == MAX_UNDOS {
                mine.earlier.remove(0);
            }
            mine.earlier.push(before);
        }
        (mine.lesson, mine.in_file, mine.read_error) = (after, in_file, None);
        match news {
            Ok(lines) if lines.is_empty() => {}
            Ok(lines) => world.trigger(Toast::success(lines)),
            Err(cause) => world.trigger(Toast::failure(cause)),
        }
    });
    commands.queue(task.uncancellable());
}

/// Tries once more to write what is unsaved. The window is gone by now, so an error is printed.
fn save_on_quit(mine: Res<MyLesson>, settings: Res<Settings>) {
    let (Some(folder), Some(unsaved)) = (&mine.folder, mine.unsaved()) else { return };
    let language = settings.language;
    let changed = lesson_file::change(folder, LessonChange::Reload, Some(unsaved), None, language);
    if let Err(cause) = changed.map_err(Failure::into_phrase).and_then(|changed| changed.news) {
        output::tell(&phrase!("note", text = cause), language);
    }
}
