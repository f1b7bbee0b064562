//! What the keys and the gamepad's buttons are steering.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Screen;
use super::classroom::{Choosing, IsMaking};
use super::help::HelpIsOpen;
use super::play::CommandBox;
use super::settings::Rebinding;
use super::share::Sharing;
use super::writing::FieldIsOpen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Help,
    Typing,
    Choosing,
    Sharing,
    Rebinding,
    /// A line of text.
    Writing,
    /// The classroom, while it shows a maze being made.
    Making,
    On(Screen),
}

impl Mode {
    /// Whether the arrows act on a board, and not on the buttons around it.
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Making | Self::On(Screen::Play | Screen::Classroom | Screen::Editor))
    }

    /// Whether it is a screen of buttons, with one of them always in focus.
    pub fn is_menu(self) -> bool {
        matches!(self, Self::On(_) | Self::Sharing) && !self.is_on_board()
    }
}

#[derive(SystemParam)]
pub struct CurrentMode<'w> {
    screen: Res<'w, State<Screen>>,
    help: Option<Res<'w, HelpIsOpen>>,
    command_box: Option<Res<'w, CommandBox>>,
    choosing: Option<Res<'w, Choosing>>,
    rebinding: Option<Res<'w, Rebinding>>,
    making: Option<Res<'w, IsMaking>>,
    sharing: Option<Res<'w, Sharing>>,
    field: Option<Res<'w, FieldIsOpen>>,
}

impl CurrentMode<'_> {
    pub fn get(&self) -> Mode {
        if self.help.is_some() { Mode::Help } else { self.under_help() }
    }

    /// What has the keyboard once the help is closed.
    pub fn under_help(&self) -> Mode {
        match self.screen() {
            _ if self.command_box.is_some() => Mode::Typing,
            _ if self.field.is_some() => Mode::Writing,
            _ if self.sharing.is_some() => Mode::Sharing,
            _ if self.choosing.is_some() => Mode::Choosing,
            _ if self.rebinding.is_some() => Mode::Rebinding,
            Screen::Classroom if self.making.is_some() => Mode::Making,
            screen => Mode::On(screen),
        }
    }

    pub fn is_new_screen(&self) -> bool {
        self.screen.is_changed()
    }

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }
}
