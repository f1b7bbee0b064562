//! The window. No rule of the game is decided here.
//!
//! Each layer imports only those below it:
//!
//! | Layer | Job |
//! |---|---|
//! | [`screens`] | A folder for each screen, with its actions, keys, help and page |
//! | [`session`] | What outlives a screen: the game, saving, sharing, and going to a screen |
//! | [`board`] | A maze on screen |
//! | [`ui`] | The widgets around the boards |
//! | [`input`] | Keys and gamepad buttons, turned into actions |
//! | [`base`] | The phases of a frame, background tasks, settings, colours, fonts and sound |

mod base;
mod board;
mod input;
mod screens;
mod session;
#[cfg(test)]
mod tests;
mod ui;

use std::path::PathBuf;

use bevy::prelude::*;
use maze_escape::saved::SaveFolder;
use maze_escape::text::Language;

use crate::files::Failure;
use crate::files::opening::ReadOpening;
use base::Settings;
use screens::open::FirstOpening;
use session::RecordWriter;

/// Opens the window, and returns when it is closed. `language` overrides the saved one.
pub fn run(
    read: ReadOpening,
    record: Option<PathBuf>,
    language: Option<Language>,
) -> Result<(), Failure> {
    let (opening, task) = FirstOpening::begin(read, record.clone());
    opening.check_before_window()?;

    let first_language = language.unwrap_or_else(Language::of_system);
    let mut app = base::window::new_app(first_language);
    add_game(&mut app, SaveFolder::locate(), language);
    app.add_plugins((drawing, base::devices, input::devices));
    app.world_mut().spawn(task);
    let recorder = record.map(|path| RecordWriter::start(path, &mut app));

    let ending = base::window::run(&mut app, first_language);
    recorder.map_or(Ok(()), RecordWriter::finish).and(ending).and(opening.check_after_window())
}

/// Everything but the drawing and the devices, so that it also runs in tests with no window.
fn add_game(app: &mut App, folder: Option<SaveFolder>, language: Option<Language>) {
    let preferences = session::load_saves(app, folder);
    app.insert_resource(Settings::new(preferences, language)).add_plugins((
        base::plugin,
        input::plugin,
        ui::plugin,
        board::plugin,
        session::plugin,
        screens::plugin,
    ));
}

fn drawing(app: &mut App) {
    app.add_plugins((base::drawing, ui::drawing, board::drawing));
}
