//! The lesson that the teacher is building.
//!
//! Its file is the only copy that counts. Each change reads the file, and replaces it whole, so a crash
//! or a second window loses nothing.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use maze_escape::lesson::{Lesson, LessonEdit};
use maze_escape::phrase;
use maze_escape::saved::{SaveError, SaveFolder};
use maze_escape::text::{Explain, Language, Phrase, printable};

use crate::files::{Failure, input, output};
use crate::gui::base::{Phase, Settings, Task, Toast};
use crate::gui::input::{ActionType, Actions};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_lesson.in_set(Phase::Act));
}

#[derive(Resource)]
pub struct MyLesson {
    /// As last read. It has no scenes until one is added.
    pub lesson: Lesson,
    /// `None` if the system has no folder to save in.
    folder: Option<SaveFolder>,
    /// What it was before each change, oldest first.
    earlier: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonChange {
    /// Changes nothing, and only reads the file.
    Reload,
    Edit(LessonEdit),
    Undo,
    /// Keeps the file under another name, and begins with no scenes.
    StartAnew,
}

impl ActionType for LessonChange {}

/// The lesson before and after a change, and what to tell the teacher.
struct Changed {
    before: Lesson,
    after: Lesson,
    news: Option<Phrase>,
}

impl MyLesson {
    pub fn at(folder: Option<SaveFolder>) -> Self {
        Self { lesson: Lesson::default(), folder, earlier: Vec::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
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
    let (is_undo, earlier, language) =
        (change == LessonChange::Undo, mine.earlier.last().cloned(), settings.language);
    let work =
        move || change_file(&folder, change, earlier, language).map_err(Failure::into_phrase);
    let task = Task::blocking(work, move |changed, world| {
        let Changed { before, after, news } = match changed {
            Ok(changed) => changed,
            Err(cause) => return world.trigger(Toast::failure(cause)),
        };
        let mut mine = world.resource_mut::<MyLesson>();
        if is_undo {
            mine.earlier.pop();
        } else if before != after {
            mine.earlier.push(before);
        }
        mine.lesson = after;
        if let Some(news) = news {
            world.trigger(Toast::success(vec![news]));
        }
    });
    commands.queue(task.uncancellable());
}

fn change_file(
    folder: &SaveFolder,
    change: LessonChange,
    earlier: Option<Lesson>,
    language: Language,
) -> Result<Changed, Failure> {
    // A folder that cannot be written has no lock to take, and can still be read.
    let (_lock, path) = (folder.lock(), &folder.own_lesson());
    // A file that no longer opens can still be set aside.
    let before = if change == LessonChange::StartAnew {
        read(path).unwrap_or_default()
    } else {
        read(path)?
    };
    let (mut after, mut news) = (before.clone(), None);
    match change {
        LessonChange::Reload => {}
        LessonChange::Undo => after = earlier.unwrap_or(after),
        LessonChange::StartAnew => (after, news) = (Lesson::default(), set_aside(path)?),
        LessonChange::Edit(edit) => {
            if after.scenes.is_empty() {
                after.title.set(language, language.say(&phrase!("my-lesson")));
            }
            let is_from_classroom = matches!(edit, LessonEdit::Add(_) | LessonEdit::Replace(..));
            after.edit(edit, language);
            news =
                is_from_classroom.then(|| phrase!("my-lesson-saved", scenes = after.scenes.len()));
        }
    }
    if after != before {
        write(path, &after)?;
    }
    Ok(Changed { before, after: read(path)?, news })
}

fn read(path: &Path) -> Result<Lesson, Failure> {
    if !path.exists() {
        return Ok(Lesson::default());
    }
    Lesson::read(&input::contents(path, Language::English)?)
        .map_err(|error| Failure::within(path, &error))
}

/// A lesson with no scenes has no file.
fn write(path: &Path, lesson: &Lesson) -> Result<(), Failure> {
    if lesson.scenes.is_empty() {
        return if path.exists() {
            fs::remove_file(path).map_err(|error| cannot_write(path, &error))
        } else {
            Ok(())
        };
    }
    let text = lesson.write().map_err(|error| Failure::Refused(error.explain()))?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| cannot_write(path, &error))?;
    output::save(path, text)
}

fn set_aside(path: &Path) -> Result<Option<Phrase>, Failure> {
    let mut names =
        (1..).map(|number: u32| path.with_file_name(format!("my-lesson-{number}.toml")));
    let Some(kept) = names.find(|name| !name.exists()).filter(|_| path.exists()) else {
        return Ok(None);
    };
    fs::rename(path, &kept).map_err(|error| cannot_write(path, &error))?;
    Ok(Some(phrase!("my-lesson-kept", path = printable(&kept.display().to_string(), 200))))
}

fn cannot_write(path: &Path, error: &std::io::Error) -> Failure {
    let path = printable(&path.display().to_string(), 200);
    Failure::Refused(phrase!("my-lesson-cannot-write", path = path, cause = error.to_string()))
}
