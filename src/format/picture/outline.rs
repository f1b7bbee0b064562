//! Where in a picture a maze may be, among captions, frames and the rest of a page.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::area::{Area, pixel};
use super::ink::Ink;

/// How many of the largest shapes are considered.
const SHAPES: usize = 16;
/// The least side of a shape, in pixels.
const SMALLEST_SHAPE: usize = 5;

/// The smallest area that holds all the ink.
pub(super) fn of_all_ink(ink: &Ink) -> Area {
    ink.area.trimmed(|line| ink.count(line) == 0)
}

/// From the first long line of ink to the last, which leaves out captions, arrows and ticks.
/// `None` if walls go on beyond those lines.
pub(super) fn between_long_lines(ink: &Ink, mut area: Area) -> Option<Area> {
    let whole = area;
    // The second round measures the lines without what the first has left out.
    for axis in [0, 1, 0, 1] {
        let counts: Vec<_> = area.range(axis).map(|at| ink.count(area.line(axis, at))).collect();
        let most = *counts.iter().max()?;
        let is_long = |&count: &usize| 5 * count > 3 * most;
        area.to[axis] = area.from[axis] + counts.iter().rposition(is_long)? + 1;
        area.from[axis] += counts.iter().position(is_long)?;
    }
    let is_clear = |axis: usize| {
        let outside = [area.from[axis].wrapping_sub(2), area.to[axis] + 1];
        let mut lines = outside.into_iter().filter(|at| whole.range(axis).contains(at));
        lines.all(|at| {
            let ends = [area.from[1 - axis], area.to[1 - axis] - 1];
            let border_goes_on = ends.iter().all(|&end| ink.is_ink(pixel(axis, at, end)));
            !border_goes_on && 5 * ink.count(area.line(axis, at)) <= area.length(1 - axis)
        })
    };
    (is_clear(0) && is_clear(1)).then_some(area)
}

/// For each side of `area`, the share of its length that has ink.
pub(super) fn inked_sides(ink: &Ink, area: Area) -> [f64; 4] {
    [(0, false), (0, true), (1, false), (1, true)].map(|(axis, is_last)| {
        // In a picture that is large enough to be soft, the outermost line may be ragged.
        let depth = if area.length(0).min(area.length(1)) > 60 { 2 } else { 1 };
        let start = if is_last { area.to[axis] - depth } else { area.from[axis] };
        let has_ink =
            |&across: &usize| (start..start + depth).any(|at| ink.is_ink(pixel(axis, at, across)));
        // And its corners may be round.
        let side = area.from[1 - axis] + 2 * (depth - 1)..area.to[1 - axis] - 2 * (depth - 1);
        side.clone().filter(has_ink).count() as f64 / side.len() as f64
    })
}

/// The areas of the large shapes, largest first. Shapes that interlock, as the two halves of a
/// maze do, count as one.
pub(super) fn of_shapes(ink: &Ink) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    for mut shape in largest_shapes(ink) {
        let interlock = |a: Area, b: Area| a.overlaps(b) && !a.surrounds(b) && !b.surrounds(a);
        while let Some(index) = areas.iter().position(|&other| interlock(shape, other)) {
            shape = shape.joined(areas.swap_remove(index));
        }
        areas.push(shape);
    }
    areas.sort_by_key(|area| Reverse(area.count()));
    areas
}

/// The area of the ink inside `area`, if the sides of that are a frame which touches none of it.
pub(super) fn inside_frame(ink: &Ink, area: Area) -> Option<Area> {
    let within = area.trimmed(|line| 20 * ink.count(line) >= 19 * line.count());
    let inner = within.trimmed(|line| ink.count(line) == 0);
    (area.surrounds(within) && within.surrounds(inner)).then_some(inner)
}

/// The areas of the largest connected patches of ink.
fn largest_shapes(ink: &Ink) -> Vec<Area> {
    let Area { from: [left, top], to: [right, bottom] } = ink.area;
    let mut is_seen = vec![false; right * bottom];
    let (mut shapes, mut queue) = (Vec::new(), VecDeque::new());
    for [x, y] in ink.area.pixels() {
        if is_seen[y * right + x] || !ink.is_ink([x, y]) {
            continue;
        }
        let mut shape = Area::new(x..x + 1, y..y + 1);
        queue.push_back([x, y]);
        // Each turn takes a whole run of ink in a row, and queues the runs that touch it.
        while let Some([x, y]) = queue.pop_front() {
            if is_seen[y * right + x] {
                continue;
            }
            let start = (left..x).rfind(|&x| !ink.is_ink([x, y])).map_or(left, |x| x + 1);
            let end = (x..right).find(|&x| !ink.is_ink([x, y])).unwrap_or(right);
            is_seen[y * right + start..y * right + end].fill(true);
            shape = shape.joined(Area::new(start..end, y..y + 1));
            let (from, to) = (start.saturating_sub(1).max(left), (end + 1).min(right));
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|y| (top..bottom).contains(y)) {
                let is_new = |x: usize| !is_seen[y * right + x] && ink.is_ink([x, y]);
                let firsts = (from..to).filter(|&x| is_new(x) && (x == from || !is_new(x - 1)));
                queue.extend(firsts.map(|x| [x, y]));
            }
        }
        if shape.length(0).min(shape.length(1)) >= SMALLEST_SHAPE {
            shapes.push(shape);
        }
    }
    shapes.sort_by_key(|shape| Reverse(shape.count()));
    shapes.truncate(SHAPES);
    shapes
}
