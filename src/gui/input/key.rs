//! Keys and their names. They are known by position, so that they work while Korean input is on.

// `KeyCode` has variants called `Copy` and `Fn`, which would hide these two.
use std::{marker::Copy, ops::Fn};

use bevy::prelude::KeyCode::{self, *};
use maze_escape::maze::Direction::{self, Down, Left, Right, Up};

/// Binds each arrow key to the action for its direction.
pub fn arrow_keys<A>(action: impl Fn(Direction) -> A) -> [(KeyCode, A); 4] {
    [(ArrowLeft, Left), (ArrowUp, Up), (ArrowDown, Down), (ArrowRight, Right)]
        .map(|(key, direction)| (key, action(direction)))
}

/// Binds the usual Ctrl shortcuts for undo and redo.
pub fn undo_keys<A: Copy>(undo: A, redo: A) -> [(Shortcut, A); 3] {
    [(ctrl(KeyZ), undo), (ctrl(KeyY), redo), (shift(ctrl(KeyZ)), redo)]
}

/// In the order of the keyboard's top row.
pub const DIGITS: [KeyCode; 10] =
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0];
const NUMBER_PAD: [KeyCode; 10] =
    [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, Numpad0];

/// A key and its modifiers. `control` is Ctrl, or Command on a Mac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: KeyCode,
    pub control: bool,
    pub shift: bool,
}

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub shortcut: Shortcut,
    /// The character that it types.
    pub symbol: Option<char>,
    /// The input method has used it already, as part of a syllable.
    pub went_to_ime: bool,
}

impl From<KeyCode> for Shortcut {
    /// A key of the number pad becomes the main key that does the same.
    fn from(key: KeyCode) -> Self {
        let key = match key {
            NumpadAdd => Equal,
            NumpadSubtract => Minus,
            NumpadEnter => Enter,
            _ => NUMBER_PAD.iter().position(|&digit| digit == key).map_or(key, |at| DIGITS[at]),
        };
        Self { key, control: false, shift: false }
    }
}

impl Shortcut {
    /// What its key cap on screen says.
    pub fn name(self) -> String {
        let control = if self.control { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{control}{shift}{}", key_name(self.key))
    }
}

pub fn ctrl(key: impl Into<Shortcut>) -> Shortcut {
    Shortcut { control: true, ..key.into() }
}

pub fn shift(key: impl Into<Shortcut>) -> Shortcut {
    Shortcut { shift: true, ..key.into() }
}

/// What is printed on `key`. The settings file stores these names, so they must not change.
pub fn key_name(key: KeyCode) -> String {
    let name = match key {
        ArrowLeft => "←",
        ArrowUp => "↑",
        ArrowDown => "↓",
        ArrowRight => "→",
        Escape => "Esc",
        Backspace => "Bksp",
        Insert => "Ins",
        Delete => "Del",
        PageUp => "PgUp",
        PageDown => "PgDn",
        Equal => "+",
        Minus => "−",
        Slash => "?",
        Comma => ",",
        Period => ".",
        Semicolon => ";",
        Quote => "'",
        Backquote => "`",
        Backslash => "\\",
        BracketLeft => "[",
        BracketRight => "]",
        _ => return format!("{key:?}").replace("Key", "").replace("Digit", ""),
    };
    name.into()
}
