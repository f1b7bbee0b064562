//! Walking a maze.

mod best_route;
mod command_box;
mod comparison;
mod confetti;
mod controls;
mod exact;
mod explorer;
mod fog;
mod goal;
mod hint;
mod holes;
mod judge;
mod marks;
mod move_effects;
mod moves;
mod next_maze;
mod page;
mod panel;
mod pointer;
mod rival;
mod run_to_junction;
mod slides;
mod stuck;
mod switch_screen;
mod tile_rules;
mod your_best;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::board::Board;
use crate::gui::session::{Game, Screen, add_screen};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::PLAY, controls::mode, controls::help);
    app.add_plugins((moves::plugin, run_to_junction::plugin, command_box::plugin, hint::plugin))
        .add_plugins((best_route::plugin, comparison::plugin, your_best::plugin, rival::plugin))
        .add_plugins((explorer::plugin, marks::plugin, fog::plugin, confetti::plugin, page::plugin))
        .add_plugins((next_maze::plugin, switch_screen::plugin, pointer::plugin))
        .add_plugins((holes::plugin, slides::plugin, stuck::plugin));
    Screen::PLAY.add_systems(app, Phase::React, set_board);
}

/// Keeps one board on screen, which shows the run's maze.
fn set_board(mut commands: Commands, game: Res<Game>, boards: Query<(Entity, &Board)>) {
    let maze = game.run().maze();
    if let Ok((old, board)) = boards.single() {
        if !game.is_changed() || board.maze == *maze {
            return;
        }
        commands.entity(old).despawn();
    }
    commands.spawn((
        Board { maze: maze.clone(), slot: 0 },
        DespawnOnExit(Screen::PLAY),
        children![
            explorer::Explorer::default(),
            explorer::Trail,
            best_route::Ghost,
            best_route::BestLine,
            hint::Arrow,
            run_to_junction::AutoRun::default(),
            rival::Rival::default(),
            confetti::Confetti,
            slides::Slides,
            marks::Numbers,
            marks::Badges,
        ],
    ));
}
