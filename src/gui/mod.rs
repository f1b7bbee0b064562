//! The window.
//!
//! Data flows one way, once a frame, through the [`Phase`]s: a key or a pointer becomes an
//! [`Action`](action::Action); systems answer it by calling the library; the result is put into
//! tiles, figures, sketches and widgets; and only then is anything drawn. No rule is decided here.

mod action;
mod art;
mod board;
mod classroom;
mod clipboard;
mod designer;
mod editor;
mod errands;
mod gamepad;
mod glyphs;
mod help;
mod keyboard;
mod keymap;
mod keys;
mod level_map;
mod menu;
mod mode;
mod open;
mod pace;
mod palette;
mod play;
mod preview;
mod saving;
mod settings;
mod share;
mod sound;
mod start_up;
#[cfg(test)]
mod tests;
mod ui;
mod waiting;
mod work;
mod writing;

use std::path::PathBuf;

use bevy::prelude::*;
use maze_escape::game::Run;
use maze_escape::saved::Folder;
use maze_escape::text::Language;

use crate::cli::window::Opening;
use crate::files::Failure;
use classroom::Class;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Levels,
    Designer,
    Open,
    Editor,
    Settings,
    Play,
    Lessons,
    Classroom,
}

impl Screen {
    /// Whether a click on a cell does something that the keyboard must be able to do too.
    fn has_cells_to_point_at(self) -> bool {
        matches!(self, Self::Classroom | Self::Open | Self::Editor)
    }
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
    /// A sheet goes over the page, and takes the focus.
    Cover,
    /// What changed is drawn.
    Draw,
}

/// Opens the window, and returns when it is closed. `language` overrides the saved one.
pub fn run(
    opening: Opening,
    record: Option<PathBuf>,
    language: Option<Language>,
) -> Result<(), Failure> {
    let first_run = match &opening {
        Opening::File(_, readings) if record.is_some() => {
            readings.first().map(|it| Run::new(&it.maze))
        }
        _ => None,
    };
    let recorder =
        record.map(|path| play::Recorder::start(path, first_run.as_ref())).transpose()?;

    let first_language = language.unwrap_or_else(Language::of_system);
    let mut app = start_up::windowed_app(first_language);
    add_game(&mut app, Folder::usual(), language, opening);
    app.add_plugins((gamepad::devices, sound::devices));
    app.add_plugins((
        art::plugin,
        glyphs::plugin,
        board::drawing,
        ui::drawing,
        pace::sleeping,
        settings::window,
        writing::window,
    ));
    if let Some(recorder) = &recorder {
        app.insert_resource(recorder.outbox());
    }
    let ending = start_up::run(&mut app, first_language);
    recorder.map_or(Ok(()), play::Recorder::finish).and(ending)
}

/// Everything but the drawing and the devices, so that it also runs in tests with no window.
fn add_game(app: &mut App, folder: Option<Folder>, language: Option<Language>, opening: Opening) {
    use Phase::*;
    let mut settings = settings::Settings::new(saving::load(app, folder), language);
    let screen = match opening {
        Opening::Menu => Screen::Menu,
        Opening::Lessons => Screen::Lessons,
        Opening::File(source, readings) => open::begin_with(app, &mut settings, source, readings),
        Opening::Lesson(lesson) => {
            app.insert_resource(Class::entering(|| Some(Class::teaching(lesson, 0))));
            Screen::Lessons
        }
        Opening::Search(scene) => {
            app.insert_resource(Class::entering(move || Some(Class::new(&scene))));
            Screen::Lessons
        }
    };
    app.configure_sets(
        Update,
        (Listen, Dispatch, Act, Animate, Frame, Describe, Cover, Draw).chain(),
    )
    .insert_resource(settings)
    .insert_state(screen)
    .add_plugins((action::plugin, keyboard::plugin, gamepad::plugin, pace::plugin))
    .add_plugins((settings::plugin, saving::plugin, sound::plugin, ui::plugin, board::plugin))
    .add_plugins((editor::plugin, share::plugin, errands::plugin, waiting::plugin))
    .add_plugins((menu::plugin, level_map::plugin, designer::plugin, preview::plugin))
    .add_plugins((
        open::plugin,
        clipboard::plugin,
        writing::plugin,
        play::plugin,
        classroom::plugin,
        help::plugin,
    ));
}
