//! An even division of one axis, and how it is fitted to the edges of the walls.

use super::edges::Edge;

/// How many long edges may be off the lines, such as an arrow's, and their share of the weight.
const STRAYS: usize = 4;
const STRAY_WEIGHT: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Equal squares, each of them wall or floor.
    Blocks,
    /// Rooms with walls of another width between them.
    Rooms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Precision {
    /// Every edge is right on its line, as in a picture that was never scaled.
    Exact,
    /// Edges are off by as much as scaling and rounding explain.
    Rounded,
}

/// Ink begins at `origin` plus a multiple of `pitch`, and ends `shift` beyond such a place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub layout: Layout,
    pub origin: f64,
    pub pitch: f64,
    /// Between rooms, the width of a wall. Among blocks, how much ink has spread.
    pub shift: f64,
    /// How far the farthest edge is from its line.
    pub error: f64,
    /// How far a thick border reaches into the outer rooms.
    pub inset: f64,
}

impl Axis {
    /// The width of a block or of a room.
    pub(super) fn room(self) -> f64 {
        if self.layout == Layout::Rooms { self.pitch - self.shift } else { self.pitch }
    }

    pub(super) fn has_thin_walls(self) -> bool {
        self.layout == Layout::Rooms && self.shift < self.room()
    }

    /// The number of the line nearest to `edge`, and how far beyond that line the edge is.
    fn place(self, edge: &Edge) -> (f64, f64) {
        let at = edge.at - self.origin - if edge.begins_ink { 0.0 } else { self.shift };
        let line = (at / self.pitch).round();
        (line, at - line * self.pitch)
    }

    /// Whether `edge` is too long to be the end of a thin wall, or part of a letter.
    fn is_long(self, edge: &Edge) -> bool {
        let end_of_wall = if self.has_thin_walls() { self.shift + 2.0 } else { 0.0 };
        edge.longest >= (0.6 * self.room()).max(end_of_wall)
    }

    /// How far from its line an edge may be.
    fn tolerance(self, precision: Precision) -> f64 {
        match precision {
            Precision::Exact => 0.15,
            Precision::Rounded => (0.75 + 0.035 * self.pitch).min(0.3 * self.room().max(2.0)),
        }
    }

    /// Moves this guess to where it suits `heaviest` best. `None` if they are still not on its lines.
    pub(super) fn fitted(self, heaviest: &[Edge], precision: Precision) -> Option<Self> {
        let tolerance = self.tolerance(precision);
        let reach = match self.layout {
            Layout::Blocks => 0.25 * self.pitch,
            Layout::Rooms => 0.4 * self.shift,
        };
        self.largest_error(heaviest, tolerance + reach + 1.0)?;
        let axis =
            self.refined(heaviest, tolerance + reach + 1.0).refined(heaviest, 2.0 * tolerance);
        let axis = if precision == Precision::Exact { axis.on_whole_pixels() } else { axis };
        let is_sound = match self.layout {
            Layout::Blocks if precision == Precision::Exact => axis.shift.abs() <= 0.2 * axis.pitch,
            Layout::Blocks => axis.shift.abs() <= 0.2 + 0.13 * axis.pitch,
            // Walls as wide as the rooms are blocks.
            Layout::Rooms => {
                axis.shift.min(axis.room()) > 0.3
                    && !(0.8..1.25).contains(&(axis.shift / axis.room()))
            }
        };
        if !is_sound
            || (axis.pitch / self.pitch - 1.0).abs() > 0.3
            || axis.inset > axis.room() / 3.0
        {
            return None;
        }
        axis.largest_error(heaviest, tolerance)
            .map(|_| axis)
            .filter(|it| it.weights(heaviest, tolerance)[0] >= 0.4)
    }

    /// This division with its error. `None` if too many of `edges` are off its lines.
    pub(super) fn checked(self, edges: &[Edge], precision: Precision) -> Option<Self> {
        let tolerance = self.tolerance(precision);
        let error = self.largest_error(edges, tolerance)?;
        let [on_lines, strays] = self.weights(edges, tolerance);
        (on_lines >= 0.5 && strays <= STRAY_WEIGHT).then_some(Self { error, ..self })
    }

    /// The shares of the weight that edges on the lines have, and long edges off them.
    fn weights(self, edges: &[Edge], tolerance: f64) -> [f64; 2] {
        let (mut on_lines, mut strays, mut all) = (0.0, 0.0, 0.0);
        for edge in edges {
            all += edge.weight;
            if self.place(edge).1.abs() <= tolerance {
                on_lines += edge.weight;
            } else if self.is_long(edge) {
                strays += edge.weight;
            }
        }
        [on_lines / all, strays / all]
    }

    fn on_whole_pixels(self) -> Self {
        let [origin, pitch, shift] = [self.origin, self.pitch, self.shift].map(f64::round);
        Self { origin, pitch, shift, ..self }
    }

    /// The largest error of the long edges that are within `tolerance` of a line. `None` if the
    /// others are too many or too long to be strays.
    fn largest_error(self, edges: &[Edge], tolerance: f64) -> Option<f64> {
        let (mut largest, mut strays) = (0.0_f64, 0);
        for edge in edges.iter().filter(|edge| self.is_long(edge)) {
            let error = self.place(edge).1.abs();
            if error <= tolerance {
                largest = largest.max(error);
            } else if strays == STRAYS || edge.longest > 2.5 * self.pitch {
                return None;
            } else {
                strays += 1;
            }
        }
        Some(largest)
    }

    /// A least-squares fit to the long edges within `reach` of a line: two parallel straight lines,
    /// one through the edges where ink begins and one through those where it ends.
    fn refined(mut self, edges: &[Edge], reach: f64) -> Self {
        let (mut means, mut spread, mut slope) = ([None; 2], 0.0, 0.0);
        for (mean, begins_ink) in means.iter_mut().zip([true, false]) {
            let [mut weight, mut lines, mut errors, mut squares, mut products] = [0.0; 5];
            for edge in edges.iter().filter(|it| it.begins_ink == begins_ink && self.is_long(it)) {
                let (line, error) = self.place(edge);
                if error.abs() <= reach {
                    weight += edge.weight;
                    lines += edge.weight * line;
                    errors += edge.weight * error;
                    squares += edge.weight * line * line;
                    products += edge.weight * line * error;
                }
            }
            if weight > 0.0 {
                *mean = Some((lines / weight, errors / weight));
                spread += squares - lines * lines / weight;
                slope += products - lines * errors / weight;
            }
        }
        let slope = if spread > 0.01 { slope / spread } else { 0.0 };
        let [begins, ends] = means.map(|mean| mean.map(|(line, error)| error - slope * line));
        self.pitch += slope;
        self.origin += begins.or(ends).unwrap_or(0.0);
        self.shift += begins.zip(ends).map_or(0.0, |(begins, ends)| ends - begins);
        self
    }
}
