//! A student's own solution: its code, the problem that it solves, and after Run, the verdict.

mod controls;
mod failing_maze;
mod page;
mod running;
mod state;
mod verdict;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;

use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen};

#[cfg(test)]
pub use controls::SolutionAction;

const SCREEN: Screen = Screen::SOLUTION;

pub fn plugin(app: &mut App) {
    add_screen(app, SCREEN, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: SCREEN,
        keys: &[KeyCode::KeyY],
        picture: Picture::Code,
        name: "solution",
        about: |_| phrase!("menu-about-solution"),
        is_on_title: false,
    };
    add_menu_entry(app, entry);
    app.add_plugins((state::plugin, running::plugin))
        .add_plugins((failing_maze::plugin, page::plugin));
}
