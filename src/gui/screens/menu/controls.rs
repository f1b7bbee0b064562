//! The menu's actions and keys.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use jiff::civil::Date;
use maze_escape::game::{Design, EXAMPLES, Origin};
use maze_escape::maze::Rule;

use crate::gui::input::{ActionType, Actions, DIGITS, Mode, ModeKind};
use crate::gui::session::{GoTo, MenuCards, PlayMaze, PlayerProgress, Resume, Screen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    /// A fresh maze under this rule.
    Start(Rule),
    Example(usize),
    Daily,
    Endless,
    Quit,
}

impl ActionType for MenuAction {}

pub fn mode(cards: Res<MenuCards>) -> Mode {
    let rules = Rule::ALL.iter().map(|&rule| MenuAction::Start(rule));
    let examples = (0..EXAMPLES.len()).map(MenuAction::Example);
    Mode::new(ModeKind::Buttons)
        .keys(DIGITS.into_iter().zip(rules.chain(examples)))
        .keys([(KeyD, MenuAction::Daily), (KeyE, MenuAction::Endless), (KeyQ, MenuAction::Quit)])
        .keys([(KeyM, GoTo(Screen::LEVELS)), (KeyO, GoTo(Screen::OPEN))])
        .key(KeyS, GoTo(Screen::SETTINGS))
        .keys(cards.iter().flat_map(|card| card.keys.iter().map(|&key| (key, GoTo(card.screen)))))
        .key(Escape, Resume::Latest)
}

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn answer(actions: Res<Actions>, progress: Res<PlayerProgress>, mut commands: Commands) {
    for &action in actions.of::<MenuAction>() {
        let origin = match action {
            MenuAction::Start(rule) => Origin::fresh(Design::first(rule)),
            MenuAction::Example(index) => Origin::Example(index),
            MenuAction::Daily => Origin::Daily(today()),
            MenuAction::Endless => Origin::Endless(progress.next_stage()),
            MenuAction::Quit => {
                commands.write_message(AppExit::Success);
                continue;
            }
        };
        commands.trigger(PlayMaze(origin));
    }
}
