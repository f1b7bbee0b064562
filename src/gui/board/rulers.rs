//! The numbers of a maze's rows and columns.

use bevy::prelude::*;

use super::rim::RIM;
use super::{Layer, Sketch, View};
use crate::gui::base::{Phase, Settings};

/// In points.
const FONT_SIZE: f32 = 13.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sketch_rulers.in_set(Phase::Describe));
}

#[derive(Component)]
#[require(Sketch::new(Layer::Rulers))]
pub struct Rulers;

fn sketch_rulers(
    mut sketches: Query<(&mut Sketch, &ChildOf), With<Rulers>>,
    views: Query<Ref<View>>,
    settings: Res<Settings>,
) {
    for (mut sketch, board) in &mut sketches {
        let Ok(view) = views.get(board.parent()) else { continue };
        if view.is_laid_out() && !view.hides_rulers && (view.is_changed() || settings.is_changed())
        {
            sketch.set_if_neq(rulers(view.visible_pixels(), &view, &settings));
        }
    }
}

/// The numbers stand beside the rim, or along the area's edge when the rim is out of view.
fn rulers(maze: Rect, view: &View, settings: &Settings) -> Sketch {
    let mut sketch = Sketch::new(Layer::Rulers);
    let (cells, area, palette) = (view.visible(), view.area.size(), settings.palette());
    let font = FONT_SIZE.max(view.smallest_text);
    let (digit, width) = (0.62 * font, font + 9.0);
    let digits = (cells.max + 1).map(|last| last.ilog10() + 1).as_vec2();
    let ruler = Vec2::new(digits.y * digit + 6.0, width).max(Vec2::splat(width)) * view.point;
    let line = (maze.min - RIM * view.point - ruler / 2.0).max(ruler / 2.0);
    let (corner, end) = (line - ruler / 2.0, maze.max + RIM * view.point);
    let radius = if view.is_cropped() { 0.0 } else { RIM * view.point };
    for far in [end.with_y(corner.y + ruler.y), end.with_x(corner.x + ruler.x)] {
        let strip = Rect::from_corners(corner, far.min(area));
        sketch.rounded(strip, radius.max(0.5), palette.backdrop);
    }

    for (axis, room) in [(0, digits.x * digit + 6.0), (1, font + 3.0)] {
        let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
        let has_room = |&step: &u32| step as f32 * view.cell_points() >= room;
        let step = steps.into_iter().find(has_room).unwrap_or(5000);
        let first = u32::from(!view.counts_from_zero);
        for number in (cells.min[axis] + first..=cells.max[axis] + first).filter(|n| n % step == 0)
        {
            let mut at = line;
            at[axis] = view.pixel(Vec2::splat((number - first) as f32))[axis];
            if at[axis] > line[axis] + ruler[axis] / 2.0 {
                sketch.label(number.to_string(), at, font * view.point, palette.dim);
            }
        }
    }
    sketch
}
