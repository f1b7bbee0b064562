//! From keys and gamepad buttons to actions.
//!
//! Devices add to the [`InputQueue`]. The top [`Mode`] of the [`ModeStack`] says what each input
//! means, and systems read the result from [`Actions`]. No action of any screen is known here.

mod action;
mod gamepad;
mod general;
mod key;
mod keyboard;
mod mode;
mod mode_stack;
mod queue;

use bevy::prelude::*;

pub use action::{Action, ActionType, Actions, asked};
#[cfg(test)]
pub use gamepad::PadEvent;
pub use gamepad::{HeldDirection, devices};
pub use general::{FocusAction, GeneralAction};
pub use key::{DIGITS, KeyPress, Shortcut, arrow_keys, ctrl, key_name, shift, undo_keys};
pub use keyboard::HeldKeys;
pub use mode::{Input, Mode, ModeKind, PadButton};
pub use mode_stack::{ModeStack, SubMode, is_on_top};
pub use queue::{CancelTask, InputQueue, PadFocus};

pub fn plugin(app: &mut App) {
    app.init_resource::<ModeStack>();
    app.add_plugins((queue::plugin, keyboard::plugin, gamepad::plugin));
}
