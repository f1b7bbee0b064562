//! Going from scene to scene of a lesson.

use bevy::prelude::*;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::recording::enter;
use super::state::Classroom;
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
    for action in actions.of::<ClassroomAction>() {
        let (by, entering_at) = match action {
            ClassroomAction::NextScene => (1, 0),
            ClassroomAction::PreviousScene => (-1, usize::MAX),
            _ => continue,
        };
        let Some(open_lesson) = &classroom.open_lesson else { continue };
        let within = open_lesson
            .scene
            .checked_add_signed(by)
            .filter(|&scene| scene < open_lesson.lesson.scenes.len());
        let neighbour = || {
            let place = lessons.iter().position(|lesson| *lesson == open_lesson.lesson)?;
            Some((lessons.get(place.checked_add_signed(by)?)?, entering_at))
        };
        if let Some((lesson, scene)) =
            within.map(|scene| (&open_lesson.lesson, scene)).or_else(neighbour)
        {
            let lesson = lesson.clone();
            commands.queue(enter(move || Some(Classroom::teaching(lesson, scene))));
        }
    }
}
