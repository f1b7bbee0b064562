//! Keeping what is on screen as a scene of the teacher's own lesson.

use bevy::prelude::*;
use maze_escape::lesson::{LessonEdit, Scene, StartAt};
use maze_escape::phrase;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::state::{Classroom, OpenLesson};
use crate::gui::base::{Phase, Settings};
use crate::gui::input::{Actions, SubMode};
use crate::gui::session::{LessonChange, MyLesson};
use crate::gui::ui::TextField;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, ask_for_caption);
}

fn ask_for_caption(
    actions: Res<Actions>,
    mut classroom: ResMut<Classroom>,
    (mine, settings): (Res<MyLesson>, Res<Settings>),
    mut commands: Commands,
) {
    let is_own = |open: &&OpenLesson| {
        mine.lesson.scenes.get(open.scene) == open.lesson.scenes.get(open.scene)
    };
    let own_scene = classroom.open_lesson.as_ref().filter(is_own);
    let (replaced, prompt) = match (actions.of().next(), own_scene) {
        (Some(ClassroomAction::KeepInPlace), Some(open)) => {
            (Some(open.scene), phrase!("my-lesson-replace-prompt"))
        }
        (Some(ClassroomAction::Keep | ClassroomAction::KeepInPlace), _) => {
            (None, phrase!("my-lesson-add-prompt"))
        }
        _ => return,
    };
    classroom.is_playing = false;
    let (scene, language) = (classroom.as_scene(replaced.is_some()), settings.language);
    let caption = scene.caption.get(language).into();
    let edit = move |caption| {
        let mut scene = Box::new(scene.clone());
        scene.caption.set(language, caption);
        LessonChange::Edit(match replaced {
            Some(index) => LessonEdit::Replace(index, scene),
            None => LessonEdit::Add(scene),
        })
    };
    TextField::new(prompt, caption, edit).with_lines().open(&mut commands);
}

impl Classroom {
    /// It has the open scene's caption. It has its question if it `replaces` that scene, or if nothing
    /// has changed that could make the answer wrong.
    fn as_scene(&self, replaces: bool) -> Scene {
        let open = self.open_lesson.as_ref();
        let old = open.and_then(|open| open.lesson.scenes.get(open.scene));
        let is_as_opened = open.is_some_and(|open| open.opened_at == self.position())
            && self.scene().is_some_and(|scene| scene.searches == self.plans());
        let is_at_end = self.position() == self.steps();
        Scene {
            maze: self.maze.clone(),
            searches: self.plans().into_iter().map(|plan| plan.fitted_to(&self.maze)).collect(),
            start_at: if is_at_end { StartAt::End } else { StartAt::Step(self.position()) },
            plays: false,
            shows_chart: self.chart.is_some(),
            panels: self.panels.clone(),
            caption: old.map(|scene| scene.caption.clone()).unwrap_or_default(),
            question: old
                .filter(|_| replaces || is_as_opened)
                .and_then(|scene| scene.question.clone()),
        }
    }
}
