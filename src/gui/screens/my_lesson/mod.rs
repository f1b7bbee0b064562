//! The teacher's own lesson: its scenes in order, to change and to give.

mod controls;
mod page;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::input::InputQueue;
use crate::gui::session::{LessonChange, Screen, add_screen, show_preview};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::MY_LESSON, controls::mode, controls::help);
    let reload = |mut queue: ResMut<InputQueue>| queue.push_front(LessonChange::Reload);
    app.init_resource::<controls::ChosenScene>().add_systems(OnEnter(Screen::MY_LESSON), reload);
    Screen::MY_LESSON.add_systems(app, Phase::Act, controls::answer);
    Screen::MY_LESSON.add_systems(
        app,
        Phase::Animate,
        (page::choose_preview, show_preview).chain(),
    );
    Screen::MY_LESSON.add_systems(app, Phase::Describe, page::describe_page);
}
