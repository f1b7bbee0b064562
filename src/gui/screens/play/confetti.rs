//! Confetti at the finish: more of it for more stars.

use bevy::prelude::*;

use super::explorer::Explorer;
use crate::gui::base::{Phase, palette};
use crate::gui::board::{Layer, Sketch, View};
use crate::gui::session::{Game, Screen};

const PIECES_TO_A_STAR: usize = 22;
/// How far a piece is thrown, and how far it falls, in points.
const THROW: f32 = 230.0;
const FALL: f32 = 190.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, throw);
}

#[derive(Component)]
#[require(Sketch::new(Layer::Badges))]
pub struct Confetti;

fn throw(
    mut shown: Single<&mut Sketch, With<Confetti>>,
    explorer: Single<&Explorer>,
    view: Single<&View>,
    game: Res<Game>,
) {
    let mut sketch = Sketch::new(Layer::Badges);
    let share = explorer.share_of_cheer();
    if share > 0.0 && share < 1.0 {
        let source = view.middle_of(game.run().state().cell());
        for piece in 0..PIECES_TO_A_STAR * game.run().stars() {
            // Multiples of an irrational number scatter evenly, so no random numbers are needed.
            let scatter = |by: f32| (piece as f32 * by).fract();
            let heading = Vec2::from_angle(-0.2 - 2.75 * scatter(0.618));
            let thrown = heading * THROW * (0.35 + scatter(0.414)) * (1.0 - (1.0 - share).powi(3));
            let at = source + (thrown + Vec2::Y * FALL * share * share) * view.point;
            let half = Vec2::from_angle(piece as f32 + 12.0 * share) * 6.0 * view.point;
            let colour = palette::confetti(piece).with_alpha((4.0 - 4.0 * share).min(1.0));
            sketch.stroke(at - half, at + half, 7.0 * view.point, colour);
        }
    }
    shown.set_if_neq(sketch);
}
