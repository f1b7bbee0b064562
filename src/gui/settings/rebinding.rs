//! Giving a control another key.

use bevy::prelude::*;

use super::Settings;
use crate::gui::action::Action;
use crate::gui::keymap::Control;
use crate::gui::{Phase, keys};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, rebind.in_set(Phase::Act));
}

/// It has the keyboard for as long as it exists.
#[derive(Resource)]
pub struct Rebinding {
    pub control: Control,
    /// The last key pressed cannot be had.
    pub was_refused: bool,
}

fn rebind(
    mut actions: MessageReader<Action>,
    mut rebinding: Option<ResMut<Rebinding>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        match (action, rebinding.as_deref_mut()) {
            (Action::Rebind(control), _) => {
                commands.insert_resource(Rebinding { control, was_refused: false });
            }
            (Action::Bind(key), Some(rebinding)) => {
                let rebound = settings.keymap().with(rebinding.control, key);
                match rebound.filter(|_| !keys::has_fixed_job(key)) {
                    Some(keymap) => {
                        settings.chosen.keys = keymap.to_saved();
                        commands.remove_resource::<Rebinding>();
                    }
                    None => rebinding.was_refused = true,
                }
            }
            (Action::ResetKeys, None) => settings.chosen.keys.clear(),
            // Whatever else is clicked gives up the wait for a key.
            (_, Some(_)) => commands.remove_resource::<Rebinding>(),
            _ => {}
        }
    }
}
