//! Rejects a board whose cells match the picture although its lattice is not the maze's own.

use super::area::pixel;
use super::axis::{Layout, Precision};
use super::board::Board;
use super::ink::Ink;
use super::shape;
use crate::maze::Cell;

pub(super) fn is_sound(board: &Board, ink: &Ink) -> bool {
    shape::has_inner_walls(&board.walls)
        && !shape::is_frame(&board.walls)
        && if board.lattice.has_thin_walls() { uses_its_lines(board) } else { !is_too_fine(board) }
        && (board.lattice.axes[0].layout == Layout::Rooms || has_even_seams(board, ink))
}

/// Whether most rooms are floor, and most lines in one direction have a wall on them. A lattice of
/// half the size has every other line empty.
fn uses_its_lines(board: &Board) -> bool {
    let strips = |axis: usize, is_thin: bool| {
        let numbered = (0_u32..).zip(&board.strips[axis]);
        numbered.filter(move |(_, strip)| strip.thin_wall.is_some() == is_thin).map(|it| it.0)
    };
    let is_used = |axis: usize| {
        let cell =
            |line, room| if axis == 0 { Cell::new(room, line) } else { Cell::new(line, room) };
        let has_wall =
            |&line: &u32| strips(1 - axis, false).any(|room| board.walls[cell(line, room)]);
        let inner =
            strips(axis, true).filter(|&it| it > 0 && it as usize + 1 < board.strips[axis].len());
        inner.clone().count() <= 2 || 5 * inner.clone().filter(has_wall).count() > 3 * inner.count()
    };
    let rooms =
        strips(1, false).flat_map(|row| strips(0, false).map(move |col| Cell::new(row, col)));
    (is_used(0) || is_used(1))
        && 3 * rooms.clone().filter(|&it| board.walls[it]).count() <= rooms.count()
}

/// Whether rows and columns both repeat, as they do when cells are parts of larger ones. Any sharp
/// picture fits a lattice as fine as its pixels, so small cells are held to more.
fn is_too_fine(board: &Board) -> bool {
    let bands = shape::bands(&board.walls);
    let repeat = |share: f64| {
        bands.iter().all(|it| (it.len() as f64) < (1.0 - share) * it.iter().sum::<usize>() as f64)
    };
    let (pixels, is_exact) =
        (board.lattice.cell_size(), board.lattice.precision == Precision::Exact);
    if pixels < 4.0 {
        let share = if is_exact && pixels >= 2.0 { 0.3 } else { 0.0 };
        return repeat(share) || shape::is_mostly_open(&board.walls);
    }
    // An open field with a few obstacles repeats too, but has few bands, and some of one cell.
    let is_field =
        is_exact && bands.iter().any(|it| it.len() < 9) && bands.iter().any(|it| it.contains(&1));
    repeat(0.3) && !is_field
}

/// Whether the lines between like blocks are all drawn, as on graph paper, or none is. If only some
/// are, they are thin walls.
fn has_even_seams(board: &Board, ink: &Ink) -> bool {
    // For floor and for wall: whether a seam has been seen without a line, and one with a line.
    let mut seen = [[false; 2]; 2];
    let is_plain = |cell: &Cell| board.marked.binary_search(cell).is_err();
    for cell in board.walls.size().cells().filter(is_plain) {
        let is_wall = board.walls[cell];
        let later = [Cell::new(cell.row, cell.col + 1), Cell::new(cell.row + 1, cell.col)];
        for (axis, next) in later.into_iter().enumerate() {
            if board.walls.size().contains(next) && board.walls[next] == is_wall && is_plain(&next)
            {
                let core = board.core(cell);
                let middle = core.from[1 - axis].midpoint(core.to[1 - axis]);
                let mut seam = core.to[axis]..board.core(next).from[axis];
                let has_line = seam.any(|at| ink.is_ink(pixel(axis, at, middle)) != is_wall);
                seen[usize::from(is_wall)][usize::from(has_line)] = true;
            }
        }
    }
    !seen.contains(&[true, true])
}
