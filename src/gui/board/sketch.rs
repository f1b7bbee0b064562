//! Shapes and labels over a board, in pixels of its area.

use std::f32::consts::TAU;

use bevy::prelude::*;
use maze_escape::maze::{Cell, Maze, Tile};
use unicode_width::UnicodeWidthStr;

use super::{Layer, View};
use crate::gui::base::palette;

/// In points.
const SMALLEST_NUMBERED_CELL: f32 = 22.0;

/// Spawn it as a child of a board. To change it, build a new one and `set_if_neq` it, so that it
/// is redrawn only if it differs.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub struct Sketch {
    pub(super) layer: Layer,
    pub(super) vertices: Vec<(Vec2, LinearRgba)>,
    pub(super) triangles: Vec<u32>,
    pub labels: Vec<Label>,
}

/// Text centred on a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub(super) at: Vec2,
    pub(super) size: f32,
    pub(super) colour: Color,
}

impl Sketch {
    pub fn new(layer: Layer) -> Self {
        Self { layer, vertices: Vec::new(), triangles: Vec::new(), labels: Vec::new() }
    }

    /// A convex shape, clockwise on screen. Its edge fades out over one pixel, which smooths it.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Color) {
        let (first, count) = (self.vertices.len() as u32, corners.len());
        let colour = colour.to_linear();
        for (index, &corner) in corners.iter().enumerate() {
            let outward = |edge: Vec2| -edge.perp().normalize_or_zero();
            let before = outward(corner - corners[(index + count - 1) % count]);
            let after = outward(corners[(index + 1) % count] - corner);
            let half_pixel = (before + after) / (1.0 + before.dot(after)).max(0.5) / 2.0;
            self.vertices.push((corner - half_pixel, colour));
            self.vertices.push((corner + half_pixel, colour.with_alpha(0.0)));
        }
        for index in 0..count as u32 {
            let (this, next) = (first + 2 * index, first + 2 * ((index + 1) % count as u32));
            self.triangles.extend([first, this, next]);
            // Two more triangles make the fading band along this edge.
            self.triangles.extend([this, this + 1, next + 1, this, next + 1, next]);
        }
    }

    /// An upright rectangle, on whole pixels. It needs no smoothing, so thousands are cheap.
    pub fn bar(&mut self, rect: Rect, colour: Color) {
        let (first, colour) = (self.vertices.len() as u32, colour.to_linear());
        let [min, max] = [rect.min, rect.max].map(|corner| (corner + 0.51).floor());
        self.vertices.extend(corners_of(Rect { min, max }).map(|corner| (corner, colour)));
        self.triangles.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// A straight stroke with square-cut ends.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], colour);
    }

    /// The outline of `rect`.
    pub fn frame(&mut self, rect: Rect, width: f32, colour: Color) {
        let corners = corners_of(rect);
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % 4];
            self.stroke(from, to + (to - from).normalize_or_zero() * width / 2.0, width, colour);
        }
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        const STEPS: u8 = 5;
        let inner = (rect.half_size() - radius).max(Vec2::splat(0.01));
        let quarters = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let corners = (0_u8..).zip(quarters).flat_map(|(quarter, (x, y))| {
            (0..=STEPS).map(move |step| {
                let turn = f32::from(quarter * STEPS + step) / f32::from(4 * STEPS);
                rect.center() + inner * Vec2::new(x, y) + Vec2::from_angle(turn * TAU) * radius
            })
        });
        self.polygon(&corners.collect::<Vec<_>>(), colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.rounded(Rect::from_center_half_size(centre, Vec2::splat(radius)), radius, colour);
    }

    /// A triangle `size` long, centred on `at`, that points along `heading`.
    pub fn arrowhead(&mut self, at: Vec2, heading: Vec2, size: f32, colour: Color) {
        let (ahead, side) = (heading * size / 2.0, heading.perp() * size / 2.0);
        self.polygon(&[at + ahead, at - ahead + side, at - ahead - side], colour);
    }

    pub fn label(&mut self, text: String, at: Vec2, size: f32, colour: Color) {
        self.labels.push(Label { text, at: at.round(), size: size.round().max(1.0), colour });
    }

    /// A label on a pill, moved if need be to stay within `bounds`. `colours` are ink and fill.
    pub fn badge(&mut self, text: String, at: Vec2, size: f32, colours: [Color; 2], bounds: Vec2) {
        let [ink, fill] = colours;
        let half = Vec2::new(0.27 * text.width() as f32 + 0.6, 0.8) * size;
        let at = at.min(bounds - half - 2.0).max(half + 2.0);
        let pill = Rect::from_center_half_size(at, half);
        self.rounded(pill.inflate(1.5), half.y + 1.5, ink);
        self.rounded(pill, half.y, fill);
        self.label(text, at, size, ink);
    }

    /// A number in each cell in view that has one, if the cells are large enough to read them in.
    /// Where something stands on the cell, the number moves to a corner.
    pub fn of_numbers<N: ToString>(
        maze: &Maze,
        view: &View,
        number: impl Fn(Cell) -> Option<N>,
    ) -> Self {
        let mut sketch = Self::new(Layer::Numbers);
        if !view.is_laid_out() || view.cell_points() < SMALLEST_NUMBERED_CELL {
            return sketch;
        }
        for cell in view.visible_cells() {
            let Some(text) = number(cell).map(|number| number.to_string()) else { continue };
            let size = view.cell() * (1.3 / text.len() as f32).min(0.5);
            let (at, size) =
                (view.middle_of(cell), size.min((30.0 + view.smallest_text) * view.point));
            let smallest = (view.smallest_text * view.point).ceil();
            if size < smallest {
                continue;
            }
            let is_ground = matches!(maze.tile(cell), Tile::Floor | Tile::Ice);
            if is_ground && cell != maze.start() && !maze.is_exit(cell) {
                sketch.label(text, at, size, palette::INK);
            } else {
                let corner = at + Vec2::splat(0.3 * view.cell());
                let size = (0.6 * size).max(10.0 * view.point).max(smallest);
                sketch.badge(text, corner, size, [palette::INK, palette::PAPER], Vec2::MAX);
            }
        }
        sketch
    }
}

/// Clockwise on screen, from the top left.
pub fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}
