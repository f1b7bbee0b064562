//! A wall that the explorer or the ghost digs through: it cracks, opens, and caves in behind.

use bevy::prelude::*;
use maze_escape::art::{LAST_FRAME, Picture};
use maze_escape::maze::{Cell, State, Tile};

use super::best_route::RouteDisplay;
use super::explorer::Explorer;
use crate::gui::base::{FrameClock, Phase, Sound, cell_position};
use crate::gui::board::{Board, Figure, Layer};
use crate::gui::session::{Game, Screen};

const OPENING_SECONDS: f32 = 0.22;
const CAVING_SECONDS: f32 = 0.45;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, open_and_cave_in);
}

#[derive(Component)]
struct Hole {
    cell: Cell,
    /// From 0 for a whole wall to 1 for a hole that can be stood in.
    openness: f32,
    is_caving: bool,
}

fn open_and_cave_in(
    mut holes: Query<(Entity, &mut Hole, &mut Figure)>,
    (board, explorer): (Single<Entity, With<Board>>, Single<&Explorer>),
    (game, display): (Res<Game>, Res<RouteDisplay>),
    mut clock: ResMut<FrameClock>,
    mut commands: Commands,
) {
    let run = game.run();
    let walkers =
        [(run.states(), explorer.shown(run, &display))].into_iter().chain(display.ghost());
    let mut dug: Vec<_> = walkers.flat_map(|(states, along)| cells_under(states, along)).collect();
    dug.retain(|&cell| run.maze().digs() > 0 && run.maze().tile(cell) == Tile::Wall);
    dug.sort_unstable();
    dug.dedup();

    for (entity, mut hole, mut figure) in &mut holes {
        let is_caving = !dug.contains(&hole.cell);
        dug.retain(|&cell| cell != hole.cell);
        if is_caving && !hole.is_caving {
            commands.write_message(Sound::CaveIn);
        }
        let change =
            clock.effect_seconds() / if is_caving { -CAVING_SECONDS } else { OPENING_SECONDS };
        let openness = (hole.openness + change).clamp(0.0, 1.0);
        if openness != hole.openness {
            clock.request_redraw();
        }
        (hole.openness, hole.is_caving) = (openness, is_caving);
        figure.set_if_neq(hole.figure());
        if is_caving && openness == 0.0 {
            commands.entity(entity).despawn();
        }
    }
    for cell in dug {
        let hole = Hole { cell, openness: 0.0, is_caving: false };
        commands.spawn((hole.figure(), hole, ChildOf(*board)));
        clock.request_redraw();
    }
}

/// The cells that a walker is leaving and entering, `along` moves into `states`.
fn cells_under(states: &[State], along: f32) -> [Cell; 2] {
    [along.floor(), along.ceil()].map(|made| states[made as usize].cell())
}

impl Hole {
    fn figure(&self) -> Figure {
        let frame = (self.openness * f32::from(LAST_FRAME)).round() as u8;
        Figure::new(Picture::Hole(frame), Layer::Start, Some(cell_position(self.cell)))
    }
}
