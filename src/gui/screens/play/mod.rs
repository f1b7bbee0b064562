//! Walking a maze.

mod annotations;
mod best_route;
mod caption;
mod command_box;
mod confetti;
mod controls;
mod curtain;
mod exact;
mod explorer;
mod fog;
mod forks;
mod goal;
mod hint;
mod holes;
mod judge;
mod move_effects;
mod moves;
mod next_maze;
mod page;
mod pause;
mod pointer;
mod result;
mod review;
mod rival;
mod run_to_junction;
mod slides;
mod stars;
mod stuck;
mod switch_screen;
mod tile_rules;
mod top_line;
mod your_best;

use bevy::prelude::*;

use crate::gui::base::Phase;
use crate::gui::board::{Board, InWorld, View};
use crate::gui::session::{Game, Screen, add_screen};
#[cfg(test)]
pub use controls::PlayAction;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::PLAY, controls::mode, controls::help);
    app.add_plugins((moves::plugin, run_to_junction::plugin, command_box::plugin, hint::plugin))
        .add_plugins((best_route::plugin, forks::plugin, your_best::plugin, rival::plugin))
        .add_plugins((
            explorer::plugin,
            annotations::plugin,
            fog::plugin,
            confetti::plugin,
            page::plugin,
        ))
        .add_plugins((next_maze::plugin, switch_screen::plugin, pointer::plugin, controls::plugin))
        .add_plugins((holes::plugin, slides::plugin, stuck::plugin, curtain::plugin))
        .add_plugins((pause::plugin, review::plugin, stars::plugin));
    Screen::PLAY.add_systems(app, Phase::React, set_board);
}

/// Keeps one board on screen, which shows the run's maze.
fn set_board(mut commands: Commands, game: Res<Game>, boards: Query<(Entity, &Board, &View)>) {
    let (maze, origin, old) = (game.run().maze(), game.run().origin(), boards.single().ok());
    if let Some((old, board, _)) = old {
        if !game.is_changed() || board.maze == *maze {
            return;
        }
        commands.entity(old).despawn();
    }
    commands.spawn((
        Board { maze: maze.clone(), slot: 0 },
        // Coordinates help with a test case, and only clutter a level.
        View::in_place_of(old.map(|(.., view)| view), origin.is_built_in()),
        InWorld(origin.scenery()),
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
            annotations::Numbers,
            annotations::Badges,
            curtain::Curtain::default(),
        ],
    ));
}
