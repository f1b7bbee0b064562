//! The stars of a result, which land one by one once the explorer has arrived.

use bevy::prelude::*;
use maze_escape::art::Picture;

use super::explorer::Explorer;
use crate::gui::base::{Phase, Sound};
use crate::gui::session::{Game, Screen};
use crate::gui::ui::{Widget, row};

/// In points.
const SIDE: f32 = 62.0;
/// The share of the explorer's cheer that each star's fall takes.
const FALL: f32 = 0.24;

pub fn plugin(app: &mut App) {
    app.init_resource::<LandingStars>();
    Screen::PLAY.add_systems(app, Phase::Animate, land.after(super::explorer::walk));
}

#[derive(Resource, Default)]
pub struct LandingStars {
    pub won: usize,
    /// How many have landed, and how far the next has fallen.
    pub landed: f32,
}

fn land(
    mut stars: ResMut<LandingStars>,
    explorer: Single<&Explorer>,
    game: Res<Game>,
    mut sounds: MessageWriter<Sound>,
) {
    if game.is_changed() {
        stars.won = if game.run().is_won() { game.run().stars() } else { 0 };
    }
    let landed = (explorer.share_of_cheer() / FALL).min(stars.won as f32);
    if landed.floor() > stars.landed.floor() {
        sounds.write(Sound::Star);
    }
    stars.landed = landed;
}

impl LandingStars {
    pub fn widget(&self) -> Widget {
        let star = |before: f32| {
            let share = (self.landed - before).clamp(0.0, 1.0);
            let side = SIDE * (2.2 - 1.2 * share * share);
            let tint = Color::WHITE.with_alpha((2.0 * share).min(1.0));
            let won =
                Widget::tinted(Picture::Star { won: true }, tint, SIDE).width(side).height(side);
            let won = won.at((SIDE - side) / 2.0, SIDE - side);
            row(0.0, [Widget::picture(Picture::Star { won: false }, SIDE), won]).no_shrink()
        };
        row(0.0, [0.0, 1.0, 2.0].map(star)).no_shrink()
    }
}
