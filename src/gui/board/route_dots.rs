//! A route from far away, where its turns are finer than its line: squares on a grid that is fixed
//! to the maze. However long the route, they never outnumber the pixels.

use bevy::prelude::*;

use super::{Sketch, View};

pub(super) struct Dots {
    /// A dot's side is 2 to this power, in cells.
    shift: u32,
    /// The first dot in view, and how many there are across and down.
    corner: UVec2,
    count: UVec2,
    /// One more than the last leg to pass through each dot; 0 for none.
    legs: Vec<u8>,
}

impl Dots {
    /// An empty grid over the view, of dots about `width` pixels wide.
    pub fn new(view: &View, width: f32) -> Self {
        let shift = (width / view.cell()).log2().round().max(0.0) as u32;
        let (corner, last) = (view.visible().min >> shift, view.visible().max >> shift);
        let count = last - corner + 1;
        Self { shift, corner, count, legs: vec![0; count.element_product() as usize] }
    }

    /// A dot's side in cells.
    pub fn side(&self) -> u32 {
        1 << self.shift
    }

    /// Marks the dot that holds the cell in this column and row.
    pub fn mark(&mut self, cell: UVec2, leg: usize) {
        let place = (cell >> self.shift).wrapping_sub(self.corner);
        if place.cmplt(self.count).all() {
            self.legs[(place.y * self.count.x + place.x) as usize] = leg as u8 + 1;
        }
    }

    /// Dots that are side by side become one bar.
    pub fn draw(&self, sketch: &mut Sketch, view: &View, colour: fn(usize) -> Color) {
        let pixel =
            |place: UVec2| view.pixel(((self.corner + place) << self.shift).as_vec2() - 0.5);
        for (row, legs) in (0..).zip(self.legs.chunks(self.count.x as usize)) {
            let mut from = UVec2::new(0, row);
            for run in legs.chunk_by(|a, b| a == b) {
                let to = from + UVec2::new(run.len() as u32, 1);
                if let Some(leg) = run[0].checked_sub(1) {
                    sketch.bar(Rect::from_corners(pixel(from), pixel(to)), colour(leg.into()));
                }
                from.x = to.x;
            }
        }
    }
}
