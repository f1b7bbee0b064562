//! The slides of a flood over ice, as strokes. Without them the flood would seem to jump about.

use bevy::prelude::*;

use super::best_route::RouteDisplay;
use crate::gui::base::{Phase, palette};
use crate::gui::board::{Layer, Sketch, View};
use crate::gui::session::Screen;

/// In points. On smaller cells the strokes would hide the maze.
const SMALLEST_CELL: f32 = 8.0;

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Describe, draw_slides);
}

#[derive(Component)]
#[require(Sketch::new(Layer::Route))]
pub struct Slides;

fn draw_slides(
    mut shown: Single<&mut Sketch, With<Slides>>,
    view: Single<Ref<View>>,
    display: Res<RouteDisplay>,
) {
    if !view.is_changed() && !display.is_changed() {
        return;
    }
    let mut sketch = Sketch::new(Layer::Route);
    let has_room = view.is_laid_out() && view.cell_points() >= SMALLEST_CELL;
    if let Some((reveal, progress)) =
        display.floods().filter(|_| has_room && display.ghost().is_none())
    {
        let (slides, leg) = reveal.slides(progress);
        let (colour, width) = (palette::route(leg), (0.06 * view.cell()).max(2.0 * view.point));
        let in_view = Rect::from_corners(Vec2::ZERO, view.area.size());
        for slide in slides {
            let (from, to) = (view.middle_of(slide.from), view.middle_of(slide.to));
            if Rect::from_corners(from, to).inflate(1.0).intersect(in_view).is_empty() {
                continue;
            }
            // It stops short of the numbers at both ends, and keeps right of a slide the other way.
            let heading = (to - from).normalize();
            let (gap, lane) = (heading * 0.42 * view.cell(), heading.perp() * 0.3 * view.cell());
            sketch.stroke(from + lane + gap / 2.0, to + lane - gap, width, colour);
            sketch.arrowhead(to + lane - gap, heading, 3.5 * width, colour);
        }
    }
    shown.set_if_neq(sketch);
}
