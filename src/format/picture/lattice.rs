//! Pairs a division of each axis into a lattice, and cuts an area into its cells.

use std::ops::Range;

use super::axis::{Axis, Layout, Precision};
use super::divisions::divisions;
use super::edges::Edges;

/// How much wider than high a cell may be, or the other way round.
const MAX_ASPECT: f64 = 1.35;
/// How many lattices of one layout are worth drawing and comparing.
const TRIES: usize = 4;
/// A cell that the picture's edge cuts still counts if this share of it shows.
const LEAST_SHOWN: f64 = 0.42;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub axes: [Axis; 2],
    pub precision: Precision,
}

/// One column or one row of cells.
#[derive(Clone, Debug)]
pub(super) struct Strip {
    /// Where it begins and ends, as far as it shows.
    pub ends: [f64; 2],
    /// Its pixels, less a margin in which blur and rounding may fall. Never empty.
    pub core: Range<usize>,
    /// For a line of thin walls: all the pixels in which they may lie.
    pub thin_wall: Option<Range<usize>>,
}

/// The lattices that fit, exact ones first, and otherwise from the coarsest.
pub(super) fn candidates(edges: &[Edges; 2]) -> impl Iterator<Item = Lattice> {
    // Where the walls nearly all run one way, the runs along them say nothing about their width.
    let usual = edges.iter().max_by_key(|it| it.crossings).and_then(|it| it.wall).unwrap_or(1.0);
    let wall = move |edges: &Edges| {
        edges.wall.filter(|&own| own.max(usual) < 1.5 * own.min(usual)).unwrap_or(usual)
    };
    [Precision::Exact, Precision::Rounded].into_iter().flat_map(move |precision| {
        let mut found = Vec::new();
        for layout in [Layout::Rooms, Layout::Blocks] {
            let fits = edges.each_ref().map(|it| divisions(it, layout, wall(it), precision));
            found.extend(pairs(&fits, edges, precision).take(TRIES));
        }
        found.sort_by(|a, b| b.cell_size().total_cmp(&a.cell_size()));
        found
    })
}

/// The pairs that the edges leave no doubt about. A serpentine has edges only at the ends of its
/// corridors, so many divisions fit along them, and only square cells can settle which is right.
fn pairs(
    [across, down]: &[Vec<Axis>; 2],
    edges: &[Edges; 2],
    precision: Precision,
) -> impl Iterator<Item = Lattice> {
    let slack = if precision == Precision::Exact { 0.02 } else { 1.0 };
    let doubt: f64 = edges.iter().map(|it| slack / (it.ends[1] - it.ends[0])).sum();
    across.iter().filter_map(move |&x| {
        let is_square = !within(down, x.pitch, 1.0 + doubt).is_empty();
        let aspect = if is_square { 1.0 + doubt } else { MAX_ASPECT };
        let &[y] = within(down, x.pitch, aspect) else { return None };
        let is_certain = within(across, y.pitch, aspect).len() == 1;
        // Thin walls stretch as the cells do. Any other difference is hiding a wrong pitch.
        let stretch =
            if x.layout == Layout::Rooms && !is_square { 0.35 * x.shift.max(y.shift) } else { 0.0 };
        let has_like_walls = (x.shift - y.shift).abs() <= 0.7 * slack + stretch;
        (is_certain && has_like_walls).then_some(Lattice { axes: [x, y], precision })
    })
}

/// Those of `axes`, which are sorted from the coarsest, whose pitch is within a factor of `pitch`.
fn within(axes: &[Axis], pitch: f64, factor: f64) -> &[Axis] {
    let first = axes.partition_point(|axis| axis.pitch > pitch * factor);
    &axes[first..axes.partition_point(|axis| axis.pitch >= pitch / factor)]
}

impl Lattice {
    /// The mean width of a cell, where a wall between rooms is a cell too.
    pub(super) fn cell_size(self) -> f64 {
        let Axis { layout, pitch, .. } = self.axes[0];
        if layout == Layout::Rooms { pitch / 2.0 } else { pitch }
    }

    pub(super) fn has_thin_walls(self) -> bool {
        self.axes.iter().all(|axis| axis.has_thin_walls())
    }

    /// The strips that show among `pixels` on axis number `index`.
    pub(super) fn strips(self, index: usize, pixels: Range<usize>) -> Vec<Strip> {
        let axis = self.axes[index];
        let (start, end) = (pixels.start as f64, pixels.end as f64);
        let is_exact = self.precision == Precision::Exact;
        let blur = if is_exact { -0.05 } else { axis.error + 0.4 + 0.03 * axis.room() };
        let line = |at: f64| ((at - axis.origin) / axis.pitch).floor() as i64;

        let mut cells = Vec::new();
        for number in line(start) - 1..=line(end) {
            let at = axis.origin + number as f64 * axis.pitch;
            match axis.layout {
                Layout::Blocks => {
                    let at = at + axis.shift / 2.0;
                    cells.push((at, at + axis.pitch, false));
                }
                Layout::Rooms => cells.extend([
                    (at, at + axis.shift, self.has_thin_walls()),
                    (at + axis.shift, at + axis.pitch, false),
                ]),
            }
        }
        cells.retain(|&(from, to, is_wall)| {
            to.min(end) - from.max(start) >= (to - from) * if is_wall { 0.2 } else { LEAST_SHOWN }
        });

        let spread = if axis.layout == Layout::Blocks { axis.shift.abs() / 2.0 } else { 0.0 };
        let inside = |from: f64, to: f64| {
            let (first, last) = (from.max(start).ceil() as usize, to.min(end).floor() as usize);
            let middle = (from.max(start).midpoint(to.min(end)) as usize).min(pixels.end - 1);
            if first < last { first..last } else { middle..middle + 1 }
        };
        let strip = |(number, &(from, to, is_wall)): (usize, &(f64, f64, bool))| {
            let inset = |is_outer: bool| if is_outer && !is_wall { axis.inset } else { 0.0 };
            let (from, to) = (from + inset(number <= 2), to - inset(number + 3 >= cells.len()));
            let (from, to) = (from.max(start), to.min(end));
            let reach = if is_exact { 0.05 } else { (blur + 1.5).min(0.45 * axis.room()) };
            Strip {
                ends: [from, to],
                core: inside(from + blur + spread, to - blur - spread),
                thin_wall: is_wall.then(|| inside(from - reach, to + reach)),
            }
        };
        cells.iter().enumerate().map(strip).collect()
    }
}
