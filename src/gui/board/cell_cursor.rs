//! The cell cursor, which points at a cell and clicks it from the keyboard.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Direction};

use super::{Board, BoardAction, Layer, Sketch, View};
use crate::gui::base::{Phase, cell_position, palette};
use crate::gui::input::{Actions, InputQueue, ModeStack};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_cell_cursor.in_set(Phase::Act));
    app.add_systems(Update, outline_pointed.in_set(Phase::Describe));
}

#[derive(Component)]
#[require(Sketch::new(Layer::Ghost))]
pub struct CursorOutline;

pub fn move_cell_cursor(
    actions: Res<Actions>,
    mut boards: Query<(&Board, &mut View)>,
    mut queue: ResMut<InputQueue>,
) {
    for &action in actions.of::<BoardAction>() {
        let pointed = boards.iter().find_map(|(_, view)| view.hovered);
        match (action, pointed) {
            (BoardAction::Point(direction), _) => {
                for (Board { maze, .. }, mut view) in &mut boards {
                    let is_inside = |cell: &Cell| maze.size().contains(*cell);
                    let from = pointed.into_iter().chain([maze.start()]).find(is_inside);
                    let from = from.unwrap_or(Cell::new(0, 0));
                    let cell = maze.size().neighbour(from, direction).unwrap_or(from);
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
    mut sketches: Query<(&mut Sketch, &ChildOf), With<CursorOutline>>,
    views: Query<&View>,
    modes: Res<ModeStack>,
) {
    let has_cursor = modes.screen.key_for(&BoardAction::Point(Direction::Up).into()).is_some();
    for (mut shown, board) in &mut sketches {
        let mut sketch = Sketch::new(Layer::Ghost);
        let Ok(view) = views.get(board.parent()) else { continue };
        if has_cursor && let Some(cell) = view.hovered {
            let place = Rect::from_center_size(view.middle_of(cell), Vec2::splat(view.cell()));
            sketch.frame(place, 5.0 * view.point, palette::PAPER);
            sketch.frame(place, 2.0 * view.point, palette::INK);
        }
        shown.set_if_neq(sketch);
    }
}
