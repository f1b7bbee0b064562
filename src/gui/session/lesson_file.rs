//! The file of the teacher's own lesson.
//!
//! Each change reads the file and replaces it whole, so a crash or a second window loses nothing.

use std::fs;
use std::path::Path;

use maze_escape::lesson::{Lesson, LessonEdit};
use maze_escape::phrase;
use maze_escape::saved::SaveFolder;
use maze_escape::text::{Language, Phrase, printable};

use super::LessonChange;
use crate::files::{Failure, input, output};

/// A lesson that could not be written, and what its file held then.
pub struct Unsaved {
    pub lesson: Lesson,
    pub in_file: Lesson,
}

pub struct Changed {
    pub before: Lesson,
    pub after: Lesson,
    /// The same as `after`, unless the file could not be written.
    pub in_file: Lesson,
    /// What to tell the teacher: what was done, or why the change is not in the file.
    pub news: Result<Vec<Phrase>, Phrase>,
}

/// Applies `change` to the `unsaved` lesson, or else to the one in the file. An undo goes back to
/// `earlier`. After an error the change is not made; a write that fails is no error.
pub fn change(
    folder: &SaveFolder,
    change: LessonChange,
    unsaved: Option<Unsaved>,
    earlier: Option<Lesson>,
    language: Language,
) -> Result<Changed, Failure> {
    // A folder that cannot be written has no lock to take, and can still be read.
    let (_lock, path) = (folder.lock(), &folder.own_lesson());
    if change == LessonChange::StartAnew {
        return start_anew(path, unsaved);
    }
    let (mut in_file, mut news) = (read(path)?, Vec::new());
    if unsaved.as_ref().is_some_and(|unsaved| unsaved.in_file != in_file) {
        // Another window has changed the file since, and its lesson must not be replaced.
        news.extend(set_aside(path)?);
        in_file = Lesson::default();
    }
    let before = unsaved.map_or_else(|| in_file.clone(), |unsaved| unsaved.lesson);
    let mut after = before.clone();
    match change {
        LessonChange::Reload | LessonChange::StartAnew => {}
        LessonChange::Undo => after = earlier.unwrap_or(after),
        LessonChange::Edit(edit) => {
            if after.scenes.is_empty() {
                after.title.set(language, language.say(&phrase!("my-lesson")));
            }
            let is_from_classroom = matches!(edit, LessonEdit::Add(_) | LessonEdit::Replace(..));
            after.edit(edit, language);
            if is_from_classroom {
                news.push(phrase!("my-lesson-saved", scenes = after.scenes.len()));
            }
        }
    }
    if after != in_file {
        if let Err(failure) = write(path, text_of(&after)?) {
            let news = Err(phrase!("my-lesson-unsaved", cause = failure.into_phrase()));
            return Ok(Changed { before, after, in_file, news });
        }
        after = read(path)?;
    }
    Ok(Changed { before, in_file: after.clone(), after, news: Ok(news) })
}

/// Keeps the file, and then any `unsaved` lesson, under other names.
fn start_anew(path: &Path, unsaved: Option<Unsaved>) -> Result<Changed, Failure> {
    // A file that no longer opens can still be set aside.
    let mut before = read(path).unwrap_or_default();
    let mut kept = set_aside(path)?;
    if let Some(Unsaved { lesson, .. }) = unsaved {
        write(path, text_of(&lesson)?)?;
        (before, kept) = (lesson, set_aside(path)?);
    }
    let news = Ok(Vec::from_iter(kept));
    Ok(Changed { before, after: Lesson::default(), in_file: Lesson::default(), news })
}

fn read(path: &Path) -> Result<Lesson, Failure> {
    if !path.exists() {
        return Ok(Lesson::default());
    }
    input::read_lesson(path, Language::English)
}

/// `None` for a lesson with no scenes, which has no file.
fn text_of(lesson: &Lesson) -> Result<Option<String>, Failure> {
    if lesson.scenes.is_empty() {
        return Ok(None);
    }
    Ok(Some(lesson.write()?))
}

fn write(path: &Path, text: Option<String>) -> Result<(), Failure> {
    let cannot_write = |error| Failure::writing(path, &error);
    match text {
        Some(text) => {
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write)?;
            output::save(path, text)
        }
        None if path.exists() => fs::remove_file(path).map_err(cannot_write),
        None => Ok(()),
    }
}

/// Renames the file, if there is one, and says what it is called now.
fn set_aside(path: &Path) -> Result<Option<Phrase>, Failure> {
    let mut names =
        (1..).map(|number: u32| path.with_file_name(format!("my-lesson-{number}.toml")));
    let Some(kept) = names.find(|name| !name.exists()).filter(|_| path.exists()) else {
        return Ok(None);
    };
    fs::rename(path, &kept).map_err(|error| Failure::writing(path, &error))?;
    Ok(Some(phrase!("my-lesson-kept", path = printable(&kept.display().to_string(), 200))))
}
