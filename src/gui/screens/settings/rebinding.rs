//! Giving a control another key.

use bevy::prelude::*;

use crate::gui::base::Settings;
use crate::gui::input::{ActionType, Actions, Mode, ModeKind, SubMode};
use crate::gui::session::{Control, Keymap};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeysAction {
    /// Waits for this control's new key.
    Rebind(Control),
    Bind(KeyCode),
    KeepKey,
    Reset,
}

impl ActionType for KeysAction {}

/// The sub-mode that waits for a control's new key.
#[derive(Resource)]
pub struct Rebinding {
    pub control: Control,
    /// The last key pressed cannot be chosen.
    pub was_refused: bool,
}

impl SubMode for Rebinding {
    fn mode(&self) -> Mode {
        let mode = Mode::empty(ModeKind::Prompt).key(KeyCode::Escape, KeysAction::KeepKey);
        mode.otherwise(|input| Some(KeysAction::Bind(input.plain_key()?).into()))
    }
}

pub fn rebind(
    actions: Res<Actions>,
    mut rebinding: Option<ResMut<Rebinding>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    for action in actions.iter() {
        match (action.get(), rebinding.as_deref_mut()) {
            (Some(&KeysAction::Rebind(control)), _) => {
                Rebinding { control, was_refused: false }.open(&mut commands)
            }
            (Some(&KeysAction::Bind(key)), Some(rebinding)) => {
                match Keymap::of(&settings).with(rebinding.control, key) {
                    Some(keymap) => {
                        settings.chosen.keys = keymap.to_saved();
                        Rebinding::close(&mut commands);
                    }
                    None => rebinding.was_refused = true,
                }
            }
            (Some(KeysAction::Reset), None) => settings.chosen.keys.clear(),
            // Whatever else is clicked ends the wait.
            (_, Some(_)) => Rebinding::close(&mut commands),
            _ => {}
        }
    }
}
