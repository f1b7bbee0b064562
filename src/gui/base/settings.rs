//! The choices that hold on every screen.

use std::path::Path;

use bevy::prelude::*;
use maze_escape::art::Lighting;
use maze_escape::saved::{Preferences, TextSize, Theme};
use maze_escape::text::Language;

use super::palette::{self, Palette};

const MAX_RECENT: usize = 6;

#[derive(Resource, Clone, PartialEq)]
pub struct Settings {
    /// What the player has chosen, which is saved.
    pub chosen: Preferences,
    /// The language in use, which may come from the system or from `--lang`.
    pub language: Language,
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

    pub fn lighting(&self) -> Lighting {
        match self.theme() {
            Theme::Dark => Lighting::Dark,
            Theme::Light => Lighting::Light,
            Theme::HighContrast => Lighting::HighContrast,
        }
    }

    /// How much larger than usual small text is.
    pub fn text_scale(&self) -> f32 {
        match self.chosen.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.12,
            TextSize::Largest => 1.25,
        }
    }

    /// Puts `path` first among the recent files.
    pub fn remember(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path).ok().as_deref().and_then(Path::to_str) {
            let recent = &mut self.chosen.recent;
            recent.retain(|other| other != path);
            recent.insert(0, path.into());
            recent.truncate(MAX_RECENT);
        }
    }
}
