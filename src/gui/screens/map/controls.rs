//! Moving about the map, and playing a level from it.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::KeyCode::{Enter, Space};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::game::{Chapter, Origin};
use maze_escape::maze::Direction;

use super::cursor::MapCursor;
use crate::gui::input::{
    Action, ActionType, Actions, InputQueue, Mode, ModeKind, PadButton, arrow_keys,
};
use crate::gui::session::{Help, PlayMaze, PlayerProgress, with_title_key};
use crate::gui::ui::Focus;

/// Pixels of a touchpad's scrolling that move the map by one gallery.
const PIXELS_A_GALLERY: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    Move(Direction),
    Visit(Chapter),
    /// Plays the level under the cursor.
    Play,
}

impl ActionType for MapAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

pub fn mode() -> Mode {
    with_title_key(Mode::new(ModeKind::Prompt))
        .keys(arrow_keys(MapAction::Move))
        .keys([(Enter, MapAction::Play), (Space, MapAction::Play)])
        .pad_arrows(MapAction::Move)
        .pad([(PadButton::South, MapAction::Play)])
}

pub fn help() -> Help {
    Help::how_to_play()
        .keys("help-key-level", arrow_keys(MapAction::Move).map(|(_, action)| action))
        .keys("help-key-play-level", [MapAction::Play])
}

pub fn answer(
    actions: Res<Actions>,
    progress: Res<PlayerProgress>,
    mut cursor: ResMut<MapCursor>,
    mut commands: Commands,
) {
    for &action in actions.of::<MapAction>() {
        match action {
            MapAction::Move(direction) => cursor.step(direction),
            MapAction::Visit(chapter) => {
                let level = chapter.levels().min_by_key(|&level| progress.stars(level));
                level.into_iter().for_each(|level| cursor.go_to(level));
            }
            MapAction::Play => commands.trigger(PlayMaze(Origin::Level(cursor.level))),
        }
    }
}

/// The cursor goes to the level under the pointer. The view stays, so that the level can be clicked.
pub fn follow_pointer(
    focus: Res<Focus>,
    mut cursor: ResMut<MapCursor>,
    mut last: Local<Option<Action>>,
) {
    if focus.chosen != *last {
        last.clone_from(&focus.chosen);
        if let Some(&PlayMaze(Origin::Level(level))) = last.as_ref().and_then(Action::get) {
            cursor.level = level;
        }
    }
}

pub fn scroll_by_wheel(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut galleries: Local<f32>,
) {
    for event in events.read() {
        let WindowEvent::MouseWheel(wheel) = event else { continue };
        *galleries += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / PIXELS_A_GALLERY,
        };
        if galleries.abs() >= 1.0 {
            let is_up = std::mem::take(&mut *galleries) > 0.0;
            queue.push(MapAction::Move(if is_up { Direction::Up } else { Direction::Down }));
        }
    }
}
