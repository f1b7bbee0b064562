//! The classroom: searches stepped forwards and backwards, alone or side by side.

mod boards;
mod chart;
mod chooser;
mod controls;
mod generation;
mod page;
mod pane;
mod playback;
mod question;
mod recording;
mod scenes;
mod speed;
mod state;
mod switch_screen;

use bevy::prelude::*;

use crate::gui::session::{Screen, add_screen};

pub use state::Classroom;

const SCREEN: Screen = Screen("classroom");

pub fn plugin(app: &mut App) {
    let mode = |classroom: Res<Classroom>| controls::mode(classroom.generation.is_some());
    add_screen(app, SCREEN, mode, controls::help);
    app.add_plugins((switch_screen::plugin, scenes::plugin, playback::plugin, chooser::plugin))
        .add_plugins((question::plugin, generation::plugin, boards::plugin, page::plugin));
}
