//! Going from scene to scene of a lesson.

use bevy::prelude::*;
use maze_escape::phrase;

use super::SCREEN;
use super::controls::ClassroomAction::{Advance, NextScene, PreviousScene};
use super::recording::enter;
use super::state::{Attempt, Classroom, OpenLesson};
use crate::gui::base::{Phase, Toast};
use crate::gui::input::{Actions, InputQueue, asked};
use crate::gui::session::BuiltInLessons;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, (change_scene, advance.run_if(asked(Advance))));
}

/// One key gives a whole lesson: it lets a scene play, shows its answer, and only then goes on.
fn advance(mut classroom: ResMut<Classroom>, mut queue: ResMut<InputQueue>) {
    if classroom.is_playing {
        classroom.is_playing = false;
        classroom.seek(usize::MAX);
    } else if classroom.open_question().is_some() {
        classroom.attempt(Attempt::Revealed);
    } else if classroom.position() < classroom.steps()
        && classroom.chart.is_none()
        && !next_scene_goes_on(&classroom)
    {
        classroom.is_playing = true;
    } else {
        queue.push_front(NextScene);
    }
}

/// Whether the next scene is about the same run, which playing to the end would give away.
fn next_scene_goes_on(classroom: &Classroom) -> bool {
    let Some(OpenLesson { lesson, scene, .. }) = &classroom.open_lesson else { return false };
    matches!(lesson.scenes.get(*scene..*scene + 2), Some([this, next])
        if this.maze == next.maze && this.searches == next.searches)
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
        Some(NextScene) => return commands.trigger(Toast::success(vec![phrase!("lesson-over")])),
        _ => return,
    };
    let lesson = lesson.clone();
    commands.queue(enter(move || Some(Classroom::teaching(lesson, scene))));
}
