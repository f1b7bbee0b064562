//! Finds the grid that a maze was drawn on: equal squares, or thin walls between wider rooms.
//!
//! Grids are tried from the coarsest to the finest. One fits if nearly every edge in the picture
//! lies on its lines, and each of its cells is plainly ink or plainly paper.

use std::collections::BTreeMap;
use std::ops::Range;

use super::ink::Ink;
use crate::format::ends;
use crate::maze::{Cell, Grid, MazeError, Size, limits};

/// The share of the edges that may be off the lines, such as those of a letter or an arrow.
const STRAY_EDGES: f32 = 0.08;
/// A cell is plainly ink, or paper, if no more than this share of it is the other.
const IMPURITY: f32 = 0.3;
/// How much wider than high a cell may be, or the other way round.
const MAX_ASPECT: f32 = 1.35;

/// How one axis is divided.
#[derive(Clone, Copy)]
struct Axis {
    cells: usize,
    /// From one cell to the next; with thin walls, from one wall to the next.
    pitch: f32,
    /// For thin walls: the middle of the first, and their thickness.
    thin: Option<(f32, f32)>,
}

pub(super) fn recover(ink: &Ink) -> Result<Option<Grid<bool>>, MazeError> {
    let thickness = commonest_run(ink, true);
    let narrowest = thickness.min(commonest_run(ink, false)) as f32;
    let [across, down] = [0, 1].map(|axis| divisions(ink, axis, thickness));
    // Squares much smaller than both the walls and the corridors would count each twice.
    for &across in across.iter().filter(|it| it.pitch >= 0.7 * narrowest) {
        let aspect = |down: &&Axis| (across.pitch / down.pitch).max(down.pitch / across.pitch);
        let alike = down.iter().filter(|down| down.thin.is_some() == across.thin.is_some());
        let nearest = alike.min_by(|a, b| aspect(a).total_cmp(&aspect(b)));
        let Some(&down) = nearest.filter(|down| aspect(down) <= MAX_ASPECT) else { continue };
        // Any picture fits a grid as fine as its pixels, so a fine grid needs stricter checks.
        let is_fine = across.pitch < 4.0;
        if is_fine && !ink.is_crisp {
            continue;
        }
        let Some(walls) = read_cells(ink, across, down)? else { continue };
        let may_be_open = !is_fine && across.thin.is_none();
        if is_enclosed(&walls) && (may_be_open || !is_mostly_open(&walls)) {
            return Ok(Some(walls));
        }
    }
    Ok(None)
}

/// The commonest length of a run of ink, or of paper, along a row.
fn commonest_run(ink: &Ink, is_dark: bool) -> usize {
    let mut lengths = BTreeMap::new();
    for y in (0..ink.size[1]).step_by(ink.size[1] / 500 + 1) {
        let row: Vec<bool> = (0..ink.size[0]).map(|x| ink.is_dark([x, y])).collect();
        for run in row.chunk_by(|a, b| a == b).filter(|run| run[0] == is_dark) {
            *lengths.entry(run.len()).or_insert(0_usize) += 1;
        }
    }
    lengths.into_iter().rev().max_by_key(|&(_, count)| count).map_or(1, |(length, _)| length)
}

/// The divisions of an axis on whose lines the edges lie, coarsest first.
fn divisions(ink: &Ink, axis: usize, thickness: usize) -> Vec<Axis> {
    let (length, border) = (ink.size[axis], ink.border[axis].min(3 * thickness));
    let mut weights = vec![0; length];
    let is_dark = |place, line| ink.is_dark(if axis == 0 { [place, line] } else { [line, place] });
    let is_edge = |place: usize, line| is_dark(place, line) != is_dark(place - 1, line);
    // Smooth scaling rounds the corners, so an edge counts only where it goes straight on a little.
    let (lines, straight) = (ink.size[1 - axis], thickness / 3);
    for line in (straight..lines).step_by(lines / 2000 + 1) {
        for (place, weight) in weights.iter_mut().enumerate().skip(1) {
            *weight += usize::from(is_edge(place, line) && is_edge(place, line - straight));
        }
    }
    // The outer wall may be thicker than the others, so its edges do not count.
    let is_inner =
        |place: usize| place > border + 1 && place + border + 1 < length || length < 4 * border + 8;
    let edges: Vec<(f32, usize)> = (0..length)
        .filter(|&at| weights[at] > 0 && is_inner(at))
        .map(|at| (at as f32, weights[at]))
        .collect();
    let allowed = (edges.iter().map(|edge| edge.1).sum::<usize>() as f32 * STRAY_EDGES) as usize;

    let mut candidates = Vec::new();
    for cells in 3..=length.min(limits::SIDE as usize + 1) {
        // A square is no thicker than the outer wall.
        let pitch = length as f32 / cells as f32;
        if pitch <= 1.5 * ink.border[axis] as f32 + 1.0 {
            candidates.push(Axis { cells, pitch, thin: None });
        }
        let pitch = (length - border.min(length)) as f32 / (cells / 2) as f32;
        if cells % 2 == 1 && pitch >= thickness as f32 + 2.0 {
            let thin = Some((border as f32 / 2.0, thickness as f32));
            candidates.push(Axis { cells, pitch, thin });
        }
    }
    let fits = |division: &Axis| {
        let mut strays = edges.iter().filter(|edge| !division.has_line_near(edge.0));
        strays.try_fold(0, |sum, edge| Some(sum + edge.1).filter(|&sum| sum <= allowed)).is_some()
    };
    candidates.into_iter().filter(fits).collect()
}

impl Axis {
    fn has_line_near(self, place: f32) -> bool {
        let (first, thickness) = self.thin.unwrap_or((0.0, 0.0));
        let lines = (place - first) / self.pitch;
        let from_middle = (lines - lines.round()).abs() * self.pitch;
        let blur = 1.0 + self.pitch * if self.thin.is_some() { 0.05 } else { 0.12 };
        let slack = ((self.pitch - thickness) / 4.0).min(blur).max(0.5);
        (from_middle - thickness / 2.0).abs() <= slack
    }

    /// The pixels of the cell at `index`, less a margin in which blur and rounding may fall.
    fn pixels(self, index: u32, length: usize) -> Range<usize> {
        let (from, to) = match self.thin {
            None => (index as f32 * self.pitch, (index + 1) as f32 * self.pitch),
            Some((first, thickness)) => {
                let wall = first + (index / 2) as f32 * self.pitch;
                let half = thickness / 2.0;
                if index.is_multiple_of(2) {
                    (wall - half, wall + half)
                } else {
                    (wall + half, wall + self.pitch - half)
                }
            }
        };
        let margin = if to - from >= 4.0 { (to - from) / 4.0 } else { 0.0 };
        let start = ((from + margin + 0.499) as usize).min(length - 1);
        start..((to - margin + 0.499) as usize).clamp(start + 1, length)
    }

    /// The ranges of pixels to try for that cell. A very thin wall may be one pixel off.
    fn places(self, index: u32, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
        let pixels = self.pixels(index, length);
        let is_hairline = index.is_multiple_of(2)
            && self.thin.is_some_and(|(_, it)| it < 4.0 && self.pitch >= it + 5.0);
        let lines = pixels.start.saturating_sub(1)..(pixels.end + 1).min(length);
        let lines = lines.map(|line| line..line + 1).filter(move |_| is_hairline);
        [pixels].into_iter().chain(lines)
    }
}

fn read_cells(ink: &Ink, across: Axis, down: Axis) -> Result<Option<Grid<bool>>, MazeError> {
    let share = |cell: Cell| {
        let places = across.places(cell.col, ink.size[0]);
        let places =
            places.flat_map(|x| down.places(cell.row, ink.size[1]).map(move |y| (x.clone(), y)));
        places.map(|(x, y)| ink.share(x, y)).fold(0.0, f32::max)
    };
    // Where thin walls meet, some draw a post and some only half of one.
    let is_post = |cell: Cell| {
        across.thin.is_some() && cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2)
    };
    let is_plain =
        |cell: Cell| is_post(cell) || !(IMPURITY..=1.0 - IMPURITY).contains(&share(cell));
    let mut cells = (0..down.cells as u32)
        .flat_map(|row| (0..across.cells as u32).map(move |col| Cell::new(row, col)));
    if !cells.clone().take(100_000).all(is_plain) {
        return Ok(None);
    }
    let mut walls = Grid::filled(Size::new(down.cells as u64, across.cells as u64)?, false);
    let is_valid = cells.all(|cell| {
        let share = share(cell);
        walls[cell] = share > IMPURITY;
        is_post(cell) || !(IMPURITY..=1.0 - IMPURITY).contains(&share)
    });
    Ok(is_valid.then_some(walls))
}

/// Whether the border is mostly wall, and there is floor inside it.
fn is_enclosed(walls: &Grid<bool>) -> bool {
    let border = ends::border(walls.size());
    let open = border.iter().filter(|&&cell| !walls[cell]).count();
    4 * open <= border.len() && walls.size().cells().filter(|&cell| !walls[cell]).count() > open
}

/// Whether much of the floor is far from any wall, as it is when the grid is too fine.
fn is_mostly_open(walls: &Grid<bool>) -> bool {
    let size = walls.size();
    let floor = size.cells().step_by(size.area() / 100_000 + 1).filter(|&cell| !walls[cell]);
    5 * floor.clone().filter(|&cell| size.around(cell).all(|near| !walls[near])).count()
        > floor.count()
}
