//! The start, the levers that swing and the doors that open.

use bevy::prelude::*;
use maze_escape::maze::{Cell, Tile};

use super::{Board, Figure, Layer, Pulled, spot};
use crate::gui::Phase;
use crate::gui::art::{LAST_FRAME, Picture};
use crate::gui::pace::Pace;

const LEVER_SECONDS: f32 = 0.25;
const DOOR_SECONDS: f32 = 0.55;
/// Exits past this many show only as green floor.
const MOST_DOORS: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_props).add_systems(Update, swing_props.in_set(Phase::Describe));
}

/// A lever or a door.
#[derive(Component)]
struct Prop {
    cell: Cell,
    is_door: bool,
    /// From 0 to 1, or `None` until it is first shown.
    swung: Option<f32>,
}

fn spawn_props(added: On<Add, Board>, boards: Query<&Board>, mut commands: Commands) {
    let Ok(Board { maze, .. }) = boards.get(added.entity) else { return };
    let figure = |picture, layer, cell| {
        (Figure::new(picture, layer, Some(spot(cell))), ChildOf(added.entity))
    };
    commands.spawn(figure(Picture::Start, Layer::Start, maze.start()));

    let doors = maze.exits().iter().take(MOST_DOORS).map(|&cell| (cell, true));
    for (cell, is_door) in doors.chain(maze.levers().iter().map(|&cell| (cell, false))) {
        commands.spawn((
            figure(Picture::Lever(0), Layer::Props, cell),
            Prop { cell, is_door, swung: None },
        ));
    }
}

fn swing_props(
    mut props: Query<(&mut Prop, &mut Figure, &ChildOf)>,
    boards: Query<(&Board, &Pulled)>,
    mut pace: ResMut<Pace>,
) {
    for (mut prop, mut figure, board) in &mut props {
        let Ok((Board { maze, .. }, Pulled(pulled))) = boards.get(board.parent()) else { continue };
        let (is_on, seconds, picture): (_, _, fn(u8) -> Picture) = match maze.tile(prop.cell) {
            Tile::Lever(lever) if !prop.is_door => {
                (pulled.contains(lever), LEVER_SECONDS, Picture::Lever)
            }
            _ => (pulled.count() == maze.levers().len(), DOOR_SECONDS, Picture::Door),
        };
        let goal = f32::from(is_on);
        let most = pace.seconds() / seconds;
        let swung = prop.swung.map_or(goal, |swung| goal.clamp(swung - most, swung + most));
        if prop.swung.replace(swung) != Some(swung) {
            figure.picture = picture((swung * f32::from(LAST_FRAME)).round() as u8);
            pace.stay_awake();
        }
    }
}
