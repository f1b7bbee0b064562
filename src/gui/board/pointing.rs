//! Pointing at a cell, and clicking it, with the keyboard.

use bevy::prelude::*;
use maze_escape::maze::Cell;

use super::{Board, Layer, Sketch, View, spot};
use crate::gui::action::{Action, Input, InputQueue};
use crate::gui::{Phase, Screen, palette};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_outline)
        .add_systems(Update, (point.in_set(Phase::Act), outline_pointed.in_set(Phase::Describe)));
}

#[derive(Component)]
struct Pointed;

fn spawn_outline(added: On<Add, Board>, mut commands: Commands) {
    commands.spawn((Pointed, Sketch::new(Layer::Ghost), ChildOf(added.entity)));
}

pub fn point(
    mut actions: MessageReader<Action>,
    mut boards: Query<(&Board, &mut View)>,
    mut queue: ResMut<InputQueue>,
) {
    for &action in actions.read() {
        let pointed = boards.iter().find_map(|(_, view)| view.hovered);
        match (action, pointed) {
            (Action::Point(way), _) => {
                for (Board { maze, .. }, mut view) in &mut boards {
                    let from = pointed.filter(|&cell| maze.size().contains(cell));
                    let start = Some(maze.start()).filter(|&start| maze.size().contains(start));
                    let from = from.or(start).unwrap_or(Cell::new(0, 0));
                    let cell = maze.size().neighbour(from, way).unwrap_or(from);
                    view.hovered = Some(cell);
                    view.follow(spot(cell));
                }
            }
            (Action::ClickPointed, Some(cell)) => {
                queue.push_front(Input::Action(Action::Click(cell)))
            }
            _ => {}
        }
    }
}

fn outline_pointed(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Pointed>>,
    views: Query<&View>,
    screen: Res<State<Screen>>,
) {
    for (mut drawn, board) in &mut sketches {
        let mut sketch = Sketch::new(Layer::Ghost);
        let view = views.get(board.parent()).ok().filter(|_| screen.has_cells_to_point_at());
        if let Some((view, cell)) = view.and_then(|view| Some((view, view.hovered?))) {
            let place = Rect::from_center_size(view.pixel(spot(cell)), Vec2::splat(view.cell()));
            sketch.frame(place, 5.0 * view.point, palette::PAPER);
            sketch.frame(place, 2.0 * view.point, palette::INK);
        }
        drawn.set_if_neq(sketch);
    }
}
