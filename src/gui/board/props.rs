//! What stands in a maze: the start, levers that swing, keys that vanish, doors and exits that open.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Collected, Colour, Maze, Tile};

use super::{Board, Cover, Figure, Held, Layer, Sketch, View, spot};
use crate::gui::art::{DOOR_LETTER, KEY_LETTER, LAST_FRAME, Picture};
use crate::gui::pace::Pace;
use crate::gui::{Phase, palette};

/// Exits, keys or doors past this many show only as coloured floor.
const MOST_OF_A_KIND: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_props, pose_props, letter_props).chain().in_set(Phase::Describe),
    );
}

#[derive(Component)]
struct Prop {
    cell: Cell,
    kind: Kind,
    /// From 0 to 1, or `None` until it is first shown.
    swung: Option<f32>,
}

#[derive(Clone, Copy)]
enum Kind {
    Start,
    Exit,
    Lever,
    Key(Colour),
    Door(Colour),
}

#[derive(Component)]
struct Letters;

fn spawn_props(
    boards: Query<(Entity, &Board), Changed<Board>>,
    old: Query<(Entity, &ChildOf), Or<(With<Prop>, With<Letters>)>>,
    mut commands: Commands,
) {
    for (board, Board { maze, .. }) in &boards {
        old.iter()
            .filter(|old| old.1.parent() == board)
            .for_each(|old| commands.entity(old.0).despawn());
        furnish(board, maze, &mut commands);
    }
}

fn furnish(board: Entity, maze: &Maze, commands: &mut Commands) {
    let some = |cells: &[Cell]| cells[..cells.len().min(MOST_OF_A_KIND)].to_vec();
    let things = [maze.levers(), maze.keys(), maze.doors()].map(some).concat();
    let things = things.into_iter().map(|cell| match maze.tile(cell) {
        Tile::Key(colour) => (cell, Kind::Key(colour)),
        Tile::Door(colour) => (cell, Kind::Door(colour)),
        _ => (cell, Kind::Lever),
    });
    let exits = some(maze.exits()).into_iter().map(|cell| (cell, Kind::Exit));
    for (cell, kind) in [(maze.start(), Kind::Start)].into_iter().chain(exits).chain(things) {
        let hidden = Figure::new(Picture::Start, Layer::Props, None);
        commands.spawn((Prop { cell, kind, swung: None }, hidden, ChildOf(board)));
    }
    commands.spawn((Letters, Sketch::new(Layer::Numbers), ChildOf(board)));
}

impl Prop {
    /// Whether it is pulled, taken or open.
    fn is_on(&self, maze: &Maze, held: Collected) -> bool {
        match self.kind {
            Kind::Start => false,
            Kind::Exit => maze.is_open(maze.state_at(maze.start(), held)),
            Kind::Lever => maze.item_at(self.cell).is_some_and(|lever| held.contains(lever)),
            Kind::Key(colour) | Kind::Door(colour) => maze.has_key(held, colour),
        }
    }

    fn figure(&self, swung: f32) -> Figure {
        let frame = (swung * f32::from(LAST_FRAME)).round() as u8;
        let standing = |picture| Figure::new(picture, Layer::Props, Some(spot(self.cell)));
        match self.kind {
            Kind::Start => Figure { layer: Layer::Start, ..standing(Picture::Start) },
            Kind::Exit => standing(Picture::Exit(frame)),
            Kind::Lever => standing(Picture::Lever(frame)),
            Kind::Door(colour) => standing(Picture::Door(colour, frame)),
            // A taken key leaves a faint shape, so that a route can still be read afterwards.
            Kind::Key(colour) => Figure {
                tint: Color::WHITE.with_alpha(1.0 - 0.7 * swung),
                ..standing(Picture::Key(colour))
            },
        }
    }
}

fn pose_props(
    mut props: Query<(&mut Prop, &mut Figure, &ChildOf)>,
    boards: Query<(&Board, &Held, &Cover)>,
    mut pace: ResMut<Pace>,
) {
    for (mut prop, mut figure, board) in &mut props {
        let Ok((Board { maze, .. }, &Held(held), cover)) = boards.get(board.parent()) else {
            continue;
        };
        let goal = f32::from(prop.is_on(maze, held));
        let most = pace.flourish() / if matches!(prop.kind, Kind::Lever) { 0.25 } else { 0.5 };
        let swung = prop.swung.map_or(goal, |swung| goal.clamp(swung - most, swung + most));
        if prop.swung.replace(swung) != Some(swung) {
            pace.stay_awake();
        }
        let posed = prop.figure(swung);
        figure.set_if_neq(Figure { at: posed.at.filter(|_| cover.shows(prop.cell)), ..posed });
    }
}

/// Keys and shut doors show their letters, since colours alone do not tell them apart.
fn letter_props(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Letters>>,
    props: Query<(&Prop, &Figure, &ChildOf)>,
    views: Query<&View>,
) {
    for (mut drawn, board) in &mut sketches {
        let Some(view) = views.get(board.parent()).ok().filter(|view| view.is_laid_out()) else {
            continue;
        };
        let mut sketch = Sketch::new(Layer::Numbers);
        let in_view = Rect::from_corners(Vec2::ZERO, view.area.size());
        for (prop, figure, _) in
            props.iter().filter(|prop| prop.2 == board && prop.0.swung == Some(0.0))
        {
            let (colour, offset) = match prop.kind {
                Kind::Key(colour) => (colour, KEY_LETTER),
                Kind::Door(colour) => (colour, DOOR_LETTER),
                _ => continue,
            };
            let side = figure.side(view);
            if let Some(at) = figure.at.map(|at| view.pixel(at)).filter(|&at| in_view.contains(at))
            {
                let letter = colour.letter().to_ascii_uppercase().to_string();
                sketch.label(
                    letter,
                    at + Vec2::from(offset) * side,
                    (0.28 * side).max(10.0 * view.point),
                    palette::INK,
                );
            }
        }
        drawn.set_if_neq(sketch);
    }
}
