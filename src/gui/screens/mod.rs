//! The screens. Each has a folder with its own actions, keys, help and page, and imports no other.

pub mod classroom;
pub mod daily;
pub mod editor;
pub mod endless;
pub mod lessons;
pub mod map;
pub mod marks;
pub mod my_lesson;
pub mod new_maze;
pub mod open;
pub mod play;
pub mod problems;
pub mod settings;
pub mod solution;
pub mod title;

use bevy::prelude::*;

/// The title lists the screens in this order.
pub fn plugin(app: &mut App) {
    app.add_plugins(title::plugin)
        .add_plugins(play::plugin)
        .add_plugins(map::plugin)
        .add_plugins(daily::plugin)
        .add_plugins(endless::plugin)
        .add_plugins(problems::plugin)
        .add_plugins(lessons::plugin)
        .add_plugins(classroom::plugin)
        .add_plugins(my_lesson::plugin)
        .add_plugins(new_maze::plugin)
        .add_plugins(editor::plugin)
        .add_plugins(open::plugin)
        .add_plugins(solution::plugin)
        .add_plugins(marks::plugin)
        .add_plugins(settings::plugin);
}
