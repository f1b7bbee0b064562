//! The daily puzzle: a calendar of the days so far, and the chosen day's puzzle and result.

mod calendar;
mod controls;
mod page;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::session::{MenuEntry, Screen, add_menu_entry, add_screen, today};

use controls::ChosenDay;
#[cfg(test)]
pub use controls::DailyAction;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::DAILY, controls::mode, controls::help);
    let entry = MenuEntry {
        screen: Screen::DAILY,
        keys: &[KeyCode::KeyD],
        picture: Picture::Calendar,
        name: "daily",
        about: |progress| phrase!("daily-streak", days = progress.streak(today())),
        is_on_title: true,
    };
    add_menu_entry(app, entry);
    // Coming back from a puzzle keeps its day chosen.
    app.insert_resource(ChosenDay(today()))
        .add_systems(OnExit(Screen::TITLE), |mut chosen: ResMut<ChosenDay>| chosen.0 = today());
    Screen::DAILY.add_systems(app, Phase::Act, controls::answer);
    Screen::DAILY.add_systems(app, Phase::Describe, page::describe_page);
}
