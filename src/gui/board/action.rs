//! What can be asked of any board, and the keys for it.

use bevy::prelude::KeyCode::{Equal, KeyF, KeyX, Minus};
use maze_escape::maze::{Cell, Direction};

use crate::gui::input::{ARROWS, ActionType, Shortcut, ctrl, shift};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardAction {
    ZoomIn,
    ZoomOut,
    WholeMaze,
    Click(Cell),
    /// The pointer, which went down on the board's handle or canvas, has been dragged to this cell.
    Drag(Cell),
    PenDown {
        cell: Cell,
        erases: bool,
    },
    PenUp,
    /// Moves the cell cursor.
    Point(Direction),
    ClickPointed,
}

impl BoardAction {
    pub const ZOOMS: [Self; 3] = [Self::ZoomOut, Self::ZoomIn, Self::WholeMaze];
}

impl ActionType for BoardAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::ZoomIn | Self::ZoomOut | Self::Point(_))
    }

    fn can_share_a_frame(&self) -> bool {
        matches!(self, Self::Drag(_))
    }
}

pub fn zoom_keys() -> [(Shortcut, BoardAction); 5] {
    use BoardAction::*;
    [
        (Equal.into(), ZoomIn),
        (Minus.into(), ZoomOut),
        (KeyF.into(), WholeMaze),
        (ctrl(Equal), ZoomIn),
        (ctrl(Minus), ZoomOut),
    ]
}

/// For a screen whose arrows have another job: Shift and the arrows point at a cell, and X clicks it.
pub fn cell_cursor_keys() -> impl Iterator<Item = (Shortcut, BoardAction)> {
    let arrows = ARROWS.map(|(key, direction)| (shift(key), BoardAction::Point(direction)));
    arrows.into_iter().chain([(KeyX.into(), BoardAction::ClickPointed)])
}
