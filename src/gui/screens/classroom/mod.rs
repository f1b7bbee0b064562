//! The classroom: searches stepped forwards and backwards, alone or side by side. A maze being made,
//! and a student's own solution, play on the same timeline.

mod boards;
mod chart;
mod chooser;
mod code_panel;
mod controls;
mod frontier_list;
mod generation;
mod heuristic;
mod keep_scene;
mod options;
mod page;
mod pane;
mod playback;
mod presenter;
mod question;
mod recording;
mod scenes;
mod speed;
mod state;
mod switch_screen;
mod tree;
mod walls;
mod watching;

use bevy::prelude::*;

use crate::gui::session::{Screen, add_screen};

pub use state::Classroom;
#[cfg(test)]
pub use {controls::ClassroomAction, options::OptionAction};

const SCREEN: Screen = Screen::CLASSROOM;

pub fn plugin(app: &mut App) {
    let mode = |classroom: Res<Classroom>| controls::mode(&classroom);
    add_screen(app, SCREEN, mode, controls::help);
    app.add_plugins((switch_screen::plugin, scenes::plugin, playback::plugin, chooser::plugin))
        .add_plugins((question::plugin, generation::plugin, boards::plugin, page::plugin))
        .add_plugins((heuristic::plugin, keep_scene::plugin, options::plugin, presenter::plugin))
        .add_plugins((tree::plugin, walls::plugin, watching::plugin));
}
