//! The window.
//!
//! Data flows one way, once a frame, through the [`Phase`]s: a key or a pointer becomes an
//! [`Action`](action::Action); systems answer it by calling the library; the result is put into
//! tiles, figures, sketches and widgets; and only then is anything drawn. No rule is decided here.

mod action;
mod art;
mod board;
mod help;
mod keyboard;
mod keys;
mod menu;
mod pace;
mod palette;
mod play;
mod settings;
mod start_up;
#[cfg(test)]
mod tests;
mod ui;

use std::path::PathBuf;

use bevy::prelude::*;
use maze_escape::text::Language;

use crate::cli::Failure;
pub use play::Opened;

/// What the command line asks of the window.
pub struct Launch {
    pub language: Language,
    /// The maze to start on, in place of the menu.
    pub opened: Option<Opened>,
    /// Where to keep the review of the walk.
    pub record: Option<PathBuf>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Play,
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Devices fill the queue of input.
    Listen,
    /// The queue becomes actions.
    Dispatch,
    /// Actions change the game.
    Act,
    /// Time passes.
    Animate,
    /// Each board works out which cells are in view.
    Frame,
    /// The game is put into tiles, figures, sketches and widgets.
    Describe,
    /// What changed is drawn.
    Draw,
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Failure> {
    let recorder = launch.record.map(|path| play::Recorder::start(path, launch.opened.as_ref()));
    let recorder = recorder.transpose()?;

    let mut app = start_up::windowed_app(launch.language);
    add_game(&mut app, launch.language, launch.opened);
    app.add_plugins((art::plugin, board::drawing, ui::drawing, pace::sleeping, settings::window));
    if let Some(recorder) = &recorder {
        app.insert_resource(recorder.outbox());
    }
    app.run();
    recorder.map_or(Ok(()), play::Recorder::finish)
}

/// Everything but the drawing, so that it also runs in tests with no window.
fn add_game(app: &mut App, language: Language, opened: Option<Opened>) {
    use Phase::*;
    app.configure_sets(Update, (Listen, Dispatch, Act, Animate, Frame, Describe, Draw).chain())
        .insert_resource(settings::Settings { language, ..default() })
        .insert_state(if opened.is_some() { Screen::Play } else { Screen::Menu })
        .add_plugins((action::plugin, keyboard::plugin, pace::plugin, settings::plugin))
        .add_plugins((ui::plugin, board::plugin, menu::plugin, play::plugin, help::plugin));
    if let Some(opened) = opened {
        app.insert_resource(play::Game::new(opened));
    }
}
