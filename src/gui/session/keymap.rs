//! The controls of play that a player may give other keys.

use std::collections::BTreeMap;

use bevy::prelude::KeyCode::{self, *};
use maze_escape::maze::Direction;
use maze_escape::text::Phrase;

use crate::gui::base::Settings;
use crate::gui::input::key_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Step(Direction),
    Solve,
    Hint,
    Undo,
    Redo,
    Restart,
    Next,
    Claim,
    Race,
}

/// Each control, its name in the settings file, and its usual key.
const CONTROLS: [(Control, &str, KeyCode); 12] = [
    (Control::Step(Direction::Left), "left", ArrowLeft),
    (Control::Step(Direction::Right), "right", ArrowRight),
    (Control::Step(Direction::Up), "up", ArrowUp),
    (Control::Step(Direction::Down), "down", ArrowDown),
    (Control::Solve, "solve", Space),
    (Control::Hint, "hint", KeyH),
    (Control::Undo, "undo", KeyZ),
    (Control::Redo, "redo", KeyY),
    (Control::Restart, "restart", KeyR),
    (Control::Next, "next", KeyN),
    (Control::Claim, "claim", KeyX),
    (Control::Race, "race", KeyP),
];

/// The keys that can be chosen. Those with a fixed job during play are left out.
#[rustfmt::skip]
pub const FREE_KEYS: &[KeyCode] = &[
    KeyA, KeyD, KeyE, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyU, KeyW,
    KeyX, KeyY, KeyZ, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, ArrowLeft, ArrowUp, ArrowDown,
    ArrowRight, Space, Backspace, Insert, Delete, Home, End, PageUp, PageDown, Comma, Period,
    Semicolon, Quote, Backquote, Backslash,
];

/// A key for each of [`CONTROLS`].
#[derive(Clone, Copy)]
pub struct Keymap([KeyCode; CONTROLS.len()]);

impl Control {
    pub fn label(self) -> Phrase {
        Phrase::new(format!("control-{}", CONTROLS[self.index()].1))
    }

    fn index(self) -> usize {
        CONTROLS.iter().position(|entry| entry.0 == self).unwrap_or_default()
    }
}

impl Keymap {
    pub fn of(settings: &Settings) -> Self {
        Self(CONTROLS.map(|(_, name, usual)| {
            let Some(saved) = settings.chosen.keys.get(name) else { return usual };
            FREE_KEYS.iter().copied().find(|&key| key_name(key) == *saved).unwrap_or(usual)
        }))
    }

    /// The keys that differ from the usual ones, as the settings file has them.
    pub fn to_saved(self) -> BTreeMap<String, String> {
        let changed = CONTROLS.iter().zip(self.0).filter(|(entry, key)| entry.2 != *key);
        changed.map(|(entry, key)| (entry.1.into(), key_name(key))).collect()
    }

    /// With `key` for `control`, if that key can be chosen. A control that had it gets the old key.
    pub fn with(mut self, control: Control, key: KeyCode) -> Option<Self> {
        match self.0.iter().position(|&other| other == key) {
            Some(other) => self.0.swap(other, control.index()),
            None => self.0[control.index()] = key,
        }
        FREE_KEYS.contains(&key).then_some(self)
    }

    pub fn key(self, control: Control) -> KeyCode {
        self.0[control.index()]
    }

    pub fn bindings(self) -> impl Iterator<Item = (KeyCode, Control)> {
        self.0.into_iter().zip(CONTROLS.map(|entry| entry.0))
    }
}
