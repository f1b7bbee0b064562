//! Writes a lesson as a file that a teacher can also read and edit.

use serde::Serialize;
use toml::Value;

use super::file::VERSION;
use super::{AnswerMode, BilingualText, Lesson, LessonError, Panels, Scene, StartAt};
use crate::format;

#[derive(Serialize)]
struct LessonFile {
    version: u32,
    title: Value,
    scene: Vec<SceneInFile>,
}

#[derive(Serialize)]
struct SceneInFile {
    maze: String,
    searches: Vec<String>,
    step: Value,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    play: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chart: bool,
    panels: Option<Panels>,
    ask: Option<AnswerMode>,
    caption: Value,
    question: Option<Value>,
    answer: Option<Value>,
}

impl Lesson {
    /// The text of its file.
    ///
    /// # Errors
    /// If that file would not open again, as when it has no scene or is past a limit.
    pub fn write(&self) -> Result<String, LessonError> {
        let scene = self.scenes.iter().map(SceneInFile::of).collect();
        let file = LessonFile { version: VERSION, title: words(&self.title), scene };
        // Every field has a TOML type, so writing cannot fail.
        let text = toml::to_string(&file).unwrap_or_default();
        Self::read(text.as_bytes()).map(|_| text)
    }
}

impl SceneInFile {
    fn of(scene: &Scene) -> Self {
        let question = scene.question.as_ref();
        Self {
            maze: format::write(&scene.maze),
            searches: scene.searches.iter().map(ToString::to_string).collect(),
            step: match scene.start_at {
                StartAt::Step(step) => i64::try_from(step).unwrap_or(i64::MAX).into(),
                StartAt::Difference => "difference".into(),
                StartAt::End => "end".into(),
            },
            play: scene.plays,
            chart: scene.shows_chart,
            panels: scene.panels.clone(),
            ask: question.map(|it| it.ask),
            caption: words(&scene.caption),
            question: question.map(|it| words(&it.text)),
            answer: question.map(|it| words(&it.answer)),
        }
    }
}

fn words(BilingualText { english, korean }: &BilingualText) -> Value {
    if korean.is_empty() {
        return english.as_str().into();
    }
    let both = [("en", english), ("ko", korean)];
    Value::Table(both.into_iter().map(|(code, text)| (code.into(), text.as_str().into())).collect())
}
