//! The settings screen.

mod page;
mod rebinding;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::input::{Mode, ModeKind};
use crate::gui::session::{Screen, add_screen, buttons_help};

#[cfg(test)]
pub use rebinding::KeysAction;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::SETTINGS, || Mode::new(ModeKind::Buttons), buttons_help);
    Screen::SETTINGS.add_systems(app, Phase::Act, rebinding::rebind);
    Screen::SETTINGS.add_systems(app, Phase::Describe, page::describe_page);
}
