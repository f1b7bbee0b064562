//! Tries every number of cells along one axis.

use super::axis::{Axis, Layout, Precision};
use super::edges::Edges;
use crate::maze::limits;

/// How many of the heaviest edges a division is fitted to. It is then checked against all.
const FITTED_EDGES: usize = 48;
/// How many such checks of an edge are made at most, which bounds the time that noise takes.
const CHECKED_EDGES: usize = 4_000_000;

/// Every division that fits, from the coarsest. `wall` is the likely width of a wall.
pub(super) fn divisions(edges: &Edges, layout: Layout, wall: f64, by: Precision) -> Vec<Axis> {
    let narrowest = wall.min(edges.corridor.unwrap_or(wall));
    let (shift, least_pitch) = match (layout, by) {
        (Layout::Blocks, Precision::Exact) => (0.0, (0.3 * narrowest).max(0.99)),
        (Layout::Blocks, Precision::Rounded) => (0.0, (0.3 * narrowest).max(1.9)),
        (Layout::Rooms, Precision::Exact) => (wall, wall + 0.5),
        (Layout::Rooms, Precision::Rounded) => (wall, wall + 2.0),
    };
    let even = edges.with_even_border(wall).filter(|_| layout == Layout::Rooms);
    let mut found: Vec<Axis> = Vec::new();
    for (edges, inset) in [(edges, 0.0)].into_iter().chain(even.iter().map(|it| (&it.0, it.1))) {
        let places = edges.heavy().map(|edge| edge.at);
        let outermost = match layout {
            Layout::Blocks => places.clone().reduce(f64::min).zip(places.reduce(f64::max)),
            Layout::Rooms => edges.inner_sides().map(|[first, last]| (first - shift, last)),
        };
        let Some((origin, last)) = outermost else { continue };
        let pitches = (1..=limits::SIDE).map(|count| (last - origin) / f64::from(count));
        let guesses = (pitches.take_while(|&pitch| pitch >= least_pitch)).map(|pitch| Axis {
            layout,
            origin,
            pitch,
            shift,
            error: 0.0,
            inset,
        });
        let heaviest = &edges.all[..edges.all.len().min(FITTED_EDGES)];
        let fitted = guesses.filter_map(|guess| guess.fitted(heaviest, by));
        let affordable = fitted.take(CHECKED_EDGES / edges.all.len());
        found.extend(affordable.filter_map(|axis| axis.checked(&edges.all, by)));
    }
    found.sort_by(|a, b| b.pitch.total_cmp(&a.pitch));
    // Two divisions are the same if they part by less than half a step over the whole length.
    let length = edges.ends[1] - edges.ends[0];
    found.dedup_by(|a, b| length / a.pitch - length / b.pitch < 0.5);
    found
}
