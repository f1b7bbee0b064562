//! Listens to the keyboard.
//!
//! It reads the messages one by one, since `ButtonInput` merges presses that fall in one frame.

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::Phase;
use super::action::{Input, InputQueue};
use super::keys::Stroke;
use super::pace::Pace;

pub fn plugin(app: &mut App) {
    app.init_resource::<HeldKeys>().add_systems(Update, listen.in_set(Phase::Listen));
}

/// The keys that are down, in the order pressed.
#[derive(Resource, Default)]
pub struct HeldKeys {
    keys: Vec<KeyCode>,
    /// Seconds since a key last went down.
    steady_for: f32,
}

impl HeldKeys {
    /// The keys that have been down for `seconds`, newest first.
    pub fn held_for(&self, seconds: f32) -> impl Iterator<Item = Stroke> {
        let keys = self.keys.iter().rev().filter(move |_| self.steady_for >= seconds);
        keys.map(|&key| self.stroke(key, false))
    }

    fn stroke(&self, key: KeyCode, repeat: bool) -> Stroke {
        let any = |keys: &[KeyCode]| self.keys.iter().any(|held| keys.contains(held));
        Stroke { key, symbol: None, repeat, control: any(&CONTROL), shift: any(&SHIFT) }
    }
}

const CONTROL: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

fn listen(
    mut messages: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: ResMut<HeldKeys>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
) {
    held.steady_for += pace.seconds();
    for message in messages.read() {
        let key = message.key_code;
        if !message.repeat {
            held.keys.retain(|&other| other != key);
        }
        if message.state.is_pressed() {
            if !message.repeat {
                held.keys.push(key);
                held.steady_for = 0.0;
            }
            if !CONTROL.contains(&key) && !SHIFT.contains(&key) {
                queue.push_back(Input::Key(Stroke {
                    symbol: message.text.as_ref().and_then(|text| text.chars().next()),
                    ..held.stroke(key, message.repeat)
                }));
            }
        }
    }
    // A key let go in another window would otherwise stay down for ever.
    if focus_lost.read().count() > 0 {
        held.keys.clear();
    }
    if !held.keys.is_empty() {
        pace.stay_awake();
    }
}
