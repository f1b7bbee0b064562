//! The actions of the new-maze screen, their keys, and the help.

use bevy::prelude::KeyCode::*;
use maze_escape::game::Design;
use maze_escape::generate::Algorithm;

use crate::gui::input::{ActionType, DIGITS, Mode, ModeKind};
use crate::gui::session::{Help, buttons_help};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewMazeAction {
    Algorithm(Algorithm),
    Exact(bool),
    Add(NumberField, i8),
    Shuffle,
    Digit(u8),
    EraseDigit,
    Play,
    /// Shows the maze being made, in the classroom.
    Watch,
}

impl ActionType for NewMazeAction {}

/// A number among the choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberField {
    Rows,
    Cols,
    Loops,
    Levers,
    Keys,
    Exits,
    Mud,
    Ice,
    Digs,
    Switches,
}

impl NumberField {
    /// Its value, and the least and the most that keep the preview quick.
    pub fn of(self, design: &mut Design) -> (&mut u8, u8, u8) {
        match self {
            Self::Rows => (&mut design.rows, 1, u8::MAX),
            Self::Cols => (&mut design.cols, 1, u8::MAX),
            Self::Loops => (&mut design.loops, 0, 100),
            Self::Levers => (&mut design.levers, 0, 5),
            Self::Keys => (&mut design.keys, 0, 3),
            Self::Exits => (&mut design.exits, 0, 5),
            Self::Mud => (&mut design.mud, 0, 60),
            Self::Ice => (&mut design.ice, 0, 90),
            Self::Digs => (&mut design.digs, 0, 3),
            Self::Switches => (&mut design.switches, 0, 3),
        }
    }
}

pub fn mode() -> Mode {
    use NewMazeAction::*;
    Mode::new(ModeKind::Buttons)
        .keys([(KeyN, Shuffle), (KeyP, Play), (KeyW, Watch), (Backspace, EraseDigit)])
        .keys(DIGITS.into_iter().zip((1..=10).map(|place| Digit(place % 10))))
}

pub fn help() -> Help {
    buttons_help()
        .keys("help-key-seed", [NewMazeAction::Shuffle])
        .keys("help-key-play-or-watch", [NewMazeAction::Play, NewMazeAction::Watch])
}
