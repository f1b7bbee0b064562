//! Where the ice is, as bits, so that the end of a slide is found 64 cells at a time.

use super::{Cell, Direction, Grid, Tile};

const WORD: usize = u64::BITS as usize;

/// The ice of a maze, once row by row and once column by column.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct IceLines {
    rows: Lines,
    cols: Lines,
}

/// A bit for each cell of each line. Every line ends in at least one bit that is not set.
#[derive(Debug, Default, PartialEq, Eq)]
struct Lines {
    words: Vec<u64>,
    words_per_line: usize,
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

    /// The last cell of the unbroken ice that goes on from `cell`, which must be ice itself.
    #[inline]
    pub(super) fn last_in_line(&self, cell: Cell, direction: Direction) -> Cell {
        let Cell { row, col } = cell;
        match direction {
            Direction::Down => Cell::new(self.cols.last_set(col, row), col),
            Direction::Left => Cell::new(row, self.rows.first_set(row, col)),
            Direction::Right => Cell::new(row, self.rows.last_set(row, col)),
            Direction::Up => Cell::new(self.cols.first_set(col, row), col),
        }
    }
}

impl Lines {
    fn empty(lines: u32, length: u32) -> Self {
        let words_per_line = length as usize / WORD + 1;
        Self { words: vec![0; lines as usize * words_per_line], words_per_line }
    }

    fn set(&mut self, line: u32, place: u32) {
        self.words[line as usize * self.words_per_line + place as usize / WORD] |=
            1 << (place % u64::BITS);
    }

    #[inline]
    fn word(&self, line: u32, place: u32) -> u64 {
        self.words[line as usize * self.words_per_line + place as usize / WORD]
    }

    /// The end of the run of set bits that holds `place`.
    #[inline]
    fn last_set(&self, line: u32, mut place: u32) -> u32 {
        loop {
            let below = place % u64::BITS;
            let run = (self.word(line, place) >> below).trailing_ones();
            place += run;
            if below + run < u64::BITS {
                return place - 1;
            }
        }
    }

    /// The beginning of the run of set bits that holds `place`.
    #[inline]
    fn first_set(&self, line: u32, mut place: u32) -> u32 {
        loop {
            let above = u64::BITS - 1 - place % u64::BITS;
            let run = (self.word(line, place) << above).leading_ones();
            if above + run < u64::BITS || run > place {
                return place + 1 - run;
            }
            place -= run;
        }
    }
}
