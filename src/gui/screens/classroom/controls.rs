//! The classroom's actions, their keys and gamepad buttons, and the help.

use bevy::prelude::KeyCode::*;
use maze_escape::maze::Direction;

use super::state::Classroom;
use crate::gui::board::{cell_cursor_keys, zoom_keys};
use crate::gui::input::{
    Action, ActionType, GeneralAction, Mode, ModeKind, PadButton, arrow_keys, ctrl, shift,
};
use crate::gui::session::{GoTo, Help, PasteMaze, Screen, ShareAction, share_keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassroomAction {
    PlayOrPause,
    Slower,
    Faster,
    Chart,
    ChangeK(isize),
    /// Opens the chooser for the first or the second search.
    Choose(usize),
    /// The next thing in a lesson: finishing the play, showing the answer, playing on, or the next scene.
    Advance,
    NextScene,
    PreviousScene,
    ShowAnswer,
    Guess(bool),
    NextGenerator,
    /// Searches the maze that has just been generated.
    SearchMaze,
    WalkMaze,
    UndoMazeChange,
    /// Opens or closes the sheet of what to show.
    Options,
    NextCodeLanguage,
    /// Of the search at this index, or else of the last that has a heuristic.
    NextHeuristic(Option<usize>),
    /// Raises or lowers the weight of A*.
    Weigh(i8),
    /// Adds what is on screen to the teacher's own lesson, or puts it in place of the open scene.
    Keep,
    KeepInPlace,
    /// Opens or closes the sheet of a solution's variables.
    PickVariables,
    /// Goes back to a solution's verdict, and checks it again.
    RunAgain,
}

impl ActionType for ClassroomAction {}

/// Where to go on the timeline. A wave is all the cells at one distance from the start, and an
/// event is a milestone such as reaching the lever.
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
}

impl ActionType for Seek {
    fn repeats(&self) -> bool {
        true
    }

    fn can_share_a_frame(&self) -> bool {
        true
    }
}

/// The keys differ between a search, a maze that is being made and a student's solution.
pub fn mode(classroom: &Classroom) -> Mode {
    use ClassroomAction::*;
    let seek = |direction| match direction {
        Direction::Left => Seek::StepBack,
        Direction::Right => Seek::Step,
        Direction::Up => Seek::WaveBack,
        Direction::Down => Seek::Wave,
    };
    let mut mode = Mode::new(ModeKind::Board)
        .keys(arrow_keys(seek))
        .keys([(KeyW, Seek::EventBack), (KeyE, Seek::Event), (Home, Seek::Start), (End, Seek::End)])
        .keys([(Space, PlayOrPause), (BracketLeft, Slower), (BracketRight, Faster)])
        .keys([(KeyC, WalkMaze), (KeyP, WalkMaze)])
        .key(KeyB, GoTo(Screen::LESSONS))
        .keys(zoom_keys())
        .keys(share_keys())
        .pad_arrows(seek)
        .pad([(PadButton::East, Seek::Start)])
        .pad([(PadButton::West, ShowAnswer), (PadButton::North, PlayOrPause)])
        .pad([(PadButton::LeftShoulder, PreviousScene), (PadButton::RightShoulder, Advance)]);
    // The classroom has little room to spare, and chooses for itself what to enlarge.
    mode.scales_own_text = true;
    if classroom.watched.is_some() {
        return mode.keys([(KeyO, PickVariables), (KeyR, RunAgain)]).key(KeyD, Seek::Difference);
    }
    if classroom.generation.is_some() {
        let mode = mode.keys([(KeyA, NextGenerator), (KeyV, SearchMaze)]);
        return mode.key(KeyN, GoTo(Screen::NEW_MAZE));
    }
    mode.key(KeyD, Seek::Difference)
        .keys([(KeyA, Choose(0)), (KeyV, Choose(1)), (KeyG, Chart)])
        .keys([(Comma, ChangeK(-1)), (Period, ChangeK(1))])
        .keys([(PageUp, PreviousScene), (PageDown, Advance)])
        .keys([(shift(PageDown), NextScene), (shift(KeyK), KeepInPlace)])
        .keys([(KeyZ, UndoMazeChange), (KeyO, Options), (Tab, NextCodeLanguage), (KeyK, Keep)])
        .key(ctrl(KeyZ), UndoMazeChange)
        .keys([(KeyH, NextHeuristic(None)), (KeyU, Weigh(-1)), (KeyI, Weigh(1))])
        .keys([(Enter, ShowAnswer), (KeyY, Guess(true)), (KeyN, Guess(false))])
        .keys(cell_cursor_keys())
}

pub fn help() -> Help {
    use ClassroomAction::*;
    Help::about_classroom()
        .keys("help-key-play", [PlayOrPause])
        .keys("help-key-step", [Seek::StepBack, Seek::Step])
        .keys("help-key-wave", [Seek::WaveBack, Seek::Wave])
        .keys("help-key-event", [Seek::EventBack, Seek::Event])
        .keys("help-key-speed", [Slower, Faster])
        .keys("help-key-choose", [Choose(0), Choose(1)])
        .keys("help-key-difference", [Action::from(Seek::Difference), Chart.into()])
        .keys("help-key-k", [ChangeK(-1), ChangeK(1)])
        .keys("help-key-options", [Options, NextCodeLanguage])
        .keys("help-key-keep", [Action::from(PasteMaze), Keep.into()])
        .keys("help-key-projector", [GeneralAction::Projector])
        .keys("help-key-walk", [WalkMaze])
        .keys("help-key-share", [ShareAction::Open, ShareAction::Edit])
}

pub fn help_for_a_solution() -> Help {
    use ClassroomAction::*;
    Help::about_solutions()
        .keys("help-key-play", [PlayOrPause])
        .keys("help-key-step", [Seek::StepBack, Seek::Step])
        .keys("button-board-change", [Seek::WaveBack, Seek::Wave])
        .keys("help-key-speed", [Slower, Faster])
        .keys("button-first-wrong", [Seek::Difference])
        .keys("help-key-pick-variables", [PickVariables])
        .keys("help-key-run", [RunAgain])
}
