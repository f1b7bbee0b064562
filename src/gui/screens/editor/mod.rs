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

use crate::gui::session::{MenuCard, Screen, add_menu_card, add_screen};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::EDITOR, controls::mode, controls::help);
    let card = MenuCard {
        screen: Screen::EDITOR,
        keys: &[KeyCode::F4],
        picture: Picture::WALL,
        name: "editor",
        about: "menu-about-editor",
    };
    add_menu_card(app, card);
    app.add_plugins((
        drawing::plugin,
        tools::plugin,
        commands::plugin,
        board::plugin,
        page::plugin,
    ));
}
