//! Fog, which hides what the player has not seen until the run ends or the best route is shown.

use bevy::prelude::*;
use maze_escape::game::{Origin, Outcome, Sight};

use super::show::Show;
use super::{Game, Playing};
use crate::gui::board::Cover;
use crate::gui::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, cover_unseen.in_set(Playing::Animate));
}

fn cover_unseen(
    mut cover: Single<&mut Cover>,
    game: Res<Game>,
    show: Res<Show>,
    settings: Res<Settings>,
) {
    if game.is_changed() || show.is_changed() || cover.is_added() {
        let run = game.run();
        let has_fog =
            settings.chosen.fog || matches!(run.origin(), Origin::Level(level) if level.has_fog());
        let is_hidden =
            has_fog && run.outcome() == Outcome::Walking && matches!(*show, Show::Hidden);
        cover.set_if_neq(if is_hidden {
            Cover::Fog(Sight::along(run.maze(), run.states()))
        } else {
            Cover::None
        });
    }
}
