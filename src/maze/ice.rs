//! Where the ice is, as bits, so that the end of a slide is found 56 cells at a time.

use super::{Cell, Direction, Grid, Tile};

/// Cells that are read at once. Eight bytes hold this many bits on from any bit of the first.
const WINDOW: u32 = 56;
/// Bits that are never set, before the first line and after the last, so that every read fits.
const MARGIN: usize = 64;

/// The ice of a maze, once row by row and once column by column.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct IceLines {
    rows: Lines,
    cols: Lines,
}

/// A bit for each cell of each line. Between two lines is a bit that is not set.
#[derive(Debug, Default, PartialEq, Eq)]
struct Lines {
    bytes: Vec<u8>,
    bits_per_line: usize,
}

impl IceLines {
    pub(super) fn of(tiles: &Grid<Tile>) -> Self {
        let size = tiles.size();
        let mut rows = Lines::empty(size.rows(), size.cols());
        let mut cols = Lines::empty(size.cols(), size.rows());
        for cell in size.cells().filter(|&cell| tiles[cell] == Tile::Ice) {
            rows.set(cell.row, cell.col);
            cols.set(cell.col, cell.row);
        }
        Self { rows, cols }
    }

    /// How many cells of unbroken ice lie beyond `cell`.
    #[inline(always)]
    pub(super) fn ahead(&self, Cell { row, col }: Cell, direction: Direction) -> u32 {
        match direction {
            Direction::Down => self.cols.set_after(col, row),
            Direction::Left => self.rows.set_before(row, col),
            Direction::Right => self.rows.set_after(row, col),
            Direction::Up => self.cols.set_before(col, row),
        }
    }
}

impl Lines {
    fn empty(lines: u32, length: u32) -> Self {
        let bits_per_line = length as usize + 1;
        let bits = MARGIN + lines as usize * bits_per_line + MARGIN;
        Self { bytes: vec![0; bits.div_ceil(8)], bits_per_line }
    }

    #[inline(always)]
    fn bit(&self, line: u32, place: u32) -> usize {
        MARGIN + line as usize * self.bits_per_line + place as usize
    }

    fn set(&mut self, line: u32, place: u32) {
        let bit = self.bit(line, place);
        self.bytes[bit / 8] |= 1 << (bit % 8);
    }

    /// The bits from `first` on, lowest first. At least [`WINDOW`] of them are there.
    #[inline(always)]
    fn window(&self, first: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.bytes[first / 8..first / 8 + 8]);
        u64::from_le_bytes(bytes) >> (first % 8)
    }

    /// The length of the run of set bits that begins just after `place`.
    #[inline(always)]
    fn set_after(&self, line: u32, place: u32) -> u32 {
        let mut passed = 0;
        loop {
            let run = self.window(self.bit(line, place + passed) + 1).trailing_ones();
            if run < WINDOW {
                return passed + run;
            }
            passed += WINDOW;
        }
    }

    /// The length of the run of set bits that ends just before `place`.
    #[inline(always)]
    fn set_before(&self, line: u32, place: u32) -> u32 {
        let mut passed = 0;
        loop {
            let window = self.window(self.bit(line, place - passed) - WINDOW as usize);
            let run = (window << (u64::BITS - WINDOW)).leading_ones();
            if run < WINDOW {
                return passed + run;
            }
            passed += WINDOW;
        }
    }
}
