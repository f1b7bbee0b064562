//! The cells that a line, a rectangle or a fill covers.

use super::{Canvas, Piece};
use crate::maze::{Cell, Grid};

/// A line with both ends included. It has no diagonal steps, so a wall drawn with it has no gap.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (down, across) =
        (u64::from(from.row.abs_diff(to.row)), u64::from(from.col.abs_diff(to.col)));
    let towards = |at: u32, goal: u32| if goal > at { at + 1 } else { at - 1 };
    let (mut cells, mut at) = (vec![from], from);
    while at != to {
        let gone = (u64::from(at.row.abs_diff(from.row)), u64::from(at.col.abs_diff(from.col)));
        if (2 * gone.0 + 1) * across < (2 * gone.1 + 1) * down {
            at.row = towards(at.row, to.row);
        } else {
            at.col = towards(at.col, to.col);
        }
        cells.push(at);
    }
    cells
}

/// The outline, from two opposite corners.
pub(super) fn rectangle(a: Cell, b: Cell) -> Vec<Cell> {
    [Cell::new(a.row, b.col), Cell::new(b.row, a.col)]
        .into_iter()
        .flat_map(|corner| [line(a, corner), line(corner, b)].concat())
        .collect()
}

/// The connected area of one kind of tile that contains `first`. Movable tiles count as floor.
pub(super) fn region(canvas: &Canvas, first: Cell) -> Vec<Cell> {
    let paint_at = |cell| canvas.rows.get(cell).tile.as_paint().unwrap_or(Piece::Floor);
    let paint = paint_at(first);
    let mut is_found = Grid::filled(canvas.size(), false);
    let (mut found, mut unvisited) = (Vec::new(), vec![first]);
    while let Some(cell) = unvisited.pop() {
        if paint_at(cell) == paint && !std::mem::replace(&mut is_found[cell], true) {
            found.push(cell);
            unvisited.extend(canvas.size().neighbours(cell));
        }
    }
    found
}
