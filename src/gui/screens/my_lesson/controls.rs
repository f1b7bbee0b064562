//! Choosing a scene of the teacher's lesson, and what can be done with it.

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowUp, Delete, Enter, F5, KeyE, KeyN, KeyQ, KeyR, KeyS, KeyZ, PageDown,
};
use bevy::prelude::*;
use maze_escape::lesson::LessonEdit;
use maze_escape::phrase;
use maze_escape::text::Explain;

use crate::gui::base::Settings;
use crate::gui::input::{
    ActionType, Actions, InputQueue, Mode, ModeKind, PadButton, SubMode, ctrl, shift,
};
use crate::gui::session::{Help, LessonChange, MyLesson, SaveAs, Teach};
use crate::gui::ui::TextField;

#[derive(Clone, Debug, PartialEq)]
pub enum SceneAction {
    Choose(usize),
    /// Chooses the scene this many further down the list.
    Step(isize),
    /// Moves the chosen scene this many places down.
    Move(isize),
    Give,
    GiveFromStart,
    Caption,
    Question,
    /// This question has been typed, and its answer comes next.
    Answer(String),
    Remove,
    Rename,
    SaveCopy,
}

impl ActionType for SceneAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Step(_))
    }
}

#[derive(Resource, Default)]
pub struct ChosenScene(usize);

impl ChosenScene {
    /// Its index, or the last scene's if the lesson has become shorter.
    pub fn index(&self, mine: &MyLesson) -> usize {
        self.0.min(mine.lesson.scenes.len().saturating_sub(1))
    }
}

pub fn mode() -> Mode {
    use SceneAction::*;
    Mode::new(ModeKind::Prompt)
        .keys([(ArrowUp, Step(-1)), (ArrowDown, Step(1)), (Enter, Give), (PageDown, GiveFromStart)])
        .keys([(shift(ArrowUp), Move(-1)), (shift(ArrowDown), Move(1)), (ctrl(KeyS), SaveCopy)])
        .keys([(KeyE, Caption), (KeyQ, Question), (Delete, Remove), (KeyR, Rename)])
        .keys([(KeyZ, LessonChange::Undo), (KeyN, LessonChange::StartAnew)])
        .key(ctrl(KeyZ), LessonChange::Undo)
        .key(F5, LessonChange::Reload)
        .pad([(PadButton::LeftShoulder, Step(-1)), (PadButton::RightShoulder, Step(1))])
}

pub fn help() -> Help {
    Help::about_classroom().keys("help-key-scene", [-1, 1].map(SceneAction::Step))
}

pub fn answer(
    actions: Res<Actions>,
    (mine, settings): (Res<MyLesson>, Res<Settings>),
    mut chosen: ResMut<ChosenScene>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let (lesson, at, language) = (&mine.lesson, chosen.index(&mine), settings.language);
    let (Some(action), Some(scene)) = (actions.of::<SceneAction>().next(), lesson.scenes.get(at))
    else {
        return;
    };
    let neighbour =
        |by| at.checked_add_signed(by).filter(|&it| it < lesson.scenes.len()).unwrap_or(at);
    let question = scene.question.as_ref();
    let field = match action.clone() {
        SceneAction::Choose(index) => return chosen.0 = index,
        SceneAction::Step(by) => return chosen.0 = neighbour(by),
        SceneAction::Move(by) => {
            chosen.0 = neighbour(by);
            return queue.push_front(LessonChange::Edit(LessonEdit::Swap(at, chosen.0)));
        }
        SceneAction::Remove => return queue.push_front(LessonChange::Edit(LessonEdit::Remove(at))),
        SceneAction::Give => return commands.trigger(Teach::Lesson(lesson.clone(), at)),
        SceneAction::GiveFromStart => return commands.trigger(Teach::Lesson(lesson.clone(), 0)),
        SceneAction::SaveCopy => {
            let copy = lesson.clone();
            let write =
                move || copy.write().map(String::into_bytes).map_err(|error| error.explain());
            return commands.trigger(SaveAs::new(lesson.title.get(language), "toml", write));
        }
        SceneAction::Rename => {
            let edit = |title| LessonChange::Edit(LessonEdit::Title(title));
            TextField::new(
                phrase!("my-lesson-title-prompt"),
                lesson.title.get(language).into(),
                edit,
            )
        }
        SceneAction::Caption => {
            let edit = move |caption| LessonChange::Edit(LessonEdit::Caption(at, caption));
            TextField::new(
                phrase!("my-lesson-caption-prompt"),
                scene.caption.get(language).into(),
                edit,
            )
            .with_lines()
        }
        SceneAction::Question => {
            let text = question.map_or("", |it| it.text.get(language));
            TextField::new(phrase!("my-lesson-question-prompt"), text.into(), SceneAction::Answer)
        }
        SceneAction::Answer(asked) if asked.trim().is_empty() => {
            return queue.push_front(LessonChange::Edit(LessonEdit::Question(
                at,
                asked,
                String::new(),
            )));
        }
        SceneAction::Answer(asked) => {
            let edit =
                move |answer| LessonChange::Edit(LessonEdit::Question(at, asked.clone(), answer));
            let text = question.map_or("", |it| it.answer.get(language));
            TextField::new(phrase!("my-lesson-answer-prompt"), text.into(), edit).with_lines()
        }
    };
    field.open(&mut commands);
}
