//! The screens. Each has a folder with its own actions, keys, help and page, and imports no other.

pub mod classroom;
pub mod editor;
pub mod lessons;
pub mod levels;
pub mod menu;
pub mod new_maze;
pub mod open;
pub mod play;
pub mod settings;

use bevy::prelude::*;

/// The menu shows the screens' cards in this order.
pub fn plugin(app: &mut App) {
    app.add_plugins(menu::plugin)
        .add_plugins(levels::plugin)
        .add_plugins(play::plugin)
        .add_plugins(new_maze::plugin)
        .add_plugins(editor::plugin)
        .add_plugins(lessons::plugin)
        .add_plugins(classroom::plugin)
        .add_plugins(open::plugin)
        .add_plugins(settings::plugin);
}
