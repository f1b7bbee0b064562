//! Choosing a day, and playing it or copying its result.

use bevy::prelude::KeyCode::{Enter, KeyC, PageDown, PageUp, Space};
use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;
use maze_escape::game::{Origin, daily};
use maze_escape::maze::Direction;

use crate::gui::input::{
    ActionType, Actions, InputQueue, Mode, ModeKind, PadButton, arrow_keys, ctrl,
};
use crate::gui::session::{CopyResult, Help, PlayMaze, today, with_title_key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    /// A day to the side, or a week up or down.
    Move(Direction),
    /// This many months on.
    Turn(i8),
    Choose(Date),
    Play,
    Copy,
}

impl ActionType for DailyAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

#[derive(Resource, Deref)]
pub struct ChosenDay(pub Date);

pub fn mode() -> Mode {
    use DailyAction::*;
    with_title_key(Mode::new(ModeKind::Prompt))
        .keys(arrow_keys(Move))
        .keys([(Enter, Play), (Space, Play), (PageUp, Turn(-1)), (PageDown, Turn(1))])
        .key(ctrl(KeyC), Copy)
        .pad_arrows(Move)
        .pad([(PadButton::South, Play), (PadButton::West, Copy)])
        .pad([(PadButton::LeftShoulder, Turn(-1)), (PadButton::RightShoulder, Turn(1))])
}

pub fn help() -> Help {
    Help::how_to_play()
        .keys("help-key-day", arrow_keys(DailyAction::Move).map(|(_, action)| action))
        .keys("help-key-month", [DailyAction::Turn(-1), DailyAction::Turn(1)])
        .keys("help-key-play-day", [DailyAction::Play])
        .keys("button-copy-result", [DailyAction::Copy])
}

/// The nearest day to `date` whose puzzle can be played.
pub fn nearest_open(date: Date) -> Date {
    date.max(daily::FIRST_DAY).min(today())
}

pub fn answer(actions: Res<Actions>, mut chosen: ResMut<ChosenDay>, mut queue: ResMut<InputQueue>) {
    for &action in actions.of::<DailyAction>() {
        let day = chosen.0;
        chosen.0 = nearest_open(match action {
            DailyAction::Move(direction) => {
                let (weeks, days) = direction.offset();
                day.saturating_add((7 * weeks as i64 + days as i64).days())
            }
            DailyAction::Turn(months) => day.saturating_add(i64::from(months).months()),
            DailyAction::Choose(date) => date,
            DailyAction::Play => return queue.push_front(PlayMaze(Origin::Daily(day))),
            DailyAction::Copy => return queue.push_front(CopyResult(day)),
        });
    }
}
