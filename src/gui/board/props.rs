//! What stands in a maze: the start, levers that swing, keys that vanish, doors and exits that open.

use bevy::prelude::*;
use maze_escape::art::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Picture};
use maze_escape::maze::{Cell, Collected, Colour, Maze, Tile};

use super::{Board, CollectedItems, Figure, Layer, Mask, Sketch, View};
use crate::gui::base::{FrameClock, Phase, cell_position, palette};

/// Exits, keys or doors past this many show only as coloured floor.
const MAX_OF_A_KIND: usize = 500;

pub fn plugin(app: &mut App) {
    let systems = (spawn_props, pose_props, letter_props).chain();
    app.add_systems(Update, systems.in_set(Phase::Describe));
}

#[derive(Component)]
struct Prop {
    cell: Cell,
    kind: PropKind,
    /// How far it is pulled, taken or open, from 0 to 1. `None` until it is first shown.
    openness: Option<f32>,
}

#[derive(Clone, Copy)]
enum PropKind {
    Start,
    Exit,
    Lever,
    Key(Colour),
    Door(Colour),
}

#[derive(Component)]
#[require(Sketch::new(Layer::Numbers))]
pub struct Letters;

fn spawn_props(
    boards: Query<(Entity, &Board), Changed<Board>>,
    old: Query<(Entity, &ChildOf), With<Prop>>,
    mut commands: Commands,
) {
    for (board, Board { maze, .. }) in &boards {
        for (prop, _) in old.iter().filter(|(_, owner)| owner.parent() == board) {
            commands.entity(prop).despawn();
        }
        spawn_props_of(board, maze, &mut commands);
    }
}

fn spawn_props_of(board: Entity, maze: &Maze, commands: &mut Commands) {
    let some = |cells: &[Cell]| cells[..cells.len().min(MAX_OF_A_KIND)].to_vec();
    let things = [maze.levers(), maze.keys(), maze.doors()].map(some).concat();
    let things = things.into_iter().map(|cell| match maze.tile(cell) {
        Tile::Key(colour) => (cell, PropKind::Key(colour)),
        Tile::Door(colour) => (cell, PropKind::Door(colour)),
        _ => (cell, PropKind::Lever),
    });
    let exits = some(maze.exits()).into_iter().map(|cell| (cell, PropKind::Exit));
    for (cell, kind) in [(maze.start(), PropKind::Start)].into_iter().chain(exits).chain(things) {
        let hidden = Figure::new(Picture::Start, Layer::Props, None);
        commands.spawn((Prop { cell, kind, openness: None }, hidden, ChildOf(board)));
    }
}

impl Prop {
    /// Whether it is pulled, taken or open.
    fn is_on(&self, maze: &Maze, held: Collected) -> bool {
        match self.kind {
            PropKind::Start => false,
            PropKind::Exit => maze.is_open(maze.state_at(maze.start(), held)),
            PropKind::Lever => maze.item_at(self.cell).is_some_and(|lever| held.contains(lever)),
            PropKind::Key(colour) | PropKind::Door(colour) => maze.has_key(held, colour),
        }
    }

    fn figure(&self, openness: f32) -> Figure {
        let frame = (openness * f32::from(LAST_FRAME)).round() as u8;
        let standing = |picture| Figure::new(picture, Layer::Props, Some(cell_position(self.cell)));
        match self.kind {
            PropKind::Start => Figure { layer: Layer::Start, ..standing(Picture::Start) },
            PropKind::Exit => standing(Picture::Exit(frame)),
            PropKind::Lever => standing(Picture::Lever(frame)),
            PropKind::Door(colour) => standing(Picture::Door(colour, frame)),
            // A taken key leaves a faint shape, so that a route can still be read afterwards.
            PropKind::Key(colour) => Figure {
                tint: Color::WHITE.with_alpha(1.0 - 0.7 * openness),
                ..standing(Picture::Key(colour))
            },
        }
    }
}

fn pose_props(
    mut props: Query<(&mut Prop, &mut Figure, &ChildOf)>,
    boards: Query<(&Board, &CollectedItems, &Mask)>,
    mut clock: ResMut<FrameClock>,
) {
    for (mut prop, mut figure, board) in &mut props {
        let Ok((board, held, mask)) = boards.get(board.parent()) else { continue };
        let goal = f32::from(prop.is_on(&board.maze, held.0));
        let duration = if matches!(prop.kind, PropKind::Lever) { 0.25 } else { 0.5 };
        let step = clock.effect_seconds() / duration;
        let openness = prop.openness.map_or(goal, |old| goal.clamp(old - step, old + step));
        if prop.openness.replace(openness) != Some(openness) {
            clock.request_redraw();
        }
        let posed = prop.figure(openness);
        figure.set_if_neq(Figure { at: posed.at.filter(|_| mask.shows(prop.cell)), ..posed });
    }
}

/// Keys and shut doors show their letters, since colours alone do not tell them apart.
fn letter_props(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Letters>>,
    props: Query<(&Prop, &Figure, &ChildOf)>,
    views: Query<&View>,
) {
    for (mut shown, board) in &mut sketches {
        let Ok(view) = views.get(board.parent()) else { continue };
        let mut sketch = Sketch::new(Layer::Numbers);
        let in_view = Rect::from_corners(Vec2::ZERO, view.area.size());
        let shut = props.iter().filter(|(prop, _, on)| *on == board && prop.openness == Some(0.0));
        for (prop, figure, _) in shut {
            let (colour, offset) = match prop.kind {
                PropKind::Key(colour) => (colour, KEY_LETTER),
                PropKind::Door(colour) => (colour, DOOR_LETTER),
                _ => continue,
            };
            let Some(at) = figure.at.map(|at| view.pixel(at)) else { continue };
            if view.is_laid_out() && in_view.contains(at) {
                let side = figure.side(view);
                let letter = colour.letter().to_ascii_uppercase().to_string();
                let size = (0.28 * side).max(view.smallest_text.max(10.0) * view.point);
                sketch.label(letter, at + Vec2::from(offset) * side, size, palette::INK);
            }
        }
        shown.set_if_neq(sketch);
    }
}
