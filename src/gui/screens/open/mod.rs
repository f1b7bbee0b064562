//! Opening people's own mazes. Each is read by a task. One that leaves no doubt is played at once,
//! and any other is shown on this screen first. A bad one changes nothing but this screen.

mod command_line;
mod controls;
mod page;
mod read_options;
mod reading;
mod sources;
mod symbols;

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen, show_preview};

pub use command_line::FirstOpening;
#[cfg(test)]
pub use controls::OpenAction;
use reading::OpenState;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::OPEN, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: Screen::OPEN,
        keys: &[KeyCode::KeyO],
        picture: Picture::Exit(LAST_FRAME),
        name: "open",
        about: |_| phrase!("menu-about-open"),
        is_on_title: false,
    };
    add_menu_entry(app, entry);
    app.init_resource::<OpenState>()
        .add_systems(OnExit(Screen::OPEN), |mut state: ResMut<OpenState>| *state = OpenState::Idle)
        .add_plugins((sources::plugin, read_options::plugin, symbols::plugin, page::plugin));
    Screen::OPEN.add_systems(app, Phase::Animate, show_preview);
}
