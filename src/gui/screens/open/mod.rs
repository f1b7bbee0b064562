//! Opening people's own mazes. Each is read by a task. One that leaves no doubt is played at once,
//! and any other is shown on this screen first. A bad one changes nothing but this screen.

mod command_line;
mod controls;
mod page;
mod read_options;
mod reading;
mod sources;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::session::{Screen, add_screen, show_preview};

pub use command_line::FirstOpening;
#[cfg(test)]
pub use controls::OpenAction;
use reading::OpenState;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::OPEN, controls::mode, controls::help);
    app.init_resource::<OpenState>()
        .add_systems(OnExit(Screen::OPEN), |mut state: ResMut<OpenState>| *state = OpenState::Idle)
        .add_plugins((sources::plugin, read_options::plugin, page::plugin));
    Screen::OPEN.add_systems(app, Phase::Animate, show_preview);
}
