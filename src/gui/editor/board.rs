//! The editor's board, and the strokes made on it.

use bevy::prelude::*;
use maze_escape::edit::Tool;

use super::{Command, Drawing, Drawn, Editing, Hand, Instrument};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::board::{Board, LineStyle, RouteLine, View};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Editing::Act).after(crate::gui::board::point))
        .add_systems(Update, draw_route.in_set(Editing::Describe))
        .add_systems(OnExit(Screen::Editor), |mut drawing: ResMut<Drawing>| drawing.end());
}

/// The board keeps its tiles from stroke to stroke, and is made anew only for another size.
pub(super) fn set_board(
    mut boards: Query<(Entity, &mut Board, &mut View)>,
    drawn: Res<Drawn>,
    hand: Res<Hand>,
    mut commands: Commands,
) {
    if let Ok((entity, mut board, view)) = boards.single_mut() {
        view.map_unchanged(|view| &mut view.is_canvas)
            .set_if_neq(hand.instrument != Instrument::Pan);
        if board.maze.size() == drawn.maze.size() {
            if drawn.is_changed() && board.maze != drawn.maze {
                board.maze = drawn.maze.clone();
            }
            return;
        }
        commands.entity(entity).despawn();
    }
    let line = RouteLine::new(LineStyle::Best, &[]);
    commands.spawn((
        Board { maze: drawn.maze.clone(), slot: 0 },
        DespawnOnExit(Screen::Editor),
        children![line],
    ));
}

/// The keyboard's pen stays down until it is pressed again, except where one press is all it takes.
fn draw(
    mut actions: MessageReader<Action>,
    mut drawing: ResMut<Drawing>,
    hand: Res<Hand>,
    view: Single<&View>,
) {
    for &action in actions.read() {
        let is_eraser = hand.instrument == Instrument::Eraser;
        match (action, hand.tool(), view.hovered) {
            (Action::PenDown { cell, erases }, Some(tool), _) => {
                drawing.begin(tool, erases || is_eraser, cell)
            }
            (Action::Lead(cell), ..) | (Action::Point(_), _, Some(cell))
                if drawing.is_drawing() =>
            {
                drawing.draw_to(cell)
            }
            (Action::PenUp | Action::Editor(Command::Pen), ..) if drawing.is_drawing() => {
                drawing.end()
            }
            (Action::Editor(Command::Pen), Some(tool), Some(cell)) => {
                let picks_up = drawing.sheet().piece(cell).is_some_and(|piece| piece.is_thing());
                drawing.begin(tool, is_eraser, cell);
                if matches!(tool, Tool::Fill | Tool::Place(_)) && !picks_up {
                    drawing.end();
                }
            }
            (Action::Editor(Command::Rub), _, Some(cell)) => {
                drawing.begin(Tool::Pencil, true, cell);
                drawing.end();
            }
            _ => {}
        }
    }
}

fn draw_route(mut line: Single<&mut RouteLine>, drawn: Res<Drawn>, hand: Res<Hand>) {
    if drawn.is_changed() || hand.is_changed() || line.is_added() {
        **line =
            RouteLine::new(LineStyle::Best, if hand.shows_route { drawn.route() } else { &[] });
        line.shown = f32::MAX;
    }
}
