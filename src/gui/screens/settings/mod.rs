//! The settings screen.

mod page;
mod rebinding;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::input::{Mode, ModeKind};
use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen, buttons_help};

#[cfg(test)]
pub use rebinding::KeysAction;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::SETTINGS, || Mode::new(ModeKind::Buttons), buttons_help);
    let entry = MenuEntry {
        screen: Screen::SETTINGS,
        keys: &[KeyCode::KeyS],
        picture: Picture::Gear,
        name: "settings",
        about: |_| phrase!("menu-about-settings"),
        is_on_title: false,
    };
    add_menu_entry(app, entry);
    Screen::SETTINGS.add_systems(app, Phase::Act, rebinding::rebind);
    Screen::SETTINGS.add_systems(app, Phase::Describe, page::describe_page);
}
