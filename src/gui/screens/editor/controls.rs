//! The editor's tools and actions, their keys and gamepad buttons, and the help.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::edit::{Piece, Tool};
use maze_escape::maze::{Colour, Rule};

use crate::gui::board::{BoardAction, zoom_keys};
use crate::gui::input::{
    Action, ActionType, DIGITS, Mode, ModeKind, PadButton, arrow_keys, ctrl, undo_keys,
};
use crate::gui::session::{Help, ShareAction, share_keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Use(ToolButton),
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
    /// Adds this many rows and columns.
    Grow(i8, i8),
    /// Opens a text field.
    Ask(Property),
    Save,
    WalkIt,
    SearchIt,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolButton {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Start,
    Exit,
    Lever,
    Key,
    Door,
    /// Moves the view, for those with no middle button.
    Pan,
}

impl ToolButton {
    /// Those that draw, in the order of their digit keys.
    pub const DRAWING: [Self; 10] = {
        use ToolButton::*;
        [Pencil, Line, Rectangle, Fill, Eraser, Start, Exit, Lever, Key, Door]
    };
}

/// What the player has chosen to draw with.
#[derive(Resource)]
pub struct Toolbox {
    pub chosen: ToolButton,
    pub colour: Option<Colour>,
    pub shows_route: bool,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { chosen: ToolButton::Pencil, colour: Colour::from_letter('a'), shows_route: true }
    }
}

impl Toolbox {
    pub fn tool(&self) -> Option<Tool> {
        Some(match self.chosen {
            ToolButton::Pencil | ToolButton::Eraser => Tool::Pencil,
            ToolButton::Line => Tool::Line,
            ToolButton::Rectangle => Tool::Rectangle,
            ToolButton::Fill => Tool::Fill,
            ToolButton::Start => Tool::Place(Piece::Start),
            ToolButton::Exit => Tool::Place(Piece::Exit),
            ToolButton::Lever => Tool::Place(Piece::Lever),
            ToolButton::Key => Tool::Place(Piece::Key(self.colour?)),
            ToolButton::Door => Tool::Place(Piece::Door(self.colour?)),
            ToolButton::Pan => return None,
        })
    }
}

pub fn mode() -> Mode {
    use EditorAction::{Redo, Undo, *};
    Mode::new(ModeKind::Board)
        .keys(DIGITS.into_iter().zip(ToolButton::DRAWING.map(Use)))
        .keys(arrow_keys(BoardAction::Point))
        .keys([(KeyV, Use(ToolButton::Pan)), (Space, Pen), (Delete, Erase), (KeyA, NextColour)])
        .keys([(KeyB, ShowRoute), (KeyN, Blank), (KeyG, Generate)])
        .keys([(KeyU, NextRule), (KeyE, NoExit)])
        .keys([(KeyR, Ask(Property::Size)), (KeyK, Ask(Property::K)), (KeyI, Ask(Property::Title))])
        .keys([(Comma, ChangeK(-1)), (Period, ChangeK(1)), (KeyZ, Undo), (KeyY, Redo)])
        .keys([(KeyS, Save), (KeyP, WalkIt), (KeyC, SearchIt)])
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
        (Picture::Start, "help-editor-ends"),
        (Picture::Ghost, "help-editor-route"),
    ];
    Help { title: "editor", topics, keys: Vec::new(), notes: &["help-editor-gamepad"] }
        .keys("help-key-cursor", arrow_keys(BoardAction::Point).map(|(_, action)| action))
        .keys("help-key-pen", [Pen])
        .keys("help-key-erase", [Erase])
        .keys("help-key-undo-stroke", [Undo, Redo])
        .keys("help-key-zoom", BoardAction::ZOOMS)
        .keys("help-key-try", [WalkIt, SearchIt])
        .keys("help-key-save", [Action::from(Save), ShareAction::Open.into()])
}
