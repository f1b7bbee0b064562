//! A mode: what each key and gamepad button does, on a screen or on a sheet over it.

// `KeyCode` has a variant called `Fn`, which would hide this.
use std::ops::Fn;

use bevy::prelude::KeyCode::{self, *};
use maze_escape::maze::Direction;

use super::{Action, FocusAction, GeneralAction, KeyPress, Shortcut, arrow_keys, ctrl};

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyPress),
    Pad(PadButton),
    /// The syllable that the input method is still putting together.
    Composing(String),
    /// Text that the input method has finished.
    Composed(String),
    /// A click on a button, or anything else whose meaning no mode changes.
    Action(Action),
}

impl Input {
    /// The key, if this is a key pressed without Ctrl.
    pub fn plain_key(&self) -> Option<KeyCode> {
        match self {
            Self::Key(press) if !press.shortcut.control => Some(press.shortcut.key),
            _ => None,
        }
    }
}

/// The face buttons are named by compass point, since their letters differ between makers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a build without gamepads makes none")]
pub enum PadButton {
    /// The cross, or the left stick.
    Arrow(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ModeKind {
    /// The arrows and the gamepad move the focus between buttons.
    #[default]
    Buttons,
    /// The arrows and the gamepad act on a board.
    Board,
    /// Each button has a key of its own, so only the gamepad moves the focus.
    Prompt,
}

#[derive(Default)]
pub struct Mode {
    pub kind: ModeKind,
    /// Its page enlarges text through `Kit::scaled`, and is not enlarged as a whole.
    pub scales_own_text: bool,
    keys: Vec<Binding>,
    pad: Vec<(PadButton, Action)>,
    unbound: Option<fn(&Input) -> Option<Action>>,
}

struct Binding {
    shortcut: Shortcut,
    /// What its key cap on screen says.
    name: String,
    action: Action,
}

impl Mode {
    /// A mode with the keys that work everywhere, and with L and T for the language and the projector.
    pub fn new(kind: ModeKind) -> Self {
        let letters = [(KeyL, GeneralAction::Language), (KeyT, GeneralAction::Projector)];
        Self::empty(kind).keys(letters).with_general_keys()
    }

    /// Adds the keys that work everywhere, where they are not bound yet.
    pub fn with_general_keys(mut self) -> Self {
        self = self.with_function_keys().keys([
            (Slash.into(), GeneralAction::Help),
            (ctrl(KeyL), GeneralAction::Language),
            (ctrl(KeyT), GeneralAction::Projector),
        ]);
        if self.kind != ModeKind::Buttons {
            return self;
        }
        let press = [(Enter, FocusAction::Press), (Space, FocusAction::Press)];
        self.keys(arrow_keys(FocusAction::Move)).keys(press)
    }

    /// A mode for typing text. It binds only the function keys.
    pub fn typing() -> Self {
        Self::empty(ModeKind::Prompt).with_function_keys()
    }

    fn with_function_keys(self) -> Self {
        self.keys([
            (F1, GeneralAction::Help),
            (F2, GeneralAction::Dismiss),
            (F11, GeneralAction::Fullscreen),
        ])
    }

    pub fn empty(kind: ModeKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Binds a key, unless it is bound already. Buttons show an action's first key.
    pub fn key(self, shortcut: impl Into<Shortcut>, action: impl Into<Action>) -> Self {
        let shortcut = shortcut.into();
        self.key_named(shortcut, shortcut.name(), action)
    }

    pub fn key_named(
        mut self,
        shortcut: impl Into<Shortcut>,
        name: String,
        action: impl Into<Action>,
    ) -> Self {
        let shortcut = shortcut.into();
        if self.bound_to(shortcut).is_none() {
            self.keys.push(Binding { shortcut, name, action: action.into() });
        }
        self
    }

    pub fn keys(
        self,
        bindings: impl IntoIterator<Item = (impl Into<Shortcut>, impl Into<Action>)>,
    ) -> Self {
        bindings.into_iter().fold(self, |mode, (shortcut, action)| mode.key(shortcut, action))
    }

    /// Binds gamepad buttons, in place of what they do in any mode of this kind.
    pub fn pad(
        mut self,
        bindings: impl IntoIterator<Item = (PadButton, impl Into<Action>)>,
    ) -> Self {
        self.pad.extend(bindings.into_iter().map(|(button, action)| (button, action.into())));
        self
    }

    /// Binds the gamepad's cross and stick to the action for each direction.
    pub fn pad_arrows<A: Into<Action>>(self, action: impl Fn(Direction) -> A) -> Self {
        self.pad(Direction::ALL.map(|direction| (PadButton::Arrow(direction), action(direction))))
    }

    /// Sets the function that is asked about unbound keys and about text from the input method.
    pub fn otherwise(self, meaning: fn(&Input) -> Option<Action>) -> Self {
        Self { unbound: Some(meaning), ..self }
    }

    pub fn bound_to(&self, shortcut: Shortcut) -> Option<Action> {
        let binding = self.keys.iter().find(|binding| binding.shortcut == shortcut)?;
        Some(binding.action.clone())
    }

    /// The name of the first key that does `action`.
    pub fn key_for(&self, action: &Action) -> Option<&str> {
        Some(&self.keys.iter().find(|binding| binding.action == *action)?.name)
    }

    /// The gamepad button that does `action`, other than through the focus.
    pub fn pad_button_for(&self, action: &Action) -> Option<PadButton> {
        let mut buttons =
            self.pad.iter().map(|bound| bound.0).chain([PadButton::East, PadButton::Start]);
        buttons.find(|&button| self.pad_action(button, false).as_ref() == Some(action))
    }

    /// The action for `input`. `pad_on_buttons` is [`PadFocus::is_on_buttons`](super::PadFocus).
    pub fn action(&self, input: &Input, pad_on_buttons: bool) -> Option<Action> {
        let bound = match *input {
            Input::Action(ref action) => Some(action.clone()),
            Input::Pad(button) => self.pad_action(button, pad_on_buttons),
            Input::Key(KeyPress { went_to_ime: true, .. }) if self.unbound.is_some() => {
                return None;
            }
            Input::Key(KeyPress { shortcut, .. }) => {
                self.bound_to(shortcut).or(self.bound_to(Shortcut { shift: false, ..shortcut }))
            }
            Input::Composing(_) | Input::Composed(_) => None,
        };
        bound.or_else(|| self.unbound?(input))
    }

    /// Start does what Esc does. Away from a board, so does East.
    fn pad_action(&self, button: PadButton, pad_on_buttons: bool) -> Option<Action> {
        use PadButton::*;
        if let Some((_, action)) = self.pad.iter().find(|it| it.0 == button && !pad_on_buttons) {
            return Some(action.clone());
        }
        let has_board = self.kind == ModeKind::Board;
        match (button, has_board && !pad_on_buttons) {
            (South, true) => Some(FocusAction::PadOnButtons(true).into()),
            (East | Start, false) if has_board => Some(FocusAction::PadOnButtons(false).into()),
            (Start, _) | (East, false) => self.bound_to(Escape.into()),
            (Arrow(direction), false) => Some(FocusAction::Move(direction).into()),
            (South, false) => Some(FocusAction::Press.into()),
            _ => None,
        }
    }
}
