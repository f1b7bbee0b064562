//! What the player can ask for, whatever the device, and the queue that keeps it all in order.

use std::collections::VecDeque;

use bevy::prelude::*;
use maze_escape::maze::{Cell, Direction, Rule};

use maze_escape::trace::{Algorithm, Mistake};

use super::Phase;
use super::keys::{self, CurrentMode, Stroke};
use super::pace::Pace;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<InputQueue>()
        .add_systems(Update, dispatch.in_set(Phase::Dispatch));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // Anywhere
    Menu,
    Help,
    CloseHelp,
    Language,
    Fullscreen,
    Projector,
    Lessons,
    // The menu
    Start(Rule),
    Example(usize),
    Resume,
    Quit,
    // A board
    ZoomIn,
    ZoomOut,
    WholeMaze,
    /// The pointer, which went down on the board's handle, has been dragged to this cell.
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
            Self::Step(_) | Self::Lead(_) | Self::Undo | Self::Redo | Self::Type(_) | Self::Seek(_)
        )
    }
}

/// Input that has not been answered yet, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

#[derive(Clone, Copy)]
pub enum Input {
    /// A key, whose meaning depends on what the input before it does.
    Key(Stroke),
    Action(Action),
}

/// Sends any number of moves in a frame, but anything else in a frame of its own. However fast
/// the keys come, each then finds the game as the ones before it left it.
fn dispatch(
    mut queue: ResMut<InputQueue>,
    mode: CurrentMode,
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
            Input::Key(stroke) => keys::action(mode.get(), stroke),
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
