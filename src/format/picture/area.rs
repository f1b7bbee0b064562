//! A rectangle of pixels. Wherever two numbers stand for the axes, x comes first.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub from: [usize; 2],
    /// One past the last pixel.
    pub to: [usize; 2],
}

/// The pixel that is `along` on `axis`, and `across` on the other.
#[inline]
pub(super) fn pixel(axis: usize, along: usize, across: usize) -> [usize; 2] {
    if axis == 0 { [along, across] } else { [across, along] }
}

impl Area {
    pub(super) fn new(x: Range<usize>, y: Range<usize>) -> Self {
        Self { from: [x.start, y.start], to: [x.end, y.end] }
    }

    pub(super) fn range(self, axis: usize) -> Range<usize> {
        self.from[axis]..self.to[axis]
    }

    pub(super) fn length(self, axis: usize) -> usize {
        self.to[axis].saturating_sub(self.from[axis])
    }

    pub(super) fn count(self) -> usize {
        self.length(0) * self.length(1)
    }

    pub(super) fn pixels(self) -> impl Iterator<Item = [usize; 2]> + Clone {
        self.range(1).flat_map(move |y| self.range(0).map(move |x| [x, y]))
    }

    /// In reading order.
    pub(super) fn corners(self) -> impl Iterator<Item = [usize; 2]> {
        let Self { from: [left, top], to: [right, bottom] } = self;
        [[left, top], [right - 1, top], [left, bottom - 1], [right - 1, bottom - 1]].into_iter()
    }

    /// The column (for axis 0) or the row of this area at `place`.
    pub(super) fn line(mut self, axis: usize, place: usize) -> Self {
        (self.from[axis], self.to[axis]) = (place, place + 1);
        self
    }

    pub(super) fn joined(self, other: Self) -> Self {
        Self {
            from: [0, 1].map(|axis| self.from[axis].min(other.from[axis])),
            to: [0, 1].map(|axis| self.to[axis].max(other.to[axis])),
        }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| self.from[axis] < other.to[axis] && other.from[axis] < self.to[axis])
    }

    /// Whether `inner` lies inside it, with room to spare on all four sides.
    pub(super) fn surrounds(self, inner: Self) -> bool {
        (0..2).all(|axis| self.from[axis] < inner.from[axis] && inner.to[axis] < self.to[axis])
    }

    /// What is left when each side has lost its outer lines for which `is_margin` holds.
    pub(super) fn trimmed(mut self, is_margin: impl Fn(Self) -> bool) -> Self {
        for axis in [1, 0] {
            while self.count() > 0 && is_margin(self.line(axis, self.from[axis])) {
                self.from[axis] += 1;
            }
            while self.count() > 0 && is_margin(self.line(axis, self.to[axis] - 1)) {
                self.to[axis] -= 1;
            }
        }
        self
    }
}
