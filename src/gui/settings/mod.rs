//! The choices that hold on every screen.

mod page;
mod rebinding;

use std::path::Path;

use bevy::prelude::*;
use bevy::window::WindowMode;
use maze_escape::phrase;
use maze_escape::saved::{Preferences, TextSize, Theme};
use maze_escape::text::Language;

use super::Phase;
use super::action::Action;
use super::keymap::Keymap;
use super::palette::{self, Palette};
pub use rebinding::Rebinding;

const MOST_RECENT: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Phase::Act))
        .add_plugins((page::plugin, rebinding::plugin));
}

pub fn window(app: &mut App) {
    app.add_systems(
        Update,
        apply_to_window.run_if(resource_changed::<Settings>).in_set(Phase::Draw),
    );
}

#[derive(Resource, Clone, PartialEq)]
pub struct Settings {
    /// What the player has chosen, which is saved.
    pub chosen: Preferences,
    /// The language in use, which may come from the system or from `--lang`.
    pub language: Language,
}

/// One value of one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Language(Language),
    Theme(Theme),
    TextSize(TextSize),
    ReducedMotion(bool),
    Volume(u8),
    Fog(bool),
    RunToJunction(bool),
}

impl Settings {
    pub fn new(chosen: Preferences, asked_for: Option<Language>) -> Self {
        let language = asked_for.or(chosen.language).unwrap_or_else(Language::of_system);
        Self { chosen, language }
    }

    pub fn palette(&self) -> &'static Palette {
        match self.theme() {
            Theme::Dark => &palette::DARK,
            Theme::Light => &palette::LIGHT,
            Theme::HighContrast => &palette::HIGH_CONTRAST,
        }
    }

    pub fn theme(&self) -> Theme {
        if self.chosen.projector { Theme::Light } else { self.chosen.theme }
    }

    /// How much larger than usual small type is.
    pub fn type_scale(&self) -> f32 {
        match self.chosen.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.12,
            TextSize::Largest => 1.25,
        }
    }

    pub fn keymap(&self) -> Keymap {
        Keymap::of(&self.chosen.keys)
    }

    /// Puts `path` first among the recent files.
    pub fn remember(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path).ok().as_deref().and_then(Path::to_str) {
            let recent = &mut self.chosen.recent;
            recent.retain(|other| other != path);
            recent.insert(0, path.into());
            recent.truncate(MOST_RECENT);
        }
    }

    pub fn has(&self, choice: Choice) -> bool {
        match choice {
            Choice::Language(language) => self.language == language,
            Choice::Theme(theme) => self.theme() == theme,
            Choice::TextSize(size) => self.chosen.text_size == size,
            Choice::ReducedMotion(is_on) => self.chosen.reduced_motion == is_on,
            Choice::Volume(volume) => self.chosen.volume == volume,
            Choice::Fog(is_on) => self.chosen.fog == is_on,
            Choice::RunToJunction(is_on) => self.chosen.run_to_junction == is_on,
        }
    }

    fn choose(&mut self, choice: Choice) {
        let chosen = &mut self.chosen;
        match choice {
            Choice::Language(language) => {
                (self.language, chosen.language) = (language, Some(language))
            }
            Choice::Theme(theme) => (chosen.theme, chosen.projector) = (theme, false),
            Choice::TextSize(size) => chosen.text_size = size,
            Choice::ReducedMotion(is_on) => chosen.reduced_motion = is_on,
            Choice::Volume(volume) => chosen.volume = volume,
            Choice::Fog(is_on) => chosen.fog = is_on,
            Choice::RunToJunction(is_on) => chosen.run_to_junction = is_on,
        }
    }
}

fn change_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for &action in actions.read() {
        let other_language = Choice::Language(settings.language.other());
        match action {
            Action::Set(choice) => settings.choose(choice),
            Action::Language => settings.choose(other_language),
            Action::Fullscreen => settings.chosen.fullscreen ^= true,
            Action::Projector => settings.chosen.projector ^= true,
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
    window.mode = if settings.chosen.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    clear.0 = settings.palette().backdrop;
}
