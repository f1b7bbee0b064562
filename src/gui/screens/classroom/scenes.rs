//! Going from scene to scene of a lesson.

use bevy::prelude::*;

use super::SCREEN;
use super::controls::ClassroomAction::{NextScene, PreviousScene};
use super::recording::enter;
use super::state::{Classroom, OpenLesson};
use crate::gui::base::Phase;
use crate::gui::input::Actions;
use crate::gui::session::BuiltInLessons;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, change_scene);
}

/// Past either end of a built-in lesson comes its neighbour, so that a presenter's remote can go
/// through them all.
fn change_scene(
    actions: Res<Actions>,
    classroom: Res<Classroom>,
    lessons: Res<BuiltInLessons>,
    mut commands: Commands,
) {
    let Some(OpenLesson { lesson, scene, .. }) = &classroom.open_lesson else { return };
    let neighbour = |by| {
        let index = lessons.iter().position(|other| other == lesson)?;
        lessons.get(index.checked_add_signed(by)?)
    };
    let (lesson, scene) = match actions.of().next() {
        Some(NextScene) if scene + 1 < lesson.scenes.len() => (lesson, scene + 1),
        Some(NextScene) if let Some(next) = neighbour(1) => (next, 0),
        Some(PreviousScene) if *scene > 0 => (lesson, scene - 1),
        Some(PreviousScene) if let Some(last) = neighbour(-1) => (last, last.scenes.len() - 1),
        _ => return,
    };
    let lesson = lesson.clone();
    commands.queue(enter(move || Some(Classroom::teaching(lesson, scene))));
}
