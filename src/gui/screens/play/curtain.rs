//! The way a maze comes on screen: it is solid rock at first, which crumbles away from the explorer.

use bevy::prelude::*;

use crate::gui::base::{FrameClock, Phase, palette};
use crate::gui::board::{InWorld, Layer, Sketch, View};
use crate::gui::session::{Game, Screen};

const SECONDS: f32 = 0.5;
/// The share of that time in which one block shrinks to nothing.
const BLOCK_SHARE: f32 = 0.4;
/// In points. A block covers several cells where they are smaller.
const SMALLEST_BLOCK: f32 = 40.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, crumble);
}

#[derive(Component, Default)]
#[require(Sketch::new(Layer::Curtain))]
pub struct Curtain {
    /// From 0 for whole to 1 for gone.
    share: f32,
}

fn crumble(
    curtain: Single<(&mut Curtain, &mut Sketch)>,
    board: Single<(&View, &InWorld)>,
    game: Res<Game>,
    mut clock: ResMut<FrameClock>,
) {
    let ((mut curtain, mut shown), (view, InWorld(scenery))) = (curtain.into_inner(), *board);
    if curtain.share >= 1.0 || !view.is_laid_out() {
        return;
    }
    curtain.share += clock.effect_seconds() / SECONDS;
    clock.request_redraw();

    let (maze, source) = (view.visible_pixels(), view.middle_of(game.run().state().cell()));
    let blocks =
        (maze.size() / view.cell().max(SMALLEST_BLOCK * view.point)).round().max(Vec2::ONE);
    let block = maze.size() / blocks;
    let farthest = (source - maze.min).max(maze.max - source).length();
    let mut sketch = Sketch::new(Layer::Curtain);
    for row in 0..blocks.y as u32 {
        for col in 0..blocks.x as u32 {
            let middle = maze.min + (UVec2::new(col, row).as_vec2() + 0.5) * block;
            let begins = (1.0 - BLOCK_SHARE) * middle.distance(source) / farthest;
            let left = 1.0 - ((curtain.share - begins) / BLOCK_SHARE).clamp(0.0, 1.0);
            if left > 0.0 {
                let (stone, colours) =
                    (Rect::from_center_size(middle, block * left), scenery.board());
                let side = stone.size().min_element();
                let face =
                    Rect { max: stone.max - Vec2::Y * 0.2 * side, ..stone }.inflate(-0.04 * side);
                sketch.rounded(stone, 0.5 * (1.0 - left) * side + 0.5, palette::of(colours.rim));
                sketch.rounded(
                    face,
                    (0.12 + 0.22 * (1.0 - left)) * side,
                    palette::of(colours.wall),
                );
            }
        }
    }
    *shown = sketch;
}
