//! Fog, which hides what the player has not seen until the run ends or the best route is shown.

use bevy::prelude::*;
use maze_escape::game::{Origin, RunStatus, SeenCells};

use super::best_route::RouteDisplay;
use crate::gui::base::{Phase, Settings};
use crate::gui::board::Mask;
use crate::gui::session::{Game, Screen};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Animate, cover_unseen);
}

fn cover_unseen(
    mut mask: Single<&mut Mask>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
    settings: Res<Settings>,
) {
    if game.is_changed() || display.is_changed() || mask.is_added() {
        let run = game.run();
        let has_fog =
            settings.chosen.fog || matches!(run.origin(), Origin::Level(level) if level.has_fog());
        let is_puzzling = run.status() == RunStatus::Walking && display.is_hidden();
        let fog = || Mask::Fog(SeenCells::along(run.maze(), run.states()));
        mask.set_if_neq(if has_fog && is_puzzling { fog() } else { Mask::None });
    }
}
