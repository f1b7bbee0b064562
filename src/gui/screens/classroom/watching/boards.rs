//! A solution's own grid and frontier, painted on its boards.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use maze_escape::maze::Cell;

use super::super::SCREEN;
use super::super::boards::{BoardContent, Subject};
use super::super::state::Classroom;
use super::Watched;
use crate::gui::base::Phase;
use crate::gui::base::palette::{ALARM, PAPER};
use crate::gui::board::{BoardTile, Layer, Mark, Sketch, View};

pub fn plugin(app: &mut App) {
    app.add_observer(add_sketches);
    SCREEN.add_systems(app, Phase::Describe, (mark_tiles, annotate));
}

#[derive(Component, Clone, Copy)]
#[require(Sketch::new(Layer::Numbers))]
enum Annotation {
    Values,
    Fault,
}

fn add_sketches(added: On<Add, BoardContent>, mut commands: Commands) {
    commands.entity(added.entity).with_child(Annotation::Values).with_child(Annotation::Fault);
}

impl Watched {
    /// The cells that the solution has marked in a board's layer, each with its value if it has one.
    fn marks_on(&self, content: &BoardContent) -> HashMap<Cell, Option<i64>> {
        let marks = self.snapshot.marks.iter().filter(|mark| Some(mark.layer) == content.layer);
        marks.map(|mark| (mark.cell, mark.value)).collect()
    }
}

fn mark_tiles(
    mut tiles: Query<(&BoardTile, &mut Mark)>,
    boards: Query<(Entity, &BoardContent, Ref<View>)>,
    classroom: Res<Classroom>,
) {
    let Some(watched) = &classroom.watched else { return };
    for (board, content, view) in &boards {
        if content.subject != Subject::Solution || !(view.is_changed() || classroom.is_changed()) {
            continue;
        }
        let marks = watched.marks_on(content);
        let waiting: HashSet<_> = watched.snapshot.frontier.iter().map(|it| it.cell).collect();
        for (tile, mut mark) in tiles.iter_mut().filter(|(tile, _)| tile.board == board) {
            let is_marked = marks.contains_key(&tile.cell);
            // An entry of the frontier does not say which layer it is in.
            let is_in_layer = is_marked || watched.layers() == 1;
            mark.set_if_neq(if is_in_layer && watched.snapshot.current == Some(tile.cell) {
                Mark::Current
            } else if is_in_layer && waiting.contains(&tile.cell) {
                Mark::Frontier(0)
            } else if is_marked {
                Mark::Visited(0)
            } else {
                Mark::None
            });
        }
    }
}

fn annotate(
    mut sketches: Query<(&Annotation, &mut Sketch, &ChildOf)>,
    boards: Query<(&BoardContent, Ref<View>)>,
    classroom: Res<Classroom>,
) {
    for (annotation, mut sketch, board) in &mut sketches {
        let Ok((content, view)) = boards.get(board.parent()) else { continue };
        if !view.is_laid_out() || !(view.is_changed() || classroom.is_changed()) {
            continue;
        }
        sketch.set_if_neq(match (annotation, &classroom.watched) {
            (Annotation::Values, Some(watched)) if content.subject == Subject::Solution => {
                let marks = watched.marks_on(content);
                Sketch::of_numbers(&classroom.maze, &view, |cell| *marks.get(&cell)?)
            }
            (Annotation::Fault, Some(watched)) if let Some(fault) = watched.fault_so_far() => {
                outline(fault.cell, &view)
            }
            _ => Sketch::new(Layer::Numbers),
        });
    }
}

/// A red frame with a white edge, which shows on floor and on wall.
fn outline(cell: Cell, view: &View) -> Sketch {
    let mut sketch = Sketch::new(Layer::Props);
    let square = Rect::from_center_size(view.middle_of(cell), Vec2::splat(view.cell()));
    let width = (0.08 * view.cell()).clamp(3.0 * view.point, 7.0 * view.point);
    sketch.frame(square, 1.8 * width, PAPER);
    sketch.frame(square, width, ALARM);
    sketch
}
