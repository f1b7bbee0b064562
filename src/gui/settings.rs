//! The choices that hold on every screen: language, full screen and projector mode.

use bevy::prelude::*;
use bevy::window::WindowMode;
use maze_escape::phrase;
use maze_escape::text::Language;

use super::Phase;
use super::action::Action;
use super::palette::{self, Palette};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Phase::Act));
}

pub fn window(app: &mut App) {
    app.add_systems(
        Update,
        apply_to_window.run_if(resource_changed::<Settings>).in_set(Phase::Draw),
    );
}

#[derive(Resource, Default)]
pub struct Settings {
    pub language: Language,
    pub fullscreen: bool,
    /// A light theme, and large type in the classroom.
    pub projector: bool,
}

impl Settings {
    pub fn palette(&self) -> &'static Palette {
        if self.projector { &palette::LIGHT } else { &palette::DARK }
    }
}

fn change_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        match action {
            Action::Language => settings.language = settings.language.other(),
            Action::Fullscreen => settings.fullscreen = !settings.fullscreen,
            Action::Projector => settings.projector = !settings.projector,
            _ => {}
        }
    }
}

fn apply_to_window(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut clear: ResMut<ClearColor>,
) {
    window.title = settings.language.say(&phrase!("game-name"));
    window.mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    clear.0 = settings.palette().backdrop;
}
