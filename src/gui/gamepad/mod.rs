//! What a gamepad's buttons do. On a board they play; everywhere else they move the focus.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod device;

use bevy::prelude::*;
use maze_escape::maze::Direction;

use super::action::{Action, Input, InputQueue, Seek};
use super::editor::Command;
use super::mode::{CurrentMode, Mode};
use super::pace::Pace;
use super::writing::Writing;
use super::{Phase, Screen, share};

/// A held direction repeats in menus after the first of these, in seconds, and then every second.
const REPEAT: (f32, f32) = (0.4, 0.12);

pub fn plugin(app: &mut App) {
    app.add_message::<PadEvent>()
        .init_resource::<HeldWay>()
        .add_systems(Update, listen.in_set(Phase::Listen));
}

/// Listens to real gamepads, in a build that can.
pub fn devices(_app: &mut App) {
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    device::plugin(_app);
}

/// The four on the right are named by where they are, since their letters differ between makers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(not(feature = "gamepad"), target_os = "linux"),
    allow(dead_code, reason = "no device")
)]
pub enum Button {
    Way(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(not(feature = "gamepad"), target_os = "linux"),
    allow(dead_code, reason = "no device")
)]
pub enum PadEvent {
    Pressed(Button),
    /// The stick or the cross no longer points this way.
    Released(Direction),
}

/// The direction that is held, and for how many seconds.
#[derive(Resource, Default)]
pub struct HeldWay(Option<(Direction, f32)>);

impl HeldWay {
    pub fn held_for(&self, seconds: f32) -> Option<Direction> {
        self.0.filter(|&(_, held)| held >= seconds).map(|(way, _)| way)
    }
}

fn listen(
    mut events: MessageReader<PadEvent>,
    mut held: ResMut<HeldWay>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
    mode: CurrentMode,
) {
    for &event in events.read() {
        match event {
            PadEvent::Pressed(button) => {
                queue.push_back(Input::Pad(button));
                if let Button::Way(way) = button {
                    held.0 = Some((way, 0.0));
                }
            }
            PadEvent::Released(way) => drop(held.0.take_if(|held| held.0 == way)),
        }
    }
    if let Some((way, seconds)) = &mut held.0 {
        let repeats = |seconds: f32| ((seconds - REPEAT.0) / REPEAT.1).floor().max(-1.0);
        let before = repeats(*seconds);
        *seconds += pace.seconds();
        pace.stay_awake();
        // Walking has a pace of its own.
        if repeats(*seconds) > before && mode.get() != Mode::On(Screen::Play) {
            queue.push_back(Input::Pad(Button::Way(*way)));
        }
    }
}

/// What `button` asks for in `mode`. On a board, South `lends` the pad to the buttons around it.
pub fn action(mode: Mode, lends: bool, button: Button) -> Option<Action> {
    use self::Button::*;
    let (is_playing, is_editing) =
        (mode == Mode::On(Screen::Play), mode == Mode::On(Screen::Editor));
    Some(match (button, mode.is_on_board() && !lends) {
        (East | Start, false) => match mode {
            _ if mode.is_on_board() => Action::LendPad(false),
            Mode::Help => Action::CloseHelp,
            Mode::Typing => Action::CloseBox,
            Mode::Choosing => Action::Chosen,
            Mode::Rebinding => Action::KeepKey,
            Mode::Sharing => Action::ShareBy(share::Way::Close),
            Mode::Writing => Action::Write(Writing::Cancel),
            Mode::On(Screen::Menu) => Action::Resume,
            _ => Action::Open(Screen::Menu),
        },
        (Way(way), false) => Action::Focus(way),
        (South, false) => Action::Activate,
        (_, false) => return None,

        (South, true) => Action::LendPad(true),
        (Start, true) => Action::Open(Screen::Menu),
        (Way(way), true) if is_playing => Action::Step(way),
        (East, true) if is_playing => Action::Undo,
        (West, true) if is_playing => Action::Hint,
        (North, true) if is_playing => Action::Solve,
        (LeftShoulder, true) if is_playing => Action::Restart,
        (RightShoulder, true) if is_playing => Action::NewMaze,

        (Way(way), true) if is_editing => Action::Point(way),
        (West, true) if is_editing => Action::Editor(Command::Pen),
        (East, true) if is_editing => Action::Undo,

        (Way(Direction::Left), true) => Action::Seek(Seek::StepBack),
        (Way(Direction::Right), true) => Action::Seek(Seek::Step),
        (Way(Direction::Up), true) => Action::Seek(Seek::WaveBack),
        (Way(Direction::Down), true) => Action::Seek(Seek::Wave),
        (East, true) => Action::Seek(Seek::Start),
        (West, true) => Action::ShowAnswer,
        (North, true) => Action::PlayOrPause,
        (LeftShoulder, true) => Action::PreviousScene,
        (RightShoulder, true) => Action::NextScene,
    })
}
