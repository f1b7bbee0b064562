//! The keys of each screen.

use bevy::prelude::*;
use maze_escape::maze::{Direction, Rule};
use maze_escape::trace::{Algorithm, Mistake};

use crate::gui::Screen;
use crate::gui::action::{Action, Seek};
use crate::gui::designer::Edit;
use crate::gui::editor::{Command, Instrument};
use crate::gui::mode::Mode;
use crate::gui::open::Revision;
use crate::gui::share::Way;
use crate::gui::writing::Writing;

/// A key, what is printed on it, and what it does.
pub type Binding = (KeyCode, &'static str, Action);

const ALWAYS: &[Binding] = &[
    (KeyCode::F1, "F1", Action::Help),
    (KeyCode::F2, "F2", Action::Dismiss),
    (KeyCode::F11, "F11", Action::Fullscreen),
];

const UNLESS_TYPING: &[Binding] = &[
    (KeyCode::KeyL, "L", Action::Language),
    (KeyCode::Slash, "?", Action::Help),
    (KeyCode::KeyT, "T", Action::Projector),
];

const FOCUS: &[Binding] = &[
    (KeyCode::ArrowLeft, "←", Action::Focus(Direction::Left)),
    (KeyCode::ArrowUp, "↑", Action::Focus(Direction::Up)),
    (KeyCode::ArrowDown, "↓", Action::Focus(Direction::Down)),
    (KeyCode::ArrowRight, "→", Action::Focus(Direction::Right)),
    (KeyCode::Enter, "Enter", Action::Activate),
    (KeyCode::Space, "Space", Action::Activate),
];

const BACK: &[Binding] = &[(KeyCode::Escape, "Esc", Action::Open(Screen::Menu))];

const DESIGNER: &[Binding] = &[
    (KeyCode::KeyN, "N", Action::Edit(Edit::Shuffle)),
    (KeyCode::KeyP, "P", Action::PlayDesign),
    (KeyCode::KeyW, "W", Action::Watch),
    (KeyCode::Backspace, "Backspace", Action::Edit(Edit::EraseDigit)),
];

const OPEN: &[Binding] = &[
    (KeyCode::Escape, "Esc", Action::Resume),
    (KeyCode::KeyO, "O", Action::Browse),
    (KeyCode::KeyI, "I", Action::TypePath),
    (KeyCode::KeyP, "P", Action::PlayOpened),
    (KeyCode::KeyW, "W", Action::Revise(Revision::SwapWall)),
    (KeyCode::KeyS, "S", Action::Revise(Revision::AimStart)),
    (KeyCode::KeyE, "E", Action::Revise(Revision::AimExit)),
    (KeyCode::KeyX, "X", Action::ClickPointed),
    (KeyCode::PageUp, "PgUp", Action::Revise(Revision::Turn(-1))),
    (KeyCode::PageDown, "PgDn", Action::Revise(Revision::Turn(1))),
];

/// Wherever there is a maze to take elsewhere.
const TAKING: &[Binding] =
    &[(KeyCode::F3, "F3", Action::Share), (KeyCode::F4, "F4", Action::EditThis)];

const SHARING: &[Binding] =
    &[(KeyCode::Escape, "Esc", Action::ShareBy(Way::Close)), (KeyCode::F4, "F4", Action::EditThis)];

const fn tool(key: KeyCode, cap: &'static str, instrument: Instrument) -> Binding {
    (key, cap, Action::Editor(Command::Use(instrument)))
}

const EDITOR: &[Binding] = &[
    tool(KeyCode::Digit1, "1", Instrument::Pencil),
    tool(KeyCode::Digit2, "2", Instrument::Line),
    tool(KeyCode::Digit3, "3", Instrument::Rectangle),
    tool(KeyCode::Digit4, "4", Instrument::Fill),
    tool(KeyCode::Digit5, "5", Instrument::Eraser),
    tool(KeyCode::Digit6, "6", Instrument::Start),
    tool(KeyCode::Digit7, "7", Instrument::Exit),
    tool(KeyCode::Digit8, "8", Instrument::Lever),
    tool(KeyCode::Digit9, "9", Instrument::Key),
    tool(KeyCode::Digit0, "0", Instrument::Door),
    tool(KeyCode::KeyV, "V", Instrument::Pan),
    (KeyCode::ArrowLeft, "←", Action::Point(Direction::Left)),
    (KeyCode::ArrowUp, "↑", Action::Point(Direction::Up)),
    (KeyCode::ArrowDown, "↓", Action::Point(Direction::Down)),
    (KeyCode::ArrowRight, "→", Action::Point(Direction::Right)),
    (KeyCode::Space, "Space", Action::Editor(Command::Pen)),
    (KeyCode::Delete, "Del", Action::Editor(Command::Rub)),
    (KeyCode::KeyA, "A", Action::Editor(Command::NextColour)),
    (KeyCode::KeyB, "B", Action::Editor(Command::ShowRoute)),
    (KeyCode::KeyN, "N", Action::Editor(Command::Blank)),
    (KeyCode::KeyG, "G", Action::Editor(Command::Generate)),
    (KeyCode::KeyU, "U", Action::Editor(Command::NextRule)),
    (KeyCode::KeyE, "E", Action::Editor(Command::NoExit)),
    (KeyCode::KeyR, "R", Action::Editor(Command::AskSize)),
    (KeyCode::KeyK, "K", Action::Editor(Command::AskK)),
    (KeyCode::KeyI, "I", Action::Editor(Command::AskTitle)),
    (KeyCode::KeyS, "S", Action::Editor(Command::Save)),
    (KeyCode::Comma, ",", Action::ChangeK(-1)),
    (KeyCode::Period, ".", Action::ChangeK(1)),
    (KeyCode::KeyZ, "Z", Action::Undo),
    (KeyCode::KeyY, "Y", Action::Redo),
    (KeyCode::KeyP, "P", Action::WalkIt),
    (KeyCode::KeyC, "C", Action::SearchIt),
    (KeyCode::F3, "F3", Action::Share),
];

const WRITING: &[Binding] = &[
    (KeyCode::Backspace, "Backspace", Action::Write(Writing::Erase)),
    (KeyCode::Delete, "Del", Action::Write(Writing::Clear)),
    (KeyCode::Enter, "Enter", Action::Write(Writing::Finish)),
    (KeyCode::Escape, "Esc", Action::Write(Writing::Cancel)),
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
    (KeyCode::KeyM, "M", Action::Open(Screen::Levels)),
    (KeyCode::KeyD, "D", Action::Daily),
    (KeyCode::F4, "F4", Action::Open(Screen::Editor)),
    (KeyCode::KeyO, "O", Action::Open(Screen::Open)),
    (KeyCode::KeyE, "E", Action::Endless),
    (KeyCode::KeyN, "N", Action::Open(Screen::Designer)),
    (KeyCode::KeyS, "S", Action::Open(Screen::Settings)),
    (KeyCode::Escape, "Esc", Action::Resume),
    (KeyCode::KeyC, "C", Action::Open(Screen::Lessons)),
    (KeyCode::KeyB, "B", Action::Open(Screen::Lessons)),
    (KeyCode::KeyQ, "Q", Action::Quit),
];

const HELP: &[Binding] = &[(KeyCode::Escape, "Esc", Action::CloseHelp)];

const BOARD: &[Binding] = &[
    (KeyCode::Equal, "+", Action::ZoomIn),
    (KeyCode::Minus, "−", Action::ZoomOut),
    (KeyCode::KeyF, "F", Action::WholeMaze),
];

/// These work while playing, unless the player's keymap has given their keys away.
pub const SPARE: &[Binding] = &[
    (KeyCode::KeyA, "A", Action::Step(Direction::Left)),
    (KeyCode::KeyW, "W", Action::Step(Direction::Up)),
    (KeyCode::KeyS, "S", Action::Step(Direction::Down)),
    (KeyCode::KeyD, "D", Action::Step(Direction::Right)),
    (KeyCode::Backspace, "Backspace", Action::Undo),
];

/// The rest are in the keymap.
const PLAY: &[Binding] = &[
    (KeyCode::BracketLeft, "[", Action::Smaller),
    (KeyCode::BracketRight, "]", Action::Larger),
    (KeyCode::KeyB, "B", Action::YourBest),
    (KeyCode::KeyV, "V", Action::WatchRival),
    (KeyCode::KeyM, "M", Action::Open(Screen::Levels)),
    (KeyCode::Digit1, "1", Action::Retry(0)),
    (KeyCode::Digit2, "2", Action::Retry(1)),
    (KeyCode::Digit3, "3", Action::Retry(2)),
    (KeyCode::Digit4, "4", Action::Retry(3)),
    (KeyCode::Tab, "Tab", Action::MoreDetours),
    (KeyCode::Enter, "Enter", Action::OpenBox),
    (KeyCode::KeyC, "C", Action::Classroom),
];

const LESSONS: &[Binding] = &[
    (KeyCode::KeyN, "N", Action::Open(Screen::Designer)),
    (KeyCode::Digit1, "1", Action::Lesson(0)),
    (KeyCode::Digit2, "2", Action::Lesson(1)),
    (KeyCode::Digit3, "3", Action::Lesson(2)),
    (KeyCode::Digit4, "4", Action::Lesson(3)),
    (KeyCode::Digit5, "5", Action::Lesson(4)),
    (KeyCode::Digit6, "6", Action::Lesson(5)),
    (KeyCode::Digit7, "7", Action::Lesson(6)),
    (KeyCode::PageDown, "PgDn", Action::Lesson(0)),
];

const TIMELINE: &[Binding] = &[
    (KeyCode::Space, "Space", Action::PlayOrPause),
    (KeyCode::ArrowLeft, "←", Action::Seek(Seek::StepBack)),
    (KeyCode::ArrowRight, "→", Action::Seek(Seek::Step)),
    (KeyCode::ArrowUp, "↑", Action::Seek(Seek::WaveBack)),
    (KeyCode::ArrowDown, "↓", Action::Seek(Seek::Wave)),
    (KeyCode::KeyW, "W", Action::Seek(Seek::EventBack)),
    (KeyCode::KeyE, "E", Action::Seek(Seek::Event)),
    (KeyCode::Home, "Home", Action::Seek(Seek::Start)),
    (KeyCode::End, "End", Action::Seek(Seek::End)),
    (KeyCode::BracketLeft, "[", Action::Slower),
    (KeyCode::BracketRight, "]", Action::Faster),
    (KeyCode::KeyP, "P", Action::WalkIt),
    (KeyCode::KeyC, "C", Action::WalkIt),
    (KeyCode::KeyB, "B", Action::Open(Screen::Lessons)),
];

const MAKING: &[Binding] = &[
    (KeyCode::KeyA, "A", Action::NextGenerator),
    (KeyCode::KeyV, "V", Action::SearchIt),
    (KeyCode::KeyN, "N", Action::Open(Screen::Designer)),
];

const SEARCHES: &[Binding] = &[
    (KeyCode::KeyD, "D", Action::Seek(Seek::Difference)),
    (KeyCode::KeyX, "X", Action::ClickPointed),
    (KeyCode::Comma, ",", Action::ChangeK(-1)),
    (KeyCode::Period, ".", Action::ChangeK(1)),
    (KeyCode::KeyA, "A", Action::Choose(0)),
    (KeyCode::KeyV, "V", Action::Choose(1)),
    (KeyCode::KeyG, "G", Action::Chart),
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
    (KeyCode::Delete, "Del", Action::RemoveSearch),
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

pub fn of(mode: Mode) -> &'static [&'static [Binding]] {
    match mode {
        Mode::Help => &[ALWAYS, UNLESS_TYPING, HELP],
        Mode::Typing => &[ALWAYS, TYPING],
        Mode::Writing => &[ALWAYS, WRITING],
        Mode::On(Screen::Open) => &[ALWAYS, UNLESS_TYPING, OPEN, FOCUS, BOARD],
        Mode::Rebinding => &[&[(KeyCode::Escape, "Esc", Action::KeepKey)]],
        Mode::Choosing => &[ALWAYS, UNLESS_TYPING, CHOOSING],
        Mode::Making => &[ALWAYS, UNLESS_TYPING, BACK, BOARD, TAKING, TIMELINE, MAKING],
        Mode::Sharing => &[ALWAYS, UNLESS_TYPING, SHARING, FOCUS],
        Mode::On(Screen::Editor) => &[ALWAYS, UNLESS_TYPING, BACK, BOARD, EDITOR],
        Mode::On(Screen::Menu) => &[ALWAYS, UNLESS_TYPING, FOCUS, MENU],
        Mode::On(Screen::Levels | Screen::Settings) => &[ALWAYS, UNLESS_TYPING, BACK, FOCUS],
        Mode::On(Screen::Designer) => &[ALWAYS, UNLESS_TYPING, BACK, FOCUS, DESIGNER],
        Mode::On(Screen::Lessons) => &[ALWAYS, UNLESS_TYPING, BACK, FOCUS, LESSONS],
        Mode::On(Screen::Classroom) => {
            &[ALWAYS, UNLESS_TYPING, BACK, BOARD, TAKING, TIMELINE, SEARCHES]
        }
        Mode::On(Screen::Play) => &[ALWAYS, UNLESS_TYPING, BACK, BOARD, TAKING, PLAY],
    }
}

#[cfg(test)]
#[test]
fn the_general_keys_mean_one_thing_wherever_they_are_bound() {
    let screens = {
        use Screen::*;
        [Menu, Levels, Designer, Open, Editor, Settings, Play, Lessons, Classroom].map(Mode::On)
    };
    let modes =
        screens.into_iter().chain([Mode::Help, Mode::Choosing, Mode::Making, Mode::Sharing]);
    let bindings: Vec<_> = modes.flat_map(of).copied().flatten().collect();
    let general = {
        use KeyCode::*;
        [F1, F2, F3, F11, KeyL, KeyT, KeyF, KeyM, Slash, Equal, Minus, Comma, Period]
    };
    for key in general {
        let meanings: Vec<_> = bindings.iter().filter(|it| it.0 == key).map(|it| it.2).collect();
        assert!(meanings.iter().all(|meaning| *meaning == meanings[0]), "{key:?}: {meanings:?}");
    }
}
