//! Measures the ink in one cell.

use super::area::{Area, pixel};
use super::ink::{HALF, Ink};
use super::lattice::Strip;

/// The share of a cell's pixels that are ink, and their mean level from 0 to 1.
pub(super) struct Sample {
    pub share: f64,
    pub level: f64,
}

impl Sample {
    fn new(inked: usize, sum: usize, count: usize) -> Self {
        Self { share: inked as f64 / count as f64, level: sum as f64 / (255 * count) as f64 }
    }

    pub(super) fn of_area(ink: &Ink, area: Area) -> Self {
        let (inked, sum) = ink.measure(area);
        Self::new(inked, sum, area.count())
    }

    /// Scaling spreads a thin wall over paler pixels, so this adds up the ink right across it.
    pub(super) fn of_thin_wall(ink: &Ink, axis: usize, wall: &Strip, room: &Strip) -> Self {
        let width = (0.7 * (wall.ends[1] - wall.ends[0])).max(1.0);
        let (mut inked, mut sum) = (0, 0);
        for along in room.core.clone() {
            let across = wall.thin_wall.clone().unwrap_or_default();
            let levels = across.map(|at| ink.level(pixel(axis, at, along)));
            let ground = levels.clone().min().unwrap_or(0);
            let amount: f64 = levels.map(|level| f64::from(level - ground.min(HALF / 2))).sum();
            let level = if ground >= HALF { u8::MAX } else { (amount / width) as u8 };
            inked += usize::from(level >= HALF);
            sum += usize::from(level);
        }
        Self::new(inked, sum, room.core.len())
    }
}

/// Whether there is a post where two lines of thin walls cross.
pub(super) fn has_post(ink: &Ink, lines: [&Strip; 2]) -> bool {
    let [x, y] = lines.map(|line| line.thin_wall.clone().unwrap_or_default());
    let levels = Area::new(x, y).pixels().map(|at| ink.level(at));
    let amount: f64 = levels.filter(|&level| level >= HALF / 3).map(f64::from).sum();
    amount > 0.3 * 255.0 * lines.iter().map(|line| line.ends[1] - line.ends[0]).product::<f64>()
}
