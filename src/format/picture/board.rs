//! Reads the cells of a lattice, and compares what they would draw with the picture.

use super::area::Area;
use super::axis::Layout;
use super::edges::Edges;
use super::ink::Ink;
use super::lattice::{self, Lattice, Strip};
use super::sample::{Sample, has_post};
use super::{fit, outline};
use crate::maze::{Cell, Grid, MazeError, Size};

/// A cell is as it would be drawn if no more than this share of its pixels differ.
const NOISE: f64 = 0.04;
/// A cell is neither wall nor floor if more than this share of its pixels differ.
const IMPURITY: f64 = 0.35;
/// How many cells may have a mark that reaches their side, as an arrow does. More of them are walls
/// that the lattice has missed.
const CROSSED_CELLS: usize = 6;
/// The least size of a cell that can hold a mark, in pixels.
const SMALLEST_MARKED: f64 = 5.0;

pub(super) struct Board {
    pub walls: Grid<bool>,
    /// The cells that differ from a plain wall or a plain floor, as one with a letter does.
    pub marked: Vec<Cell>,
    pub lattice: Lattice,
    /// The columns and the rows.
    pub strips: [Vec<Strip>; 2],
    pub area: Area,
    /// Whether ink runs round most of the area, and whether round all of it.
    pub is_enclosed: bool,
    pub is_sealed: bool,
}

impl Board {
    /// The board of the first lattice that draws `area` as it is, but for some marks.
    pub(super) fn read(ink: &Ink, area: Area) -> Result<Option<Self>, MazeError> {
        if area.length(0).min(area.length(1)) < 3 {
            return Ok(None);
        }
        let sides = outline::inked_sides(ink, area);
        let is_enclosed = sides.iter().all(|&it| it > 0.5) && sides.iter().sum::<f64>() >= 3.0;
        let is_sealed = sides.iter().all(|&it| it > 0.998);
        let edges = [0, 1].map(|axis| Edges::of(ink, area, axis));
        let mut crossed_board = None;
        for lattice in lattice::candidates(&edges) {
            let mut strips = [0, 1].map(|axis| lattice.strips(axis, area.range(axis)));
            if is_enclosed && lattice.has_thin_walls() {
                strips.iter_mut().for_each(drop_outer_rooms);
            }
            let [cols, rows] = strips.each_ref().map(|it| it.len() as u64);
            if rows.min(cols) < 3 {
                continue;
            }
            let size = match Size::new(rows, cols) {
                Ok(size) => size,
                Err(limit) if is_enclosed && lattice.cell_size() > 1.5 => return Err(limit),
                Err(limit) if is_enclosed && edges[0].corridor < Some(2.0) => return Err(limit),
                Err(_) => continue,
            };
            let (walls, marked) = (Grid::filled(size, false), Vec::new());
            let mut board = Self { walls, marked, lattice, strips, area, is_enclosed, is_sealed };
            match board.read_cells(ink).filter(|_| fit::is_sound(&board, ink)) {
                Some(0) => return Ok(Some(board)),
                // What crosses a cell of this lattice may be a wall of a finer one.
                Some(_) if crossed_board.is_none() => crossed_board = Some(board),
                _ => {}
            }
        }
        Ok(crossed_board)
    }

    fn strips_of(&self, cell: Cell) -> [&Strip; 2] {
        [&self.strips[0][cell.col as usize], &self.strips[1][cell.row as usize]]
    }

    /// The pixels of `cell`, less a margin.
    pub(super) fn core(&self, cell: Cell) -> Area {
        let [col, row] = self.strips_of(cell);
        Area::new(col.core.clone(), row.core.clone())
    }

    /// Where `cell` begins and ends on each axis.
    pub(super) fn ends(&self, cell: Cell) -> [[f64; 2]; 2] {
        self.strips_of(cell).map(|strip| strip.ends)
    }

    /// Whether it may be a worksheet's board, which has a rim for a border and marks for its ends.
    pub(super) fn is_worksheet(&self) -> bool {
        self.is_sealed
            && self.lattice.axes[0].layout == Layout::Blocks
            && self.lattice.cell_size() >= SMALLEST_MARKED
            && self.marked.iter().filter(|&&cell| !self.walls[cell]).count() >= 2
    }

    /// Whether the cells fill the area, with none cut short and nothing left over.
    pub(super) fn is_whole(&self) -> bool {
        self.strips.iter().zip(self.lattice.axes).enumerate().all(|(index, (strips, axis))| {
            let (first, last) = (&strips[0], &strips[strips.len() - 1]);
            let slack = 1.0 + axis.error + axis.shift.abs();
            let is_full = |it: &Strip| {
                it.thin_wall.is_some() || it.ends[1] - it.ends[0] >= axis.room() - slack
            };
            let shown = last.ends[1] - first.ends[0];
            is_full(first) && is_full(last) && self.area.length(index) as f64 - shown <= 2.0 * slack
        })
    }

    /// Decides each cell, and returns how many are crossed by a mark. `None` as soon as the picture
    /// differs by more than a few marks.
    fn read_cells(&mut self, ink: &Ink) -> Option<usize> {
        let (mut posts, mut crossed) = (Vec::new(), 0);
        let may_be_marked = self.lattice.axes[0].room() >= SMALLEST_MARKED;
        for cell in self.walls.size().cells() {
            let [col, row] = self.strips_of(cell);
            let Sample { share, level } = match (&col.thin_wall, &row.thin_wall) {
                (None, None) => Sample::of_area(ink, self.core(cell)),
                (Some(_), None) => Sample::of_thin_wall(ink, 0, col, row),
                (None, Some(_)) => Sample::of_thin_wall(ink, 1, row, col),
                (Some(_), Some(_)) => {
                    posts.push(cell);
                    continue;
                }
            };
            let (is_wall, differing) = (share > 0.6, share.min(1.0 - share));
            let is_thin = col.thin_wall.is_some() || row.thin_wall.is_some();
            let is_doubtful = differing > IMPURITY || (0.4..0.6).contains(&level);
            // A bold letter in a ring fills much of its cell, but leaves the corners bare.
            let is_sign = || {
                !is_thin
                    && !is_wall
                    && differing > NOISE
                    && self.core(cell).corners().all(|at| !ink.is_ink(at))
            };
            if is_doubtful && !is_sign() {
                return None;
            }
            if differing > NOISE {
                let core = self.core(cell);
                let plain = |line: Area| if is_wall { line.count() } else { 0 };
                let mark = core.trimmed(|line| ink.count(line) == plain(line));
                // An arrow crosses the border. Inside, part of a thin wall is a sign of a wrong pitch.
                let is_inner = self.walls.size().neighbours(cell).count() == 4;
                let weight = if is_thin && is_inner { CROSSED_CELLS / 2 } else { 1 };
                crossed += weight * usize::from(is_thin || !core.surrounds(mark));
                if crossed > CROSSED_CELLS.min(self.walls.size().area() / 16) || !may_be_marked {
                    return None;
                }
                self.marked.push(cell);
            }
            self.walls[cell] = is_wall;
        }
        // Where thin walls meet, some draw a post, some half of one and some none.
        for post in posts {
            let is_joined = self.walls.size().neighbours(post).any(|near| self.walls[near]);
            self.walls[post] = is_joined || has_post(ink, self.strips_of(post));
        }
        Some(crossed)
    }
}

/// Outside the outer wall there are no rooms: what shows there is the rest of a thick border.
fn drop_outer_rooms(strips: &mut Vec<Strip>) {
    strips.pop_if(|strip| strip.thin_wall.is_none());
    if strips.first().is_some_and(|strip| strip.thin_wall.is_none()) {
        strips.remove(0);
    }
}
