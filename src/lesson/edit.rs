//! The changes that a teacher makes to a lesson of their own.

use super::{AnswerMode, BilingualText, Lesson, Question, Scene};
use crate::text::Language;

/// An index counts scenes from 0. An edit of a scene that is not there changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonEdit {
    Add(Box<Scene>),
    Replace(usize, Box<Scene>),
    Remove(usize),
    Swap(usize, usize),
    Title(String),
    Caption(usize, String),
    /// The question and its answer. An empty question removes both.
    Question(usize, String, String),
}

impl Lesson {
    /// `language` is the one in which the teacher saw the text that they typed over.
    pub fn edit(&mut self, edit: LessonEdit, language: Language) {
        let scenes = &mut self.scenes;
        match edit {
            LessonEdit::Add(scene) => scenes.push(*scene),
            LessonEdit::Replace(at, scene) if at < scenes.len() => scenes[at] = *scene,
            LessonEdit::Remove(at) if at < scenes.len() => drop(scenes.remove(at)),
            LessonEdit::Swap(a, b) if a.max(b) < scenes.len() => scenes.swap(a, b),
            LessonEdit::Title(text) => self.title.set(language, text),
            LessonEdit::Caption(at, text) if at < scenes.len() => {
                scenes[at].caption.set(language, text)
            }
            LessonEdit::Question(at, text, answer) if at < scenes.len() => {
                let blank = BilingualText::default;
                let old = scenes[at].question.take();
                let mut question = old.unwrap_or(Question {
                    text: blank(),
                    ask: AnswerMode::Aloud,
                    answer: blank(),
                });
                let is_kept = !text.trim().is_empty();
                question.text.set(language, text);
                question.answer.set(language, answer);
                scenes[at].question = is_kept.then_some(question);
            }
            _ => {}
        }
    }
}

impl BilingualText {
    /// Takes `text`, which was typed over the text in `language`. If it differs, it serves for both
    /// languages, since the other one would no longer say the same.
    pub fn set(&mut self, language: Language, text: String) {
        if text != self.get(language) {
            *self = Self { english: text, korean: String::new() };
        }
    }
}
