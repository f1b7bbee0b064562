//! The map: a mine with a gallery for each world, and a path of levels that winds down through them.

mod controls;
mod cursor;
mod mine;
mod page;

use bevy::prelude::*;
use maze_escape::art::Picture;

use crate::gui::base::Phase;
use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen, star_count};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::MAP, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: Screen::MAP,
        keys: &[KeyCode::KeyM],
        picture: Picture::Map,
        name: "map",
        about: star_count,
        is_on_title: true,
    };
    add_menu_entry(app, entry);
    app.add_systems(OnEnter(Screen::MAP), cursor::place_cursor);
    Screen::MAP.add_systems(app, Phase::Listen, controls::scroll_by_wheel);
    Screen::MAP.add_systems(app, Phase::Act, (controls::answer, controls::follow_pointer));
    Screen::MAP.add_systems(app, Phase::Animate, cursor::glide);
    Screen::MAP.add_systems(app, Phase::Describe, page::describe_page);
}
