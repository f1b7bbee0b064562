//! The actions of play, their keys and gamepad buttons, and the help.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use maze_escape::maze::Direction::{self, *};

use crate::gui::base::Settings;
use crate::gui::board::{BoardAction, zoom_keys};
use crate::gui::input::{Action, ActionType, DIGITS, Mode, ModeKind, PadButton, ctrl, undo_keys};
use crate::gui::session::{Control, GoTo, Help, Keymap, Screen, ShareAction, share_keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Step(Direction),
    Undo,
    Redo,
    /// What Undo and Redo become while their keys are held. They stop at the start of the attempt.
    UndoMove,
    RedoMove,
    Restart,
    NewMaze,
    Larger,
    Smaller,
    /// Says that there is no way out.
    Claim,
    Hint,
    /// Reveals the best route.
    Solve,
    Race,
    YourBest,
    WatchRival,
    /// Goes back to this row of the listed detours.
    Retry(usize),
    MoreDetours,
    TypeWalk,
    /// A walk goes into the command box, and anything else is opened as a maze.
    Paste,
    Classroom,
}

impl ActionType for PlayAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }

    fn when_held(&self) -> Option<Action> {
        match self {
            Self::Undo => Some(Self::UndoMove.into()),
            Self::Redo => Some(Self::RedoMove.into()),
            _ => None,
        }
    }

    fn can_share_a_frame(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Undo | Self::Redo | Self::UndoMove | Self::RedoMove)
    }
}

pub fn mode(settings: Res<Settings>) -> Mode {
    use PlayAction::*;
    let chosen = Keymap::of(&settings).bindings().map(|(key, control)| (key, action_of(control)));
    fixed_keys()
        .keys(chosen)
        // These work unless the player's keymap has given their keys away.
        .keys([(KeyA, Step(Left)), (KeyW, Step(Up)), (KeyS, Step(Down)), (KeyD, Step(Right))])
        .key(Backspace, Undo)
        .keys(undo_keys(Undo, Redo))
        .key(ctrl(KeyV), PlayAction::Paste)
        .pad_arrows(Step)
        .pad([(PadButton::East, Undo), (PadButton::West, Hint), (PadButton::North, Solve)])
        .pad([(PadButton::LeftShoulder, Restart), (PadButton::RightShoulder, NewMaze)])
}

fn fixed_keys() -> Mode {
    use PlayAction::*;
    Mode::new(ModeKind::Board)
        .keys([(BracketLeft, Smaller), (BracketRight, Larger)])
        .keys([(KeyB, YourBest), (KeyV, WatchRival)])
        .keys([(Tab, MoreDetours), (Enter, TypeWalk), (KeyC, Classroom)])
        .keys(DIGITS.into_iter().zip((0..4).map(Retry)))
        .key(KeyM, GoTo(Screen::LEVELS))
        .keys(zoom_keys())
        .keys(share_keys())
}

fn action_of(control: Control) -> PlayAction {
    match control {
        Control::Step(direction) => PlayAction::Step(direction),
        Control::Solve => PlayAction::Solve,
        Control::Hint => PlayAction::Hint,
        Control::Undo => PlayAction::Undo,
        Control::Redo => PlayAction::Redo,
        Control::Restart => PlayAction::Restart,
        Control::Next => PlayAction::NewMaze,
        Control::Claim => PlayAction::Claim,
        Control::Race => PlayAction::Race,
    }
}

pub fn help() -> Help {
    use PlayAction::*;
    Help::how_to_play()
        .keys("help-key-move", [Left, Up, Down, Right].map(Step))
        .keys("help-key-solve", [Solve])
        .keys("help-key-hint", [Hint])
        .keys("help-key-undo", [Undo, Redo])
        .keys("help-key-restart", [Restart, NewMaze])
        .keys("help-key-size", [Smaller, Larger])
        .keys("help-key-claim", [Claim])
        .keys("help-key-box", [TypeWalk])
        .keys("help-key-race", [Race, YourBest])
        .keys("help-key-retry", (0..4).map(Retry))
        .keys("help-key-zoom", BoardAction::ZOOMS)
        .keys("help-key-classroom", [Classroom])
        .keys("help-key-share", [ShareAction::Open, ShareAction::Edit])
}

#[test]
fn no_key_that_a_player_can_choose_has_a_fixed_job() {
    for &key in crate::gui::session::keymap::FREE_KEYS {
        assert_eq!(fixed_keys().bound_to(key.into()), None, "{key:?}");
    }
}
