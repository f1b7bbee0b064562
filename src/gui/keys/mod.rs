//! Which key does what. Buttons and the help take their key caps from here too.
//!
//! Keys are bound by position, so that they work while Korean input is on.

mod tables;

use bevy::prelude::*;

use super::Screen;
use super::action::Action;
use super::designer::Edit;
use super::editor::Command;
use super::keymap::Keymap;
use super::mode::Mode;
use super::writing::Writing;
use tables::{Binding, SPARE};

/// A key going down. `control` is Ctrl, or Command on a Mac.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub key: KeyCode,
    /// What it would write.
    pub symbol: Option<char>,
    pub control: bool,
    pub shift: bool,
    /// The system is repeating a held key.
    pub repeat: bool,
}

const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Of two bindings of a key, the first counts.
fn bindings(mode: Mode, keymap: Keymap) -> impl Iterator<Item = Binding> {
    let chosen = keymap.bindings().chain(SPARE.iter().copied());
    let fixed = tables::of(mode).iter().copied().flatten().copied();
    fixed.chain(chosen.filter(move |_| mode == Mode::On(Screen::Play)))
}

/// Whether `key` does something while playing that cannot be moved to another key.
pub fn has_fixed_job(key: KeyCode) -> bool {
    tables::of(Mode::On(Screen::Play)).iter().copied().flatten().any(|binding| binding.0 == key)
}

/// What `stroke` asks for in `mode`.
pub fn action(mode: Mode, keymap: Keymap, stroke: Stroke) -> Option<Action> {
    let key = main_key(stroke.key);
    let bound = |mode| bindings(mode, keymap).find(|binding| binding.0 == key).map(|it| it.2);
    // Windows reports the AltGr of many keyboards as Ctrl.
    let is_alt_graph = stroke.symbol.is_some_and(|symbol| symbol.is_ascii_punctuation());
    let action = match (bound(mode), mode) {
        _ if stroke.control && !(mode == Mode::Writing && is_alt_graph) => {
            with_control(mode, key, stroke.shift)?
        }
        (None, Mode::Typing) => Action::Mistype,
        (None, Mode::Writing) => Action::Write(Writing::Symbol(stroke.symbol?)),
        (None, Mode::Rebinding) => Action::Bind(key),
        (None, Mode::On(Screen::Designer)) => {
            Action::Edit(Edit::Digit(DIGITS.iter().position(|&digit| digit == key)? as u8))
        }
        (_, Mode::On(screen)) if stroke.shift && screen.has_cells_to_point_at() => {
            match bound(Mode::On(Screen::Menu)) {
                Some(Action::Focus(way)) => Action::Point(way),
                _ => bound(mode)?,
            }
        }
        (action, _) => action?,
    };
    let repeats = matches!(
        action,
        Action::Write(Writing::Symbol(_) | Writing::Erase)
            | Action::Focus(_)
            | Action::Point(_)
            | Action::Undo
            | Action::Redo
            | Action::Erase
            | Action::Seek(_)
            | Action::ZoomIn
            | Action::ZoomOut
    );
    (repeats || !stroke.repeat).then_some(action)
}

/// The shortcuts that other programs have too, whatever the keymap.
fn with_control(mode: Mode, key: KeyCode, shift: bool) -> Option<Action> {
    let is_playing = mode == Mode::On(Screen::Play);
    let is_editing = mode == Mode::On(Screen::Editor);
    match key {
        KeyCode::KeyZ if is_playing || is_editing => {
            Some(if shift { Action::Redo } else { Action::Undo })
        }
        KeyCode::KeyY if is_playing || is_editing => Some(Action::Redo),
        KeyCode::KeyS if is_editing => Some(Action::Editor(Command::Save)),
        KeyCode::KeyC if mode.is_on_board() => Some(Action::Share),
        KeyCode::KeyV if matches!(mode, Mode::On(_) | Mode::Typing | Mode::Writing) => {
            Some(Action::Paste)
        }
        KeyCode::KeyO if matches!(mode, Mode::On(_)) => Some(Action::Open(Screen::Open)),
        KeyCode::Equal if mode.is_on_board() => Some(Action::ZoomIn),
        KeyCode::Minus if mode.is_on_board() => Some(Action::ZoomOut),
        _ => None,
    }
}

/// What is printed on the first key that does `action` in `mode`.
pub fn cap(mode: Mode, keymap: Keymap, action: Action) -> Option<&'static str> {
    let bound = bindings(mode, keymap).find(|binding| binding.2 == action).map(|binding| binding.1);
    bound.or(match action {
        Action::Paste => Some("Ctrl+V"),
        Action::Cancel => Some("Esc"),
        Action::Open(Screen::Open) => Some("Ctrl+O"),
        _ => None,
    })
}

/// The number pad does what the main keys do.
fn main_key(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Numpad0 => KeyCode::Digit0,
        KeyCode::Numpad1 => KeyCode::Digit1,
        KeyCode::Numpad2 => KeyCode::Digit2,
        KeyCode::Numpad3 => KeyCode::Digit3,
        KeyCode::Numpad4 => KeyCode::Digit4,
        KeyCode::Numpad5 => KeyCode::Digit5,
        KeyCode::Numpad6 => KeyCode::Digit6,
        KeyCode::Numpad7 => KeyCode::Digit7,
        KeyCode::Numpad8 => KeyCode::Digit8,
        KeyCode::Numpad9 => KeyCode::Digit9,
        KeyCode::NumpadAdd => KeyCode::Equal,
        KeyCode::NumpadSubtract => KeyCode::Minus,
        KeyCode::NumpadEnter => KeyCode::Enter,
        _ => key,
    }
}
