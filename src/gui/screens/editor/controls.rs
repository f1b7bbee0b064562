//! The editor's actions, their keys and gamepad buttons, and the help.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::maze::Rule;

use super::toolbox::{Paint, ToolButton};
use crate::gui::board::{BoardAction, zoom_keys};
use crate::gui::input::{
    Action, ActionType, DIGITS, Mode, ModeKind, PadButton, arrow_keys, ctrl, undo_keys,
};
use crate::gui::session::{Help, ShareAction, share_keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Use(ToolButton),
    PaintWith(Paint),
    /// Gives the ground that is painted the next cost.
    NextCost,
    NextColour,
    ShowRoute,
    /// The keyboard's pen goes down, or comes up.
    Pen,
    /// Erases the cell under the cursor.
    Erase,
    Undo,
    Redo,
    Blank,
    Generate,
    Rule(Rule),
    NextRule,
    NoExit,
    ChangeK(isize),
    ChangeDigs(i8),
    /// Adds this many rows and columns.
    Grow(i8, i8),
    /// Opens a text field.
    Ask(Property),
    Save,
    WalkMaze,
    SearchMaze,
}

impl ActionType for EditorAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }

    fn can_share_a_frame(&self) -> bool {
        self.repeats()
    }
}

/// What can be typed in a text field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Size,
    K,
    Title,
}

pub fn mode() -> Mode {
    use EditorAction::{Redo, Undo, *};
    let paints: [_; Paint::ALL.len()] = [KeyW, KeyH, KeyQ, KeyO];
    Mode::new(ModeKind::Board)
        .keys(DIGITS.into_iter().zip(ToolButton::DRAWING.map(Use)))
        .keys(arrow_keys(BoardAction::Point))
        .keys([(KeyV, Use(ToolButton::Pan)), (Space, Pen), (Delete, Erase), (KeyA, NextColour)])
        .keys(paints.into_iter().zip(Paint::ALL.map(PaintWith)))
        .keys([(KeyX, NextCost), (KeyJ, Use(ToolButton::Switch)), (KeyD, Use(ToolButton::Gate))])
        .keys([(BracketLeft, ChangeDigs(-1)), (BracketRight, ChangeDigs(1))])
        .keys([(KeyB, ShowRoute), (KeyN, Blank), (KeyG, Generate)])
        .keys([(KeyU, NextRule), (KeyE, NoExit)])
        .keys([(KeyR, Ask(Property::Size)), (KeyK, Ask(Property::K)), (KeyI, Ask(Property::Title))])
        .keys([(Comma, ChangeK(-1)), (Period, ChangeK(1)), (KeyZ, Undo), (KeyY, Redo)])
        .keys([(KeyS, Save), (KeyP, WalkMaze), (KeyC, SearchMaze)])
        .key(ctrl(KeyS), Save)
        .keys(undo_keys(Undo, Redo))
        .keys(zoom_keys())
        .keys(share_keys())
        .pad_arrows(BoardAction::Point)
        .pad([(PadButton::West, Pen), (PadButton::East, Undo)])
}

pub fn help() -> Help {
    use EditorAction::{Redo, Undo, *};
    let topics = vec![
        (Picture::WALL, "help-editor-drawing"),
        (Picture::Ground(5), "help-editor-tiles"),
        (Picture::Start, "help-editor-ends"),
        (Picture::Ghost, "help-editor-route"),
    ];
    Help { title: "editor", topics, keys: Vec::new(), notes: &["help-editor-gamepad"] }
        .keys("help-key-cursor", arrow_keys(BoardAction::Point).map(|(_, action)| action))
        .keys("help-key-pen", [Pen])
        .keys("help-key-erase", [Erase])
        .keys("help-key-undo-stroke", [Undo, Redo])
        .keys("help-key-zoom", BoardAction::ZOOMS)
        .keys("help-key-try", [WalkMaze, SearchMaze])
        .keys("help-key-save", [Action::from(Save), ShareAction::Open.into()])
}
