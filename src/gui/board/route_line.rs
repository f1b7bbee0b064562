//! A walk as a line over the board.
//!
//! A line keeps to the right of the way it goes, like traffic, so a walk that doubles back shows
//! twice. The trail and the best route have lanes of their own, so both show where they overlap.

use bevy::prelude::*;
use maze_escape::maze::State;

use super::{Layer, Sketch, View, spot};
use crate::gui::{Phase, palette};

/// Below this cell size in points there is no room for arrowheads, or for a dash to a cell.
const SMALLEST_DETAILED_CELL: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sketch_lines.after(Phase::Describe).before(Phase::Draw));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    /// Solid.
    Trail,
    /// Dashed.
    Best,
    /// Solid, and in the outer lane, to leave room for numbers.
    Path,
}

/// A child of a board.
#[derive(Component)]
#[require(Sketch::new(Layer::Trail))]
pub struct RouteLine {
    style: LineStyle,
    stretches: Vec<Stretch>,
    /// How many moves of it to show.
    pub shown: f32,
}

/// Moves in a straight line, within one leg.
#[derive(Clone, Copy)]
struct Stretch {
    from: Vec2,
    heading: Vec2,
    first_move: usize,
    moves: usize,
    leg: usize,
    /// The headings of the moves just before and just after, or zero at the walk's ends.
    before: Vec2,
    after: Vec2,
}

impl RouteLine {
    pub fn new(style: LineStyle, states: &[State]) -> Self {
        let heading = |index: usize| match states.get(index..index.saturating_add(2)) {
            Some([from, to]) => spot(to.cell()) - spot(from.cell()),
            _ => Vec2::ZERO,
        };
        let leg = |index: usize| states[index].collected().count();
        let mut stretches: Vec<Stretch> = Vec::new();
        let mut first_move = 0;
        while first_move + 1 < states.len() {
            let goes_on = |&index: &usize| {
                heading(index) == heading(first_move) && leg(index) == leg(first_move)
            };
            let moves = (first_move..).take_while(goes_on).count();
            let stretch = Stretch {
                from: spot(states[first_move].cell()),
                heading: heading(first_move),
                first_move,
                moves,
                leg: leg(first_move),
                before: heading(first_move.wrapping_sub(1)),
                after: heading(first_move + moves),
            };
            // An exact walk may pace to and fro millions of times, which need be drawn only once.
            if !stretches.iter().rev().take(2).any(|earlier| earlier.looks_like(&stretch)) {
                stretches.push(stretch);
            }
            first_move += moves;
        }
        Self { style, stretches, shown: 0.0 }
    }

    fn sketch(&self, view: &View) -> Sketch {
        let (layer, lane, colour): (_, _, fn(usize) -> Color) = match self.style {
            LineStyle::Trail => (Layer::Trail, 0.1, palette::trail),
            LineStyle::Best => (Layer::Route, 0.29, palette::route),
            LineStyle::Path => (Layer::Trail, 0.29, palette::trail),
        };
        let mut sketch = Sketch::new(layer);
        let width = (0.075 * view.cell()).clamp(3.0 * view.point, 6.0 * view.point);
        let in_view =
            Rect::from_corners(Vec2::ZERO, view.area.size()).inflate(view.cell().max(width));
        let mut skipped_from = None;

        for stretch in
            self.stretches.iter().take_while(|stretch| (stretch.first_move as f32) < self.shown)
        {
            let share = ((self.shown - stretch.first_move as f32) / stretch.moves as f32).min(1.0);
            let (start, end) = stretch.ends(lane);
            let (start, end) = (view.pixel(start), view.pixel(start.lerp(end, share)));
            let pen = Pen { width, colour: colour(stretch.leg), view };

            if view.cell() < width {
                // Turns finer than the line itself cannot be seen, so they are cut.
                let from = *skipped_from.get_or_insert(start);
                if from.distance(end) >= width {
                    skipped_from = Some(end);
                    if !Rect::from_corners(from, end).inflate(1.0).intersect(in_view).is_empty() {
                        pen.solid(&mut sketch, from, end);
                    }
                }
                continue;
            }
            let clip = |pixel: Vec2| pixel.clamp(in_view.min, in_view.max);
            if clip(start) == clip(end)
                || !in_view.contains(
                    clip(start) * stretch.heading.abs() + start * stretch.heading.perp().abs(),
                )
            {
                continue;
            }
            match self.style {
                LineStyle::Trail | LineStyle::Path => {
                    pen.solid(&mut sketch, clip(start), clip(end))
                }
                LineStyle::Best => pen.dashed(&mut sketch, clip(start), clip(end)),
            }
            if share == 1.0 && stretch.after == -stretch.heading {
                pen.solid(
                    &mut sketch,
                    end,
                    end - stretch.heading.perp() * 2.0 * lane * view.cell(),
                );
            }
            if view.cell_points() >= SMALLEST_DETAILED_CELL {
                // One on every third move, and on any step that is taken straight back.
                let is_marked = |&index: &usize| {
                    (stretch.first_move + index) % 3 == 1
                        || stretch.before == -stretch.heading && index == 0
                };
                for index in (0..(share * stretch.moves as f32).round() as usize).filter(is_marked)
                {
                    let along =
                        stretch.heading * (index as f32 + 0.5) + stretch.heading.perp() * lane;
                    let at = view.pixel(stretch.from + along);
                    if in_view.contains(at) {
                        sketch.arrowhead(at, stretch.heading, 2.9 * width, pen.colour);
                    }
                }
            }
        }
        sketch
    }
}

impl Stretch {
    /// Where it begins and ends in its lane. At a corner, that is where the two lanes cross.
    fn ends(&self, lane: f32) -> (Vec2, Vec2) {
        let offset = |other: Vec2| {
            let turn = if other.dot(self.heading) == 0.0 { other.perp() } else { Vec2::ZERO };
            (self.heading.perp() + turn) * lane
        };
        let to = self.from + self.heading * self.moves as f32;
        (self.from + offset(self.before), to + offset(self.after))
    }

    fn looks_like(&self, other: &Self) -> bool {
        let look = |it: &Self| (it.from, it.heading, it.moves, it.leg, it.before, it.after);
        look(self) == look(other)
    }
}

struct Pen<'a> {
    width: f32,
    colour: Color,
    view: &'a View,
}

impl Pen<'_> {
    /// The ends overshoot by half the width, which closes the corners.
    fn solid(&self, sketch: &mut Sketch, from: Vec2, to: Vec2) {
        let overshoot = (to - from).normalize_or_zero() * self.width / 2.0;
        sketch.stroke(from - overshoot, to + overshoot, self.width, self.colour);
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

/// The lengths of the pieces of a legend's sample of `style`, in points.
pub fn sample(style: LineStyle) -> &'static [f32] {
    match style {
        LineStyle::Trail | LineStyle::Path => &[27.0],
        LineStyle::Best => &[7.0, 7.0, 7.0],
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
