//! A walk or a route, as a line with arrowheads.

use std::collections::HashSet;
use std::fmt::Write;

use super::{Placement, SMALLEST_DETAILED_CELL, Style, SvgBoard, fill};
use crate::art::colours::{self, BLACK, PAPER};
use crate::export::svg::Svg;
use crate::maze::{Cell, State};

impl SvgBoard<'_> {
    /// Draws `lane` cells to the right of centre, so that a walk that doubles back shows two lines.
    pub(super) fn line(
        &self,
        svg: &mut Svg,
        layout: Placement,
        states: &[State],
        lane: f32,
        is_best: bool,
    ) {
        let is_detailed = layout.cell >= SMALLEST_DETAILED_CELL;
        let lane = if is_detailed { lane } else { 0.0 };
        let heading = |index: usize| match states.get(index..index.saturating_add(2)) {
            Some([from, to]) => [
                (to.cell().col as f32 - from.cell().col as f32).clamp(-1.0, 1.0),
                (to.cell().row as f32 - from.cell().row as f32).clamp(-1.0, 1.0),
            ],
            _ => [0.0; 2],
        };
        // One path for each of the two hues, and one for its arrowheads. No move is drawn twice.
        let mut paths: [[String; 2]; 2] = Default::default();
        let (mut drawn, mut pen) = (HashSet::new(), None);
        for (index, from) in states.iter().enumerate().take(states.len().saturating_sub(1)) {
            let (hue, [dx, dy]) = (from.collected().count() % 2, heading(index));
            let is_elsewhere =
                self.is_one_layer && State { cell: from.cell, ..self.state } != *from;
            if is_elsewhere || !drawn.insert((from.cell(), states[index + 1].cell(), hue)) {
                continue;
            }
            // At a corner, the end is shifted so that it meets the next line.
            let end = |cell: Cell, [ox, oy]: [f32; 2]| {
                let turn = dx * oy - dy * ox;
                [
                    cell.col as f32 + 0.5 + lane * (-dy - turn * dx),
                    cell.row as f32 + 0.5 + lane * (dx - turn * dy),
                ]
            };
            let [x1, y1] = end(from.cell(), heading(index.wrapping_sub(1)));
            let [x2, y2] = end(states[index + 1].cell(), heading(index + 1));
            let [line, arrows] = &mut paths[hue];
            let command = if pen == Some((index, hue)) { 'L' } else { 'M' };
            let _ = write!(line, "{command}{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
            pen = Some((index + 1, hue));
            let is_slide = from.cell().manhattan(states[index + 1].cell()) > 1;
            if is_detailed && (index % 3 == 1 || is_slide) {
                let (x, y) = ((x1 + x2) / 2.0 + 0.14 * dx, (y1 + y2) / 2.0 + 0.14 * dy);
                let side = format!("l{:.2} {:.2}", -0.28 * dx - 0.14 * dy, -0.28 * dy + 0.14 * dx);
                let _ = write!(arrows, "M{x:.2} {y:.2}{side}l{:.2} {:.2}z", 0.28 * dy, -0.28 * dx);
            }
        }
        let width = (0.08 * layout.cell).max(if self.style == Style::Art { 2.5 } else { 1.2 })
            / layout.cell;
        let dashes = if is_best && is_detailed { ".3 .15" } else { "none" };
        for (hue, [line, arrows]) in paths.iter().enumerate() {
            if line.is_empty() {
                continue;
            }
            let colour = match self.style {
                Style::Print => BLACK.towards(PAPER, if is_detailed { 0.0 } else { 0.5 }),
                Style::Art if is_best => colours::route(hue),
                Style::Art => colours::trail(hue),
            };
            let in_cells = layout.in_cells();
            svg.add(format_args!(r#"<path {in_cells} fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round" stroke-dasharray="{dashes}" d="{line}"/>"#));
            fill(svg, layout, colour, arrows);
        }
    }
}
