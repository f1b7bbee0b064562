//! The editor. The drawing itself is the library's; this gives it a pointer, keys and a screen.

mod board;
mod commands;
mod controls;
mod drawing;
mod page;
mod toolbox;
mod tools;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;

use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::EDITOR, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: Screen::EDITOR,
        keys: &[KeyCode::F4],
        picture: Picture::WALL,
        name: "editor",
        about: |_| phrase!("menu-about-editor"),
        is_on_title: false,
    };
    add_menu_entry(app, entry);
    app.add_plugins((
        drawing::plugin,
        tools::plugin,
        commands::plugin,
        board::plugin,
        page::plugin,
    ));
}
