//! Which key does what. Buttons and the help take their key caps from this table too.
//!
//! Keys are bound by position, so that they work while Korean input is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::maze::{Direction, Rule};
use maze_escape::trace::{Algorithm, Mistake};

use super::Screen;
use super::action::{Action, Seek};
use super::classroom::Choosing;
use super::help::HelpIsOpen;
use super::play::CommandBox;

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Help,
    Typing,
    Choosing,
    On(Screen),
}

#[derive(SystemParam)]
pub struct CurrentMode<'w> {
    screen: Res<'w, State<Screen>>,
    help: Option<Res<'w, HelpIsOpen>>,
    command_box: Option<Res<'w, CommandBox>>,
    choosing: Option<Res<'w, Choosing>>,
}

impl CurrentMode<'_> {
    pub fn get(&self) -> Mode {
        if self.help.is_some() { Mode::Help } else { self.under_help() }
    }

    /// What has the keyboard once the help is closed.
    pub fn under_help(&self) -> Mode {
        match (&self.command_box, &self.choosing) {
            (Some(_), _) => Mode::Typing,
            (_, Some(_)) => Mode::Choosing,
            (None, None) => Mode::On(self.screen()),
        }
    }

    pub fn is_new_screen(&self) -> bool {
        self.screen.is_changed()
    }

    pub fn screen(&self) -> Screen {
        *self.screen.get()
    }
}

/// A key going down. `control` is Ctrl, or Command on a Mac.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub key: KeyCode,
    pub control: bool,
    pub shift: bool,
    /// The system is repeating a held key.
    pub repeat: bool,
}

/// A key, what is printed on it, and what it does.
type Binding = (KeyCode, &'static str, Action);

const ALWAYS: &[Binding] =
    &[(KeyCode::F1, "F1", Action::Help), (KeyCode::F11, "F11", Action::Fullscreen)];

const UNLESS_TYPING: &[Binding] = &[
    (KeyCode::KeyL, "L", Action::Language),
    (KeyCode::Slash, "?", Action::Help),
    (KeyCode::KeyT, "T", Action::Projector),
];

const MENU: &[Binding] = &[
    (KeyCode::Digit1, "1", Action::Start(Rule::Shortest)),
    (KeyCode::Digit2, "2", Action::Start(Rule::Lever)),
    (KeyCode::Digit3, "3", Action::Start(Rule::Exact)),
    (KeyCode::Digit4, "4", Action::Example(0)),
    (KeyCode::Digit5, "5", Action::Example(1)),
    (KeyCode::Digit6, "6", Action::Example(2)),
    (KeyCode::Digit7, "7", Action::Example(3)),
    (KeyCode::Digit8, "8", Action::Example(4)),
    (KeyCode::Digit9, "9", Action::Example(5)),
    (KeyCode::Digit0, "0", Action::Example(6)),
    (KeyCode::Enter, "Enter", Action::Resume),
    (KeyCode::Escape, "Esc", Action::Resume),
    (KeyCode::KeyC, "C", Action::Lessons),
    (KeyCode::KeyB, "B", Action::Lessons),
    (KeyCode::KeyQ, "Q", Action::Quit),
];

const HELP: &[Binding] = &[(KeyCode::Escape, "Esc", Action::CloseHelp)];

const BOARD: &[Binding] = &[
    (KeyCode::Escape, "Esc", Action::Menu),
    (KeyCode::Equal, "+", Action::ZoomIn),
    (KeyCode::Minus, "−", Action::ZoomOut),
    (KeyCode::KeyF, "F", Action::WholeMaze),
];

const PLAY: &[Binding] = &[
    (KeyCode::ArrowLeft, "←", Action::Step(Direction::Left)),
    (KeyCode::ArrowUp, "↑", Action::Step(Direction::Up)),
    (KeyCode::ArrowDown, "↓", Action::Step(Direction::Down)),
    (KeyCode::ArrowRight, "→", Action::Step(Direction::Right)),
    (KeyCode::KeyA, "A", Action::Step(Direction::Left)),
    (KeyCode::KeyW, "W", Action::Step(Direction::Up)),
    (KeyCode::KeyS, "S", Action::Step(Direction::Down)),
    (KeyCode::KeyD, "D", Action::Step(Direction::Right)),
    (KeyCode::Space, "Space", Action::Solve),
    (KeyCode::KeyH, "H", Action::Hint),
    (KeyCode::KeyZ, "Z", Action::Undo),
    (KeyCode::Backspace, "Backspace", Action::Undo),
    (KeyCode::KeyY, "Y", Action::Redo),
    (KeyCode::KeyR, "R", Action::Restart),
    (KeyCode::KeyN, "N", Action::NewMaze),
    (KeyCode::BracketLeft, "[", Action::Smaller),
    (KeyCode::BracketRight, "]", Action::Larger),
    (KeyCode::KeyX, "X", Action::Claim),
    (KeyCode::KeyP, "P", Action::Race),
    (KeyCode::Digit1, "1", Action::Retry(0)),
    (KeyCode::Digit2, "2", Action::Retry(1)),
    (KeyCode::Digit3, "3", Action::Retry(2)),
    (KeyCode::Digit4, "4", Action::Retry(3)),
    (KeyCode::Tab, "Tab", Action::MoreDetours),
    (KeyCode::Enter, "Enter", Action::OpenBox),
    (KeyCode::KeyC, "C", Action::Classroom),
];

const LESSONS: &[Binding] = &[
    (KeyCode::Escape, "Esc", Action::Menu),
    (KeyCode::Digit1, "1", Action::Lesson(0)),
    (KeyCode::Digit2, "2", Action::Lesson(1)),
    (KeyCode::Digit3, "3", Action::Lesson(2)),
    (KeyCode::Digit4, "4", Action::Lesson(3)),
    (KeyCode::Digit5, "5", Action::Lesson(4)),
    (KeyCode::Digit6, "6", Action::Lesson(5)),
    (KeyCode::Digit7, "7", Action::Lesson(6)),
    (KeyCode::PageDown, "PgDn", Action::Lesson(0)),
];

const CLASSROOM: &[Binding] = &[
    (KeyCode::Space, "Space", Action::PlayOrPause),
    (KeyCode::ArrowLeft, "←", Action::Seek(Seek::StepBack)),
    (KeyCode::ArrowRight, "→", Action::Seek(Seek::Step)),
    (KeyCode::ArrowUp, "↑", Action::Seek(Seek::WaveBack)),
    (KeyCode::ArrowDown, "↓", Action::Seek(Seek::Wave)),
    (KeyCode::KeyW, "W", Action::Seek(Seek::EventBack)),
    (KeyCode::KeyE, "E", Action::Seek(Seek::Event)),
    (KeyCode::Home, "Home", Action::Seek(Seek::Start)),
    (KeyCode::End, "End", Action::Seek(Seek::End)),
    (KeyCode::KeyD, "D", Action::Seek(Seek::Difference)),
    (KeyCode::BracketLeft, "[", Action::Slower),
    (KeyCode::BracketRight, "]", Action::Faster),
    (KeyCode::Comma, ",", Action::ChangeK(-1)),
    (KeyCode::Period, ".", Action::ChangeK(1)),
    (KeyCode::KeyA, "A", Action::Choose(0)),
    (KeyCode::KeyV, "V", Action::Choose(1)),
    (KeyCode::KeyG, "G", Action::Chart),
    (KeyCode::KeyC, "C", Action::WalkIt),
    (KeyCode::KeyB, "B", Action::Lessons),
    (KeyCode::PageUp, "PgUp", Action::PreviousScene),
    (KeyCode::PageDown, "PgDn", Action::NextScene),
    (KeyCode::Enter, "Enter", Action::ShowAnswer),
    (KeyCode::KeyY, "Y", Action::Guess(true)),
    (KeyCode::KeyN, "N", Action::Guess(false)),
];

const CHOOSING: &[Binding] = &[
    (KeyCode::Digit1, "1", Action::UseAlgorithm(Algorithm::Bfs)),
    (KeyCode::Digit2, "2", Action::UseAlgorithm(Algorithm::Dfs)),
    (KeyCode::Digit3, "3", Action::UseAlgorithm(Algorithm::AStar)),
    (KeyCode::Digit4, "4", Action::UseAlgorithm(Algorithm::Greedy)),
    (KeyCode::Digit5, "5", Action::UseAlgorithm(Algorithm::Bidirectional)),
    (KeyCode::Digit6, "6", Action::UseAlgorithm(Algorithm::WallFollower)),
    (KeyCode::Digit7, "7", Action::UseAlgorithm(Algorithm::DeadEndFill)),
    (KeyCode::Digit8, "8", Action::UseAlgorithm(Algorithm::DfsRelax)),
    (KeyCode::Digit9, "9", Action::UseAlgorithm(Algorithm::Backtrack)),
    (KeyCode::KeyQ, "Q", Action::ToggleMistake(Mistake::Ties)),
    (KeyCode::KeyW, "W", Action::ToggleMistake(Mistake::LateMark)),
    (KeyCode::KeyE, "E", Action::ToggleMistake(Mistake::SharedVisited)),
    (KeyCode::KeyR, "R", Action::ToggleMistake(Mistake::SolidExit)),
    (KeyCode::KeyA, "A", Action::ToggleMistake(Mistake::EarlyExit)),
    (KeyCode::KeyS, "S", Action::ToggleMistake(Mistake::UncheckedLeg)),
    (KeyCode::KeyD, "D", Action::ToggleMistake(Mistake::CountMoves)),
    (KeyCode::KeyZ, "Z", Action::ToggleMistake(Mistake::NoParity)),
    (KeyCode::KeyX, "X", Action::ToggleMistake(Mistake::NoPruning)),
    (KeyCode::KeyC, "C", Action::ToggleMistake(Mistake::WrongOrder)),
    (KeyCode::KeyO, "O", Action::NextOrder),
    (KeyCode::Delete, "Delete", Action::RemoveSearch),
    (KeyCode::Backspace, "Backspace", Action::RemoveSearch),
    (KeyCode::Enter, "Enter", Action::Chosen),
    (KeyCode::Escape, "Esc", Action::Chosen),
];

const TYPING: &[Binding] = &[
    (KeyCode::KeyD, "d", Action::Type(Direction::Down)),
    (KeyCode::KeyL, "l", Action::Type(Direction::Left)),
    (KeyCode::KeyR, "r", Action::Type(Direction::Right)),
    (KeyCode::KeyU, "u", Action::Type(Direction::Up)),
    (KeyCode::ArrowDown, "↓", Action::Type(Direction::Down)),
    (KeyCode::ArrowLeft, "←", Action::Type(Direction::Left)),
    (KeyCode::ArrowRight, "→", Action::Type(Direction::Right)),
    (KeyCode::ArrowUp, "↑", Action::Type(Direction::Up)),
    (KeyCode::Backspace, "Backspace", Action::Erase),
    (KeyCode::Enter, "Enter", Action::Submit),
    (KeyCode::Escape, "Esc", Action::CloseBox),
];

fn bindings(mode: Mode) -> impl Iterator<Item = &'static Binding> {
    let tables: &[&[Binding]] = match mode {
        Mode::Help => &[ALWAYS, UNLESS_TYPING, HELP],
        Mode::Typing => &[ALWAYS, TYPING],
        Mode::Choosing => &[ALWAYS, UNLESS_TYPING, CHOOSING],
        Mode::On(Screen::Lessons) => &[ALWAYS, UNLESS_TYPING, LESSONS],
        Mode::On(Screen::Classroom) => &[ALWAYS, UNLESS_TYPING, BOARD, CLASSROOM],
        Mode::On(Screen::Menu) => &[ALWAYS, UNLESS_TYPING, MENU],
        Mode::On(Screen::Play) => &[ALWAYS, UNLESS_TYPING, BOARD, PLAY],
    };
    tables.iter().copied().flatten()
}

/// What `stroke` asks for in `mode`.
pub fn action(mode: Mode, stroke: Stroke) -> Option<Action> {
    let key = main_key(stroke.key);
    let bound = bindings(mode).find(|binding| binding.0 == key).map(|binding| binding.2);
    let action = match bound {
        Some(Action::Undo) if stroke.control && stroke.shift => Action::Redo,
        Some(action @ (Action::Undo | Action::Redo | Action::ZoomIn | Action::ZoomOut)) => action,
        _ if stroke.control => {
            let takes_walks = matches!(mode, Mode::Typing | Mode::On(Screen::Play));
            (key == KeyCode::KeyV && takes_walks).then_some(Action::Paste)?
        }
        None if mode == Mode::Typing => Action::Mistype,
        _ => bound?,
    };
    let repeats = matches!(
        action,
        Action::Undo
            | Action::Redo
            | Action::Erase
            | Action::Seek(_)
            | Action::ZoomIn
            | Action::ZoomOut
    );
    (repeats || !stroke.repeat).then_some(action)
}

/// What is printed on the first key that does `action` in `mode`.
pub fn cap(mode: Mode, action: Action) -> Option<&'static str> {
    let bound = bindings(mode).find(|binding| binding.2 == action).map(|binding| binding.1);
    bound.or((action == Action::Paste).then_some("Ctrl+V"))
}

/// The number pad does what the main keys do.
fn main_key(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Numpad0 => KeyCode::Digit0,
        KeyCode::Numpad1 => KeyCode::Digit1,
        KeyCode::Numpad2 => KeyCode::Digit2,
        KeyCode::Numpad3 => KeyCode::Digit3,
        KeyCode::Numpad4 => KeyCode::Digit4,
        KeyCode::Numpad5 => KeyCode::Digit5,
        KeyCode::Numpad6 => KeyCode::Digit6,
        KeyCode::Numpad7 => KeyCode::Digit7,
        KeyCode::Numpad8 => KeyCode::Digit8,
        KeyCode::Numpad9 => KeyCode::Digit9,
        KeyCode::NumpadAdd => KeyCode::Equal,
        KeyCode::NumpadSubtract => KeyCode::Minus,
        KeyCode::NumpadEnter => KeyCode::Enter,
        _ => key,
    }
}
