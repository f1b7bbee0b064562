//! Pointing at a cell, and clicking it, with the keyboard.

use bevy::prelude::*;

use super::{Class, Teaching};
use crate::gui::action::{Action, Input, InputQueue};
use crate::gui::board::{View, spot};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Teaching::Act));
}

fn point(
    mut actions: MessageReader<Action>,
    class: Res<Class>,
    mut views: Query<&mut View>,
    mut queue: ResMut<InputQueue>,
) {
    for &action in actions.read() {
        let pointed = views.iter().find_map(|view| view.hovered);
        match action {
            Action::Point(way) => {
                let from = pointed.unwrap_or(class.maze.start());
                let cell = class.maze.size().neighbour(from, way).unwrap_or(from);
                for mut view in &mut views {
                    view.hovered = Some(cell);
                    view.follow(spot(cell));
                }
            }
            Action::ClickPointed => pointed
                .into_iter()
                .for_each(|cell| queue.push_front(Input::Action(Action::Click(cell)))),
            _ => {}
        }
    }
}
