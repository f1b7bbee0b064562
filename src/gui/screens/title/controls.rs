//! The title's actions and keys.

use bevy::prelude::KeyCode::{Escape, KeyQ};
use bevy::prelude::*;

use crate::gui::input::{ActionType, Actions, Mode, ModeKind};
use crate::gui::session::{GoTo, MenuEntries, MenuEntry, problem_keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TitleAction {
    /// Opens or closes the sheet with the rest of the menu.
    More,
    Quit,
}

impl ActionType for TitleAction {}

/// Every entry's key works here, whether or not it is on the title itself.
pub fn mode(entries: Res<MenuEntries>) -> Mode {
    mode_with(&entries)
}

pub fn mode_with(entries: &[MenuEntry]) -> Mode {
    Mode::new(ModeKind::Buttons)
        .keys(entries.iter().flat_map(|it| it.keys.iter().map(|&key| (key, GoTo(it.screen)))))
        .keys(problem_keys())
        .keys([(Escape, TitleAction::More), (KeyQ, TitleAction::Quit)])
}

pub fn quit(actions: Res<Actions>, mut commands: Commands) {
    if actions.contains(&TitleAction::Quit.into()) {
        commands.write_message(AppExit::Success);
    }
}
