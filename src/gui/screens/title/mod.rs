//! The title: one button that plays, a short menu, and an explorer at work beside them.

mod controls;
mod more;
mod page;
mod scene;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::session::{Screen, add_screen, buttons_help};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::TITLE, controls::mode, buttons_help);
    app.add_plugins((more::plugin, scene::plugin));
    Screen::TITLE.add_systems(app, Phase::Act, controls::quit);
    Screen::TITLE.add_systems(app, Phase::Describe, page::describe_page);
}

#[cfg(test)]
pub use controls::TitleAction;
