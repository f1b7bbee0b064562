//! The rim around a maze.

use bevy::prelude::*;

use super::sketch::corners_of;
use super::{InWorld, Layer, Sketch, View};
use crate::gui::base::{Phase, palette};

/// Its width in points, beside rulers and with none.
pub const RIM: f32 = 6.0;
const WIDE_RIM: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sketch_rims.in_set(Phase::Describe));
}

#[derive(Component)]
#[require(Sketch::new(Layer::Rim))]
pub struct Rim;

fn sketch_rims(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Rim>>,
    boards: Query<(&View, &InWorld), Changed<View>>,
) {
    for (mut shown, board) in &mut sketches {
        let Ok((view, InWorld(scenery))) = boards.get(board.parent()) else { continue };
        if !view.is_laid_out() {
            continue;
        }
        let (mut sketch, maze) = (Sketch::new(Layer::Rim), view.visible_pixels());
        let rim = palette::of(scenery.board().rim);
        if view.hides_rulers {
            let (width, drop) = (WIDE_RIM * view.point, Vec2::Y * 7.0 * view.point);
            let foot = Rect::from_corners(maze.max.with_x(maze.min.x), maze.max + drop);
            sketch.rounded(foot.inflate(width), width, palette::blend(rim, palette::INK, 0.65));
            outline(&mut sketch, maze, width, palette::of(scenery.board().wall));
            outline(&mut sketch, maze, 0.35 * width, rim);
        } else {
            outline(&mut sketch, maze, RIM * view.point, rim);
        }
        shown.set_if_neq(sketch);
    }
}

/// Four bars with round corners. One filled rectangle behind the tiles would take a software
/// renderer as long as the tiles do.
fn outline(sketch: &mut Sketch, rect: Rect, width: f32, colour: Color) {
    let corners = corners_of(rect);
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % 4];
        let outward = -(next - corner).normalize_or_zero().perp() * width;
        sketch.bar(Rect::from_corners(corner, next + outward), colour);
        sketch.disc(corner, width, colour);
    }
}
