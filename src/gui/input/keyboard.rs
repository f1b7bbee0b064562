//! Listens to the keyboard and to the input method.
//!
//! Both are read from `WindowEvent`, which keeps their order. `ButtonInput` would merge presses that
//! fall in one frame, and `KeyboardInput` and `Ime` are separate queues.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Input, InputQueue, KeyPress, Shortcut};
use crate::gui::base::{FrameClock, Phase};

const CONTROL: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<HeldKeys>()
        .add_systems(Update, listen.in_set(Phase::Listen));
}

/// The keys that are down, in the order pressed.
#[derive(Resource, Default)]
pub struct HeldKeys {
    keys: Vec<KeyCode>,
    seconds_since_press: f32,
}

impl HeldKeys {
    /// The keys that have been down for `seconds`, newest first.
    pub fn held_for(&self, seconds: f32) -> impl Iterator<Item = KeyPress> {
        let keys = self.keys.iter().rev().filter(move |_| self.seconds_since_press >= seconds);
        keys.map(|&key| KeyPress { shortcut: self.shortcut(key), symbol: None, went_to_ime: false })
    }

    fn shortcut(&self, key: KeyCode) -> Shortcut {
        let any = |keys: &[KeyCode]| self.keys.iter().any(|held| keys.contains(held));
        Shortcut { control: any(&CONTROL), shift: any(&SHIFT), ..key.into() }
    }

    /// Returns the press, unless it is a release or a modifier.
    fn track(&mut self, event: &KeyboardInput) -> Option<KeyPress> {
        let (key, is_pressed) = (event.key_code, event.state.is_pressed());
        if !event.repeat {
            self.keys.retain(|&other| other != key);
            if is_pressed {
                self.keys.push(key);
                self.seconds_since_press = 0.0;
            }
        }
        if !is_pressed || CONTROL.contains(&key) || SHIFT.contains(&key) {
            return None;
        }
        Some(KeyPress {
            shortcut: self.shortcut(key),
            symbol: event.text.as_ref().and_then(|text| text.chars().next()),
            // Windows sends such a key as well as the text that the input method made of it.
            went_to_ime: event.logical_key == Key::Process,
        })
    }
}

fn listen(
    mut events: MessageReader<WindowEvent>,
    mut held: ResMut<HeldKeys>,
    mut queue: ResMut<InputQueue>,
    mut clock: ResMut<FrameClock>,
) {
    held.seconds_since_press += clock.seconds();
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if let Some(press) = held.track(key) => {
                queue.push_input(Input::Key(press), key.repeat);
            }
            WindowEvent::Ime(Ime::Preedit { value, .. }) => {
                queue.push_input(Input::Composing(value.clone()), false);
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                queue.push_input(Input::Composed(value.clone()), false);
            }
            // A key let go in another window would otherwise stay down for ever.
            WindowEvent::KeyboardFocusLost(_) => held.keys.clear(),
            _ => {}
        }
    }
    if !held.keys.is_empty() {
        clock.request_redraw();
    }
}
