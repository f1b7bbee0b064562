//! What can be asked of any board, and the keys for it.

use bevy::prelude::KeyCode::{Equal, KeyF, KeyX, Minus};
use maze_escape::maze::{Cell, Direction};

use crate::gui::input::{ActionType, Shortcut, arrow_keys, ctrl, shift};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardAction {
    ZoomIn,
    ZoomOut,
    WholeMaze,
    Click(Cell),
    /// The pointer has dragged the explorer or a stroke to this cell.
    Drag(Cell),
    /// A stroke begins on a canvas: with the left button, and with the right one.
    PenDown(Cell),
    EraserDown(Cell),
    /// A stroke, or a drag of the explorer, ends.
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
    let (plus, minus, whole) = (Equal.into(), Minus.into(), (KeyF.into(), WholeMaze));
    [(plus, ZoomIn), (minus, ZoomOut), whole, (ctrl(plus), ZoomIn), (ctrl(minus), ZoomOut)]
}

/// For a screen whose arrows have another job: Shift and the arrows point at a cell, and X clicks it.
pub fn cell_cursor_keys() -> impl Iterator<Item = (Shortcut, BoardAction)> {
    let arrows = arrow_keys(BoardAction::Point).map(|(key, action)| (shift(key), action));
    arrows.into_iter().chain([(KeyX.into(), BoardAction::ClickPointed)])
}
