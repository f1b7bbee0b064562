//! The controls that a player may give other keys.

use std::collections::BTreeMap;

use bevy::prelude::*;
use maze_escape::maze::Direction;
use maze_escape::text::Phrase;

use super::action::Action;

/// Each control's name in the settings file, what it does, and its usual key.
const CONTROLS: [(&str, Action, KeyCode); 12] = [
    ("left", Action::Step(Direction::Left), KeyCode::ArrowLeft),
    ("right", Action::Step(Direction::Right), KeyCode::ArrowRight),
    ("up", Action::Step(Direction::Up), KeyCode::ArrowUp),
    ("down", Action::Step(Direction::Down), KeyCode::ArrowDown),
    ("solve", Action::Solve, KeyCode::Space),
    ("hint", Action::Hint, KeyCode::KeyH),
    ("undo", Action::Undo, KeyCode::KeyZ),
    ("redo", Action::Redo, KeyCode::KeyY),
    ("restart", Action::Restart, KeyCode::KeyR),
    ("next", Action::NewMaze, KeyCode::KeyN),
    ("claim", Action::Claim, KeyCode::KeyX),
    ("race", Action::Race, KeyCode::KeyP),
];

/// The keys that can be chosen, and what is printed on each. The settings file uses these too.
#[rustfmt::skip]
const KEYS: &[(KeyCode, &str)] = {
    use KeyCode::*;
    &[
        (KeyA, "A"), (KeyB, "B"), (KeyC, "C"), (KeyD, "D"), (KeyE, "E"), (KeyF, "F"), (KeyG, "G"),
        (KeyH, "H"), (KeyI, "I"), (KeyJ, "J"), (KeyK, "K"), (KeyL, "L"), (KeyM, "M"), (KeyN, "N"),
        (KeyO, "O"), (KeyP, "P"), (KeyQ, "Q"), (KeyR, "R"), (KeyS, "S"), (KeyT, "T"), (KeyU, "U"),
        (KeyV, "V"), (KeyW, "W"), (KeyX, "X"), (KeyY, "Y"), (KeyZ, "Z"),
        (Digit5, "5"), (Digit6, "6"), (Digit7, "7"), (Digit8, "8"), (Digit9, "9"), (Digit0, "0"),
        (ArrowLeft, "←"), (ArrowUp, "↑"), (ArrowDown, "↓"), (ArrowRight, "→"),
        (Space, "Space"), (Backspace, "Bksp"), (Insert, "Ins"), (Delete, "Del"), (Home, "Home"),
        (End, "End"), (PageUp, "PgUp"), (PageDown, "PgDn"), (Comma, ","), (Period, "."),
        (Semicolon, ";"), (Quote, "'"), (Backquote, "`"), (Backslash, "\\"),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control(usize);

/// A key for each control.
#[derive(Clone, Copy)]
pub struct Keymap([KeyCode; CONTROLS.len()]);

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CONTROLS.len()).map(Self)
    }

    pub fn label(self) -> Phrase {
        Phrase::new(format!("control-{}", CONTROLS[self.0].0))
    }
}

impl Keymap {
    pub fn of(saved: &BTreeMap<String, String>) -> Self {
        Self(CONTROLS.map(|(name, _, usual)| {
            let chosen = saved.get(name).and_then(|cap| KEYS.iter().find(|key| key.1 == cap));
            chosen.map_or(usual, |key| key.0)
        }))
    }

    pub fn to_saved(self) -> BTreeMap<String, String> {
        let changed = Control::all().filter(|it| self.0[it.0] != CONTROLS[it.0].2);
        changed.map(|it| (CONTROLS[it.0].0.into(), self.cap(it).into())).collect()
    }

    /// With `key` for `control`, if that key can be chosen. A control that had it gets the old key.
    pub fn with(mut self, control: Control, key: KeyCode) -> Option<Self> {
        KEYS.iter().find(|known| known.0 == key)?;
        match self.0.iter().position(|&other| other == key) {
            Some(other) => self.0.swap(other, control.0),
            None => self.0[control.0] = key,
        }
        Some(self)
    }

    pub fn cap(self, control: Control) -> &'static str {
        KEYS.iter().find(|key| key.0 == self.0[control.0]).map_or("", |key| key.1)
    }

    pub fn bindings(self) -> impl Iterator<Item = (KeyCode, &'static str, Action)> {
        Control::all().map(move |it| (self.0[it.0], self.cap(it), CONTROLS[it.0].1))
    }
}
