//! Today's date, and copying the result of a daily puzzle.

use bevy::prelude::*;
use jiff::civil::Date;
use maze_escape::phrase;

use super::PlayerProgress;
use crate::gui::base::{Clipboard, Phase, Settings, Toast};
use crate::gui::input::{ActionType, Actions};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy_result.in_set(Phase::Act));
}

/// Puts this day's result on the clipboard, if the day has one.
#[derive(Debug, PartialEq)]
pub struct CopyResult(pub Date);

impl ActionType for CopyResult {}

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

fn copy_result(
    actions: Res<Actions>,
    (progress, settings): (Res<PlayerProgress>, Res<Settings>),
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    for &CopyResult(date) in actions.of() {
        let Some(result) = progress.daily(date) else { continue };
        let streak = if date == today() { progress.streak(date) } else { 0 };
        commands.trigger(match clipboard.copy(&result.to_share(date, streak, settings.language)) {
            Ok(()) => Toast::success(vec![phrase!("daily-copied")]),
            Err(cause) => Toast::failure(cause),
        });
    }
}
