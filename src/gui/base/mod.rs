//! The lowest layer of the window: frame phases, tasks, settings, colours, fonts and sound.

mod clipboard;
mod drivers;
mod file_dialog;
mod fonts;
mod geometry;
mod images;
pub mod palette;
mod phase;
mod redraw;
mod settings;
pub mod sound;
mod task;
mod toast;
pub mod window;

use bevy::prelude::*;

pub use clipboard::{Clipboard, Pasted};
pub use file_dialog::{FileDialog, parse_path};
pub use fonts::{FontFace, Fonts};
pub use geometry::{cell_position, heading, position_along, share_of_slide};
pub use images::{ArtImages, new_image};
pub use phase::Phase;
pub use redraw::FrameClock;
pub use settings::Settings;
pub use sound::Sound;
pub use task::{Task, cancel_blocking_tasks, if_some};
pub use toast::{Toast, ToastKind, Toasts};

pub fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>().add_message::<Sound>();
    app.add_plugins((phase::plugin, redraw::plugin, task::plugin, toast::plugin));
}

pub fn drawing(app: &mut App) {
    app.add_plugins((fonts::plugin, images::plugin));
}

/// The parts that need a real desktop.
pub fn devices(app: &mut App) {
    app.insert_resource(Clipboard::of_system());
    app.add_plugins((window::plugin, redraw::sleeping, sound::devices));
}
