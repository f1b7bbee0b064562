//! The menu: games to continue, the ways to play, and the judges' own examples.

mod controls;
mod page;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::session::{Screen, add_screen, buttons_help};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::MENU, controls::mode, buttons_help);
    Screen::MENU.add_systems(app, Phase::Act, controls::answer);
    Screen::MENU.add_systems(app, Phase::Describe, page::describe_page);
}

#[cfg(test)]
pub use controls::MenuAction;
