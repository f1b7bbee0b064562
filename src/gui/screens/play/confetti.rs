//! Confetti at the finish: more of it for more stars.

use bevy::prelude::*;

use super::explorer::Explorer;
use crate::gui::base::{Phase, cell_position, palette};
use crate::gui::board::{Layer, Sketch, View};
use crate::gui::session::{Game, Screen};

const PIECES_TO_A_STAR: usize = 22;
/// In points, over the whole of the cheer.
const THROW: f32 = 230.0;
const FALL: f32 = 190.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, throw);
}

#[derive(Component)]
struct Confetti;

pub fn confetti() -> impl Bundle {
    (Confetti, Sketch::new(Layer::Badges))
}

fn throw(
    mut drawn: Single<&mut Sketch, With<Confetti>>,
    explorer: Single<&Explorer>,
    view: Single<&View>,
    game: Res<Game>,
) {
    let mut sketch = Sketch::new(Layer::Badges);
    if let Some(share) = explorer.cheer() {
        let source = view.pixel(cell_position(game.run().state().cell()));
        for piece in 0..PIECES_TO_A_STAR * game.run().stars() {
            // Multiples of an irrational number scatter evenly, with no need for dice.
            let scatter = |by: f32| (piece as f32 * by).fract();
            let heading = Vec2::from_angle(-0.2 - 2.75 * scatter(0.618));
            let thrown = heading * THROW * (0.35 + scatter(0.414)) * (1.0 - (1.0 - share).powi(3));
            let at = source + (thrown + Vec2::Y * FALL * share * share) * view.point;
            let half = Vec2::from_angle(piece as f32 + 12.0 * share) * 6.0 * view.point;
            let colour = palette::confetti(piece).with_alpha((4.0 - 4.0 * share).min(1.0));
            sketch.stroke(at - half, at + half, 7.0 * view.point, colour);
        }
    }
    drawn.set_if_neq(sketch);
}
