//! A walk as a line over the board.
//!
//! A line keeps to the right of the way it goes, like traffic, so a walk that doubles back shows
//! twice. The trail covers the best route, so the two show as one line where they agree.

use bevy::prelude::*;
use maze_escape::maze::State;

use super::route_dots::Dots;
use super::segments::{Segment, Segments};
use super::{Layer, Sketch, View};
use crate::gui::base::{Phase, palette};

/// Cell sizes in points below which there is no room for arrowheads, and then none for lanes.
const SMALLEST_DETAILED_CELL: f32 = 14.0;
const SMALLEST_LANED_CELL: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sketch_lines.after(Phase::Describe).before(Phase::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// The player's walk: solid.
    Trail,
    /// The same, faded, while one part of it is looked at.
    FaintTrail,
    /// A best route beside the player's walk: dashed.
    Better,
    /// A search's answer: dashed, with a colour for each leg, in an outer lane that leaves room for numbers.
    Best,
    /// The same, but solid.
    Path,
}

/// Spawn it as a child of a board.
#[derive(Component)]
#[require(Sketch::new(Layer::Trail))]
pub struct RouteLine {
    style: LineStyle,
    segments: Segments,
    /// How many moves of it to draw.
    pub shown: f32,
}

impl RouteLine {
    pub fn new(style: LineStyle, states: &[State]) -> Self {
        Self { style, segments: Segments::of(states), shown: 0.0 }
    }

    /// A line that is drawn from end to end.
    pub fn whole(style: LineStyle, states: &[State]) -> Self {
        Self { shown: f32::MAX, ..Self::new(style, states) }
    }

    pub fn style(&self) -> LineStyle {
        self.style
    }

    fn sketch(&self, view: &View) -> Sketch {
        let (layer, lane, colour): (_, _, fn(usize) -> Color) = match self.style {
            LineStyle::Trail => (Layer::Trail, 0.1, |_| palette::trail(0)),
            LineStyle::FaintTrail => (Layer::FaintTrail, 0.1, |_| palette::faint_trail()),
            LineStyle::Better => (Layer::Route, 0.1, |_| palette::route(0)),
            LineStyle::Best => (Layer::Route, 0.29, palette::route),
            LineStyle::Path => (Layer::Trail, 0.29, palette::trail),
        };
        let mut sketch = Sketch::new(layer);
        let width =
            (0.075 * view.cell()).clamp(3.0 * view.point, 7.0 * view.point).round().max(1.0);
        let mut segments = self.segments.near(view.visible(), self.shown).peekable();

        if view.cell_points() >= SMALLEST_LANED_CELL {
            for segment in segments {
                let pen = Pen { width, lane, colour: colour(segment.leg()), view };
                pen.draw(&mut sketch, segment, segment.share_of(self.shown), self.style);
            }
        } else if segments.peek().is_some() {
            let mut dots = Dots::new(view, width);
            for segment in segments {
                segment.cells(self.shown, dots.side()).for_each(|it| dots.mark(it, segment.leg()));
            }
            dots.draw(&mut sketch, view, colour);
        }
        sketch
    }
}

struct Pen<'a> {
    width: f32,
    /// How far to the right of the cells' middles it draws, in cells.
    lane: f32,
    colour: Color,
    view: &'a View,
}

impl Pen<'_> {
    /// Draws the first `share` of `segment`.
    fn draw(&self, sketch: &mut Sketch, segment: &Segment, share: f32, style: LineStyle) {
        let (view, heading) = (self.view, segment.heading());
        let in_view = Rect::from_corners(Vec2::ZERO, view.area.size()).inflate(view.cell());
        let (start, end) = segment.ends(self.lane);
        let (start, end) = (view.pixel(start), view.pixel(start.lerp(end, share)));
        if Rect::from_corners(start, end).inflate(1.0).intersect(in_view).is_empty() {
            return;
        }
        let [from, to] = [start, end].map(|pixel| pixel.clamp(in_view.min, in_view.max));
        if view.is_projected() {
            // A pale edge sets the line apart from the darker visited cells.
            sketch.bar(Rect::from_corners(from, to).inflate(0.9 * self.width), palette::PAPER);
        }
        match style {
            LineStyle::Trail | LineStyle::FaintTrail | LineStyle::Path => {
                self.solid(sketch, from, to)
            }
            LineStyle::Better | LineStyle::Best => self.dashed(sketch, from, to),
        }
        if share == 1.0 && segment.turns_back() {
            self.solid(sketch, end, end - heading.perp() * 2.0 * self.lane * view.cell());
        }
        if view.cell_points() >= SMALLEST_DETAILED_CELL {
            let arrows =
                segment.arrows(share).map(|at| view.pixel(at + heading.perp() * self.lane));
            for at in arrows.filter(|&at| in_view.contains(at)) {
                sketch.arrowhead(at, heading, 2.9 * self.width, self.colour);
            }
        }
    }

    /// The ends overshoot by half the width, which closes the corners.
    fn solid(&self, sketch: &mut Sketch, from: Vec2, to: Vec2) {
        sketch.bar(Rect::from_corners(from, to).inflate(self.width / 2.0), self.colour);
    }

    /// Dashes are fixed to the maze, so that they hold still while the line grows.
    fn dashed(&self, sketch: &mut Sketch, from: Vec2, to: Vec2) {
        let period = (self.view.cell() / 3.0).clamp(4.0 * self.width, 5.0 * self.width);
        let (heading, length) = ((to - from).normalize_or_zero(), from.distance(to));
        let mut along = -(from - self.view.pixel(Vec2::ZERO)).dot(heading).rem_euclid(period);
        while along < length {
            let (start, end) = (along.max(0.0), (along + period * 0.45).min(length));
            if start < end {
                self.solid(sketch, from + heading * start, from + heading * end);
            }
            along += period;
        }
    }
}

fn sketch_lines(
    mut lines: Query<(Ref<RouteLine>, &mut Sketch, &ChildOf)>,
    views: Query<Ref<View>>,
) {
    for (line, mut sketch, board) in &mut lines {
        let Ok(view) = views.get(board.parent()) else { continue };
        if view.is_laid_out() && (line.is_changed() || view.is_changed()) {
            sketch.set_if_neq(line.sketch(&view));
        }
    }
}
