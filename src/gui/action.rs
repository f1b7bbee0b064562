//! What the player can ask for, whatever the device, and the queue that keeps it all in order.

use std::collections::VecDeque;

use bevy::prelude::*;
use maze_escape::game::Level;
use maze_escape::maze::{Cell, Direction, Rule};
use maze_escape::trace::{Algorithm, Mistake};

use super::designer::Edit;
use super::editor::Command;
use super::keymap::Control;
use super::keys::{self, Stroke};
use super::mode::CurrentMode;
use super::open::Revision;
use super::pace::Pace;
use super::settings::{Choice, Settings};
use super::share::Way;
use super::ui::Focus;
use super::waiting::Waiting;
use super::writing::Writing;
use super::{Phase, Screen, gamepad};

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<InputQueue>().add_systems(
        Update,
        dispatch.run_if(not(resource_exists::<Waiting>)).in_set(Phase::Dispatch),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Anywhere
    Open(Screen),
    Help,
    CloseHelp,
    Language,
    Fullscreen,
    Projector,
    /// Closes the notice about a saved file.
    Dismiss,
    /// Stops the slow work that is being waited for.
    Cancel,
    // The buttons on screen
    Focus(Direction),
    Activate,
    /// Has the gamepad steer the buttons around a board, or the board again.
    LendPad(bool),
    // The menu and the level map
    Start(Rule),
    Example(usize),
    Level(Level),
    Daily,
    Endless,
    Resume,
    /// Goes on with this one of the other saved games.
    Continue(usize),
    Quit,
    // The new-maze screen
    Edit(Edit),
    PlayDesign,
    Watch,
    // Opening a maze
    Browse,
    TypePath,
    Recent(usize),
    Revise(Revision),
    PlayOpened,
    // The editor, and sharing
    EditThis,
    Editor(Command),
    PenDown {
        cell: Cell,
        erases: bool,
    },
    PenUp,
    Share,
    ShareBy(Way),
    BrowseToSave,
    // A line of text
    Write(Writing),
    // The settings
    Set(Choice),
    Rebind(Control),
    Bind(KeyCode),
    KeepKey,
    ResetKeys,
    // A board
    ZoomIn,
    ZoomOut,
    WholeMaze,
    /// The pointer, which went down on the board's handle or canvas, has been dragged to this cell.
    Lead(Cell),
    Click(Cell),
    // A run
    Step(Direction),
    Undo,
    Redo,
    Restart,
    NewMaze,
    Larger,
    Smaller,
    Claim,
    Hint,
    Solve,
    Race,
    YourBest,
    WatchRival,
    /// Goes back to this row of the detours on show.
    Retry(usize),
    MoreDetours,
    // The command box
    OpenBox,
    CloseBox,
    Type(Direction),
    Mistype,
    Erase,
    Paste,
    Submit,
    // The classroom
    Classroom,
    WalkIt,
    Lesson(usize),
    NextScene,
    PreviousScene,
    PlayOrPause,
    Seek(Seek),
    Slower,
    Faster,
    Chart,
    ChangeK(isize),
    Point(Direction),
    ClickPointed,
    NextGenerator,
    SearchIt,
    ShowAnswer,
    Guess(bool),
    /// Opens the chooser for the first or the second search.
    Choose(usize),
    UseAlgorithm(Algorithm),
    ToggleMistake(Mistake),
    NextOrder,
    RemoveSearch,
    Chosen,
}

/// Where to go on the classroom's timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    Start,
    End,
    Step,
    StepBack,
    Wave,
    WaveBack,
    Event,
    EventBack,
    Difference,
    /// From 0 to 1.
    Share(f32),
}

impl Action {
    /// Whether one system alone answers it, and it leaves the keys meaning what they did.
    fn can_share_a_frame(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Lead(_)
                | Self::Undo
                | Self::Redo
                | Self::Type(_)
                | Self::Seek(_)
                | Self::Write(Writing::Symbol(_))
        )
    }
}

/// Input that has not been answered yet, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

impl InputQueue {
    /// Puts `actions` ahead of everything else.
    pub fn put_back(&mut self, actions: &[Action]) {
        actions.iter().rev().for_each(|&action| self.push_front(Input::Action(action)));
    }
}

#[derive(Clone, Copy)]
pub enum Input {
    /// A key, whose meaning depends on what the input before it does.
    Key(Stroke),
    /// Likewise.
    Pad(gamepad::Button),
    Action(Action),
}

/// Sends any number of moves in a frame, but anything else in a frame of its own. However fast
/// the keys come, each then finds the game as the ones before it left it.
fn dispatch(
    mut queue: ResMut<InputQueue>,
    mode: CurrentMode,
    settings: Res<Settings>,
    mut focus: ResMut<Focus>,
    mut actions: MessageWriter<Action>,
    mut pace: ResMut<Pace>,
) {
    // A new screen gets a frame to set itself up.
    if mode.is_new_screen() {
        return;
    }
    let mut sent_any = false;
    while let Some(input) = queue.pop_front() {
        pace.stay_awake();
        let action = match input {
            Input::Key(stroke) => {
                (focus.is_by_pad, focus.has_pad) = (false, false);
                keys::action(mode.get(), settings.keymap(), stroke)
            }
            Input::Pad(button) => {
                focus.is_by_pad = true;
                gamepad::action(mode.get(), focus.has_pad, button)
            }
            Input::Action(action) => Some(action),
        };
        match action {
            None => {}
            Some(action) if action.can_share_a_frame() => {
                actions.write(action);
                sent_any = true;
            }
            Some(_) if sent_any => return queue.push_front(input),
            Some(action) => {
                actions.write(action);
                return;
            }
        }
    }
}

/// A run condition: `wanted` was asked for in this frame.
pub fn asked(wanted: Action) -> impl FnMut(MessageReader<Action>) -> bool + Clone {
    move |mut actions| actions.read().filter(|&&action| action == wanted).count() > 0
}
