//! The actions of opening a maze, their keys, and the help.

use bevy::prelude::KeyCode::*;

use crate::gui::board::{BoardAction, cell_cursor_keys, zoom_keys};
use crate::gui::input::{ActionType, Mode, ModeKind};
use crate::gui::session::{Help, buttons_help};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpenAction {
    Browse,
    TypePath,
    Recent(usize),
    /// Shows the next maze of several, or the one before.
    Turn(isize),
    SwapWall,
    /// Gives the symbol at this index its next role.
    NextRole(usize),
    /// The next click places this end.
    Place(MazeEnd),
    Play,
}

impl ActionType for OpenAction {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MazeEnd {
    Start,
    Exit,
}

pub fn mode() -> Mode {
    use OpenAction::*;
    Mode::new(ModeKind::Buttons)
        .keys([(KeyO, Browse), (KeyI, TypePath), (KeyP, Play), (KeyW, SwapWall)])
        .keys([(KeyS, Place(MazeEnd::Start)), (KeyE, Place(MazeEnd::Exit))])
        .keys([(PageUp, Turn(-1)), (PageDown, Turn(1))])
        .keys(zoom_keys())
        .keys(cell_cursor_keys())
}

pub fn help() -> Help {
    buttons_help()
        .keys("help-key-turn", [OpenAction::Turn(-1), OpenAction::Turn(1)])
        .keys("help-key-zoom", BoardAction::ZOOMS)
}
