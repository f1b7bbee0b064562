//! The cell cursor, which points at a cell and clicks it from the keyboard.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Direction};

use super::{Board, BoardAction, Layer, Sketch, View};
use crate::gui::base::{Phase, cell_position, palette};
use crate::gui::input::{Actions, InputQueue, ModeStack};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_outline).add_systems(
        Update,
        (move_cell_cursor.in_set(Phase::Act), outline_pointed.in_set(Phase::Describe)),
    );
}

#[derive(Component)]
struct Pointed;

fn spawn_outline(added: On<Add, Board>, mut commands: Commands) {
    commands.spawn((Pointed, Sketch::new(Layer::Ghost), ChildOf(added.entity)));
}

pub fn move_cell_cursor(
    actions: Res<Actions>,
    mut boards: Query<(&Board, &mut View)>,
    mut queue: ResMut<InputQueue>,
) {
    for &action in actions.of::<BoardAction>() {
        let pointed = boards.iter().find_map(|(_, view)| view.hovered);
        match (action, pointed) {
            (BoardAction::Point(way), _) => {
                for (Board { maze, .. }, mut view) in &mut boards {
                    let from = pointed.filter(|&cell| maze.size().contains(cell));
                    let start = Some(maze.start()).filter(|&start| maze.size().contains(start));
                    let from = from.or(start).unwrap_or(Cell::new(0, 0));
                    let cell = maze.size().neighbour(from, way).unwrap_or(from);
                    view.hovered = Some(cell);
                    view.follow(cell_position(cell));
                }
            }
            (BoardAction::ClickPointed, Some(cell)) => queue.push_front(BoardAction::Click(cell)),
            _ => {}
        }
    }
}

fn outline_pointed(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Pointed>>,
    views: Query<&View>,
    modes: Res<ModeStack>,
) {
    let has_cursor = modes.screen.key_for(&BoardAction::Point(Direction::Up).into()).is_some();
    for (mut drawn, board) in &mut sketches {
        let mut sketch = Sketch::new(Layer::Ghost);
        let view = views.get(board.parent()).ok().filter(|_| has_cursor);
        if let Some((view, cell)) = view.and_then(|view| Some((view, view.hovered?))) {
            let place =
                Rect::from_center_size(view.pixel(cell_position(cell)), Vec2::splat(view.cell()));
            sketch.frame(place, 5.0 * view.point, palette::PAPER);
            sketch.frame(place, 2.0 * view.point, palette::INK);
        }
        drawn.set_if_neq(sketch);
    }
}
