//! The actions of play, their keys and gamepad buttons, and the help.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use maze_escape::game::{Origin, Run};
use maze_escape::maze::Direction::{self, *};
use maze_escape::maze::Rule;

use crate::gui::base::{Phase, Settings};
use crate::gui::board::{BoardAction, zoom_keys};
use crate::gui::input::{
    Action, ActionType, DIGITS, GeneralAction, Mode, ModeKind, ModeStack, PadButton, ctrl,
    undo_keys,
};
use crate::gui::session::{
    Control, CopyResult, Game, GoTo, Help, Keymap, Screen, ShareAction, share_keys,
    with_screen_keys,
};

pub fn plugin(app: &mut App) {
    // The keys depend on the maze, which can change without leaving the screen.
    let set = |In(mode), mut modes: ResMut<ModeStack>| modes.screen = with_screen_keys(mode);
    Screen::PLAY.add_systems(
        app,
        Phase::React,
        mode.pipe(set).run_if(resource_exists_and_changed::<Game>),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Step(Direction),
    Undo,
    Redo,
    /// What Undo and Redo become while their keys are held. They stop at the start of the attempt.
    UndoMove,
    RedoMove,
    Restart,
    /// The main action, where there is one: going on after a win, or back after getting stuck.
    Continue,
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
    /// Opens the review of a finished walk. Before the first move, plays a walk that came in a code.
    Watch,
    /// Goes back to where this detour began, counted from 0.
    Retry(usize),
    TypeWalk,
    /// A walk goes into the command box, and anything else is opened as a maze.
    Paste,
    Classroom,
    /// Opens or closes the pause sheet.
    Pause,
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

pub fn mode(settings: Res<Settings>, game: Res<Game>) -> Mode {
    use PlayAction::*;
    let (keymap, run) = (Keymap::of(&settings), game.run());
    let steps =
        Direction::ALL.map(|direction| (keymap.key(Control::Step(direction)), Step(direction)));
    let mut mode = Mode::empty(ModeKind::Board).keys(steps).key(Enter, Continue);
    if let Origin::Daily(date) = *run.origin() {
        mode = mode.key(ctrl(KeyC), CopyResult(date));
    }
    let types_letters = types_letters(run);
    if types_letters {
        mode = mode.keys([KeyD, KeyL, KeyR, KeyU].into_iter().zip(Direction::ALL.map(Step)));
    }
    mode = with_commands(mode, keymap, types_letters);
    if !types_letters {
        // These work unless the player's keymap has given their keys away.
        mode = mode.keys([KeyS, KeyA, KeyD, KeyW].into_iter().zip(Direction::ALL.map(Step)));
    }
    mode.with_general_keys()
        .pad_arrows(Step)
        .pad([(PadButton::East, Undo), (PadButton::West, Hint), (PadButton::North, Solve)])
        .pad([(PadButton::LeftShoulder, Restart), (PadButton::RightShoulder, Watch)])
}

/// Whether d, l, r and u are moves. They are where the screen shows the walk as a string.
pub fn types_letters(run: &Run) -> bool {
    run.maze().rule() == Rule::Exact
}

/// Adds every key of play but the moves and Enter, so that they work from the sheets too.
pub fn with_commands(mode: Mode, keymap: Keymap, types_letters: bool) -> Mode {
    use PlayAction::*;
    let is_free = |key| !types_letters || ![KeyD, KeyL, KeyR, KeyU].contains(&key);
    let chosen = keymap.bindings().filter_map(|(key, control)| Some((key, command_of(control)?)));
    with_fixed_keys(mode)
        .keys(chosen.filter(|&(key, _)| is_free(key)))
        .key(Backspace, Undo)
        .key(Home, GoTo(Screen::TITLE))
        .keys(undo_keys(Undo, Redo))
        .keys([(ctrl(KeyR), Restart), (ctrl(KeyV), PlayAction::Paste)])
}

fn with_fixed_keys(mode: Mode) -> Mode {
    use PlayAction::*;
    mode.keys([(BracketLeft, Smaller), (BracketRight, Larger), (KeyB, YourBest), (KeyV, Watch)])
        .keys([(Tab, TypeWalk), (KeyC, Classroom), (Escape, Pause)])
        .keys(DIGITS.into_iter().zip((0..4).map(Retry)))
        .key(KeyM, GoTo(Screen::MAP))
        .keys(zoom_keys())
        .keys(share_keys())
}

fn command_of(control: Control) -> Option<PlayAction> {
    Some(match control {
        Control::Step(_) => return None,
        Control::Solve => PlayAction::Solve,
        Control::Hint => PlayAction::Hint,
        Control::Undo => PlayAction::Undo,
        Control::Redo => PlayAction::Redo,
        Control::Restart => PlayAction::Restart,
        Control::Next => PlayAction::NewMaze,
        Control::Claim => PlayAction::Claim,
        Control::Race => PlayAction::Race,
    })
}

pub fn help() -> Help {
    use PlayAction::*;
    Help::how_to_play()
        .keys("help-key-move", [Left, Up, Down, Right].map(Step))
        .keys("help-key-solve", [Solve])
        .keys("help-key-hint", [Hint])
        .keys("help-key-undo", [Undo, Redo])
        .keys("help-key-restart", [Restart, NewMaze])
        .keys("help-key-claim", [Claim])
        .keys("help-key-box", [TypeWalk])
        .keys("help-key-review", [Watch, Race])
        .keys("help-key-retry", (0..4).map(Retry))
        .keys("help-key-zoom", BoardAction::ZOOMS)
        .keys("help-key-classroom", [Classroom])
        .keys("help-key-share", [ShareAction::Open, ShareAction::Edit])
        .keys("help-key-projector", [GeneralAction::Projector])
}

#[test]
fn no_key_that_a_player_can_choose_has_a_fixed_job() {
    let fixed = with_fixed_keys(Mode::empty(ModeKind::Board)).with_general_keys();
    for &key in crate::gui::session::keymap::FREE_KEYS {
        assert_eq!(fixed.bound_to(key.into()), None, "{key:?}");
    }
}
