//! The actions that change a setting, from whichever screen.

use bevy::prelude::*;
use maze_escape::saved::{TextSize, Theme};
use maze_escape::text::{Language, Value};

use crate::gui::base::{Phase, Settings, Sound};
use crate::gui::input::{ActionType, Actions, GeneralAction};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, change_settings.in_set(Phase::Act));
}

/// Gives one setting one value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    TextSize(TextSize),
    ReducedMotion(bool),
    Volume(u8),
    Fog(bool),
    RunToJunction(bool),
}

impl ActionType for Setting {}

impl Setting {
    /// A button for this value, which shows whether it is the chosen one.
    pub fn button(self, kit: &Kit, label: impl Into<Value>) -> Widget {
        let settings = kit.settings();
        let is_chosen = match self {
            Self::Language(language) => settings.language == language,
            Self::Theme(theme) => settings.theme() == theme,
            Self::TextSize(size) => settings.chosen.text_size == size,
            Self::ReducedMotion(is_on) => settings.chosen.reduced_motion == is_on,
            Self::Volume(volume) => settings.chosen.volume == volume,
            Self::Fog(is_on) => settings.chosen.fog == is_on,
            Self::RunToJunction(is_on) => settings.chosen.run_to_junction == is_on,
        };
        kit.option(self, label, is_chosen)
    }

    fn apply(self, settings: &mut Settings) {
        let chosen = &mut settings.chosen;
        match self {
            Self::Language(language) => {
                (settings.language, chosen.language) = (language, Some(language))
            }
            Self::Theme(theme) => (chosen.theme, chosen.projector) = (theme, false),
            Self::TextSize(size) => chosen.text_size = size,
            Self::ReducedMotion(is_on) => chosen.reduced_motion = is_on,
            Self::Volume(volume) => chosen.volume = volume,
            Self::Fog(is_on) => chosen.fog = is_on,
            Self::RunToJunction(is_on) => chosen.run_to_junction = is_on,
        }
    }
}

fn change_settings(
    actions: Res<Actions>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    for &setting in actions.of::<Setting>() {
        setting.apply(&mut settings);
        if let Setting::Volume(_) = setting {
            sounds.write(Sound::Key);
        }
    }
    for action in actions.of::<GeneralAction>() {
        match action {
            GeneralAction::Language => {
                Setting::Language(settings.language.other()).apply(&mut settings)
            }
            GeneralAction::Fullscreen => settings.chosen.fullscreen ^= true,
            GeneralAction::Projector => settings.chosen.projector ^= true,
            GeneralAction::Help | GeneralAction::Dismiss => {}
        }
    }
}
