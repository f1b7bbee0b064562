//! Where each cell is in one layer of a table.
//!
//! Row by row, a move down a large grid would jump to another page of memory, and a search would
//! spend most of its time waiting. So a tall grid is cut into strips of a few rows, and each strip is
//! stored column by column. Cells that are near each other are then nearly always near in memory.

use crate::maze::{Cell, Size};

/// The rows of a strip, in a grid that has them.
pub(super) const STRIP: usize = 8;
/// A grid with fewer rows is stored row by row, since filling up its last strip would waste too much.
const LEAST_ROWS: u32 = 512;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub size: Size,
    /// The rows of a strip: [`STRIP`] or 1.
    height: usize,
}

impl Layout {
    pub(super) fn of(size: Size) -> Self {
        Self { size, height: if size.rows() < LEAST_ROWS { 1 } else { STRIP } }
    }

    /// The places in a layer. Those below the last row are never used.
    pub(super) fn places(self) -> usize {
        (self.size.rows() as usize).next_multiple_of(self.height) * self.size.cols() as usize
    }

    #[inline(always)]
    pub(super) fn index(self, cell: Cell) -> usize {
        // The height is a power of two, so this is the remainder without a division.
        let in_strip = cell.row as usize & (self.height - 1);
        let above = (cell.row as usize - in_strip) * self.size.cols() as usize;
        above + cell.col as usize * self.height + in_strip
    }

    /// What each direction adds to `index`. Only its remainder by [`STRIP`] matters.
    pub(super) fn strides(self, index: usize) -> [isize; 4] {
        let (in_strip, height) = (index % self.height, self.height as isize);
        let between_strips = height * self.size.cols() as isize - (height - 1);
        let down = if in_strip == self.height - 1 { between_strips } else { 1 };
        let up = if in_strip == 0 { between_strips } else { 1 };
        [down, -height, height, -up]
    }

    /// The places of `row` in `layer`, from the left.
    pub(super) fn row<T>(self, layer: &mut [T], row: u32) -> impl Iterator<Item = &mut T> {
        let in_strip = row as usize % self.height;
        let strip = &mut layer[self.index(Cell::new(row, 0)) - in_strip..];
        let columns = strip.chunks_exact_mut(self.height).take(self.size.cols() as usize);
        columns.map(move |column| &mut column[in_strip])
    }

    /// The values of `layer`, moved in place so that they are row by row.
    pub(super) fn into_rows<T: Copy>(self, mut layer: Vec<T>) -> Vec<T> {
        let (cols, mut columns) = (self.size.cols() as usize, Vec::new());
        for strip in layer.chunks_mut(self.height * cols) {
            strip.clone_into(&mut columns);
            for (in_strip, row) in strip.chunks_mut(cols).enumerate() {
                let values = columns[in_strip..].iter().step_by(self.height);
                row.iter_mut().zip(values).for_each(|(place, &value)| *place = value);
            }
        }
        layer.truncate(self.size.area());
        layer
    }
}
