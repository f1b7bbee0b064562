//! The editor's board, and the strokes made on it.

use bevy::prelude::*;
use maze_escape::edit::{Editor, Tool};
use maze_escape::maze::Cell;

use super::controls::EditorAction;
use super::drawing::{Drawing, DrawnMaze, LatestAnswer, Rebuilding};
use super::toolbox::{ToolButton, Toolbox};
use crate::gui::base::Phase;
use crate::gui::board::{Board, BoardAction, LineStyle, RouteLine, View, move_cell_cursor};
use crate::gui::input::Actions;
use crate::gui::session::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::EDITOR), |mut drawing: ResMut<Drawing>| {
        if drawing.is_drawing() {
            drawing.end();
        }
    });
    Screen::EDITOR.add_systems(app, Phase::Act, draw.after(move_cell_cursor));
    Screen::EDITOR.add_systems(app, Phase::Animate, set_board);
    Screen::EDITOR.add_systems(app, Phase::Describe, draw_route);
}

/// The board keeps its tiles from stroke to stroke, and is made anew only for another size.
fn set_board(
    mut boards: Query<(Entity, &mut Board, &mut View)>,
    drawn: Res<DrawnMaze>,
    toolbox: Res<Toolbox>,
    rebuilding: Query<(), With<Rebuilding>>,
    mut commands: Commands,
) {
    if let Ok((entity, mut board, view)) = boards.single_mut() {
        view.map_unchanged(|view| &mut view.is_canvas)
            .set_if_neq(toolbox.chosen != ToolButton::Pan);
        if board.maze.size() == drawn.maze.size() {
            if drawn.is_changed() {
                board.maze = drawn.maze.clone();
            }
            return;
        }
        commands.entity(entity).despawn();
    }
    if rebuilding.is_empty() {
        let line = RouteLine::new(LineStyle::Best, &[]);
        let board = Board { maze: drawn.maze.clone(), slot: 0 };
        commands.spawn((board, DespawnOnExit(Screen::EDITOR), children![line]));
    }
}

/// The pen key starts a stroke and a second press ends it. Placing a piece takes just one press.
fn draw(
    actions: Res<Actions>,
    mut drawing: ResMut<Drawing>,
    toolbox: Res<Toolbox>,
    view: Single<&View>,
    mut commands: Commands,
) {
    let is_eraser = toolbox.chosen == ToolButton::Eraser;
    // Choosing a paint does not change the drawing.
    drawing.bypass_change_detection().set_paint(toolbox.painted_piece());
    for &action in actions.of::<BoardAction>() {
        match (action, toolbox.tool(), view.hovered) {
            (BoardAction::PenDown(cell), Some(tool), _) => {
                begin_stroke(&mut drawing, tool, is_eraser, cell, &mut commands);
            }
            (BoardAction::EraserDown(cell), Some(tool), _) => {
                begin_stroke(&mut drawing, tool, true, cell, &mut commands);
            }
            _ if !drawing.is_drawing() => {}
            (BoardAction::Drag(cell), ..) | (BoardAction::Point(_), _, Some(cell)) => {
                drawing.draw_to(cell)
            }
            (BoardAction::PenUp, ..) => drawing.end(),
            _ => {}
        }
    }
    for &action in actions.of::<EditorAction>() {
        match (action, toolbox.tool(), view.hovered) {
            (EditorAction::Pen, ..) if drawing.is_drawing() => drawing.end(),
            (EditorAction::Pen, Some(tool), Some(cell)) => {
                let places = matches!(tool, Tool::Place(_)) && !has_movable(&drawing, cell);
                begin_stroke(&mut drawing, tool, is_eraser, cell, &mut commands);
                if places {
                    drawing.end();
                }
            }
            (EditorAction::Erase, _, Some(cell)) => {
                drawing.begin(Tool::Pencil, true, cell);
                drawing.end();
            }
            _ => {}
        }
    }
}

/// A fill may cover the whole drawing, so it is a task. A stroke that begins on a piece drags it.
fn begin_stroke(
    drawing: &mut Drawing,
    tool: Tool,
    erases: bool,
    cell: Cell,
    commands: &mut Commands,
) {
    if tool != Tool::Fill || has_movable(drawing, cell) {
        return drawing.begin(tool, erases, cell);
    }
    let paint = drawing.paint();
    commands.queue(drawing.change(move |canvas| {
        let mut editor = Editor::new(canvas.clone());
        editor.set_paint(paint);
        editor.begin(tool, erases, cell);
        editor.canvas().clone()
    }));
}

fn has_movable(drawing: &Drawing, cell: Cell) -> bool {
    drawing.canvas().piece(cell).is_some_and(|piece| piece.is_movable())
}

fn draw_route(
    mut line: Single<&mut RouteLine>,
    drawn: Res<DrawnMaze>,
    answer: Res<LatestAnswer>,
    toolbox: Res<Toolbox>,
) {
    if drawn.is_changed() || answer.is_changed() || toolbox.is_changed() || line.is_added() {
        let route = if toolbox.shows_route { answer.route(&drawn) } else { &[] };
        **line = RouteLine::whole(LineStyle::Best, route);
    }
}
