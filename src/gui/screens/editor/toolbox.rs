//! What the player draws with: the tool, the paint, and the colour of keys and doors.

use bevy::prelude::*;
use maze_escape::edit::{Piece, Tool};
use maze_escape::maze::Colour;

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
    Switch,
    /// Choosing it again changes between a shut gate and an open one.
    Gate,
    /// Moves the view, for those with no middle button.
    Pan,
}

impl ToolButton {
    /// Those that have digit keys, in the order of their keys.
    pub const DRAWING: [Self; 10] = {
        use ToolButton::*;
        [Pencil, Line, Rectangle, Fill, Eraser, Start, Exit, Lever, Key, Door]
    };

    pub fn uses_paint(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Rectangle | Self::Fill)
    }
}

/// What the pencil, the line, the rectangle and the fill lay down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wall,
    Rock,
    Ice,
    Ground,
}

impl Paint {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Rock, Self::Ice, Self::Ground];
}

#[derive(Resource)]
pub struct Toolbox {
    pub chosen: ToolButton,
    pub paint: Paint,
    /// The cost of [`Paint::Ground`]. It is never 1, which is floor.
    pub cost: u8,
    pub is_gate_open: bool,
    pub colour: Option<Colour>,
    pub shows_route: bool,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            chosen: ToolButton::Pencil,
            paint: Paint::Wall,
            cost: 5,
            is_gate_open: false,
            colour: Colour::from_letter('a'),
            shows_route: true,
        }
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
            ToolButton::Switch => Tool::Place(Piece::Switch),
            ToolButton::Gate if self.is_gate_open => Tool::Place(Piece::OpenGate),
            ToolButton::Gate => Tool::Place(Piece::ShutGate),
            ToolButton::Pan => return None,
        })
    }

    pub fn painted_piece(&self) -> Piece {
        match self.paint {
            Paint::Wall => Piece::Wall,
            Paint::Rock => Piece::Rock,
            Paint::Ice => Piece::Ice,
            Paint::Ground => Piece::Ground(self.cost),
        }
    }

    /// Takes up the pencil too, unless the chosen tool paints already.
    pub fn paint_with(&mut self, paint: Paint) {
        self.paint = paint;
        if !self.chosen.uses_paint() {
            self.chosen = ToolButton::Pencil;
        }
    }
}
