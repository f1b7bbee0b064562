//! The lattice that corridors are carved in, and how it is brought to any size.
//!
//! A room is a cell whose row and column are both even. Between two rooms lies a gap, which is
//! either wall or corridor. Such a lattice has odd sides, so an even side needs one more line.

use super::Dice;
use crate::maze::{Cell, Grid, MazeError, Size};

/// All wall, and one line short on each even side that can be stretched later.
pub(super) fn solid(size: Size) -> Result<Grid<bool>, MazeError> {
    let side = |cells: u32| u64::from(if cells > 2 { cells - (1 - cells % 2) } else { cells });
    Ok(Grid::filled(Size::new(side(size.rows()), side(size.cols()))?, true))
}

/// A side of two has one line of rooms and nothing to stretch, so each room gets an alcove.
pub(super) fn add_alcoves(walls: &mut Grid<bool>) {
    let size = walls.size();
    if size.rows() == 2 {
        (0..size.cols()).step_by(2).for_each(|col| walls[Cell::new(1, col)] = false);
    }
    if size.cols() == 2 {
        (0..size.rows()).step_by(2).for_each(|row| walls[Cell::new(row, 1)] = false);
    }
}

/// Opens `share` of the walls that stand between two corridors, rounded up. Each makes a loop.
pub(super) fn open_loops(walls: &mut Grid<bool>, share: f64, dice: &mut Dice) {
    let size = walls.size();
    let is_gap = |cell: Cell| match (cell.row % 2 == 1, cell.col % 2 == 1) {
        (true, true) => size.rows() == 2 || size.cols() == 2,
        (odd_row, odd_col) => odd_row || odd_col,
    };
    let mut closed: Vec<Cell> = size.cells().filter(|&cell| walls[cell] && is_gap(cell)).collect();
    for _ in 0..(closed.len() as f64 * share).ceil() as usize {
        let gap = closed.swap_remove(dice.below(closed.len() as u32) as usize);
        walls[gap] = false;
    }
}

/// Brings the lattice to `size` by doubling a line of gaps, which changes no connection.
pub(super) fn stretch(walls: Grid<bool>, size: Size, dice: &mut Dice) -> Grid<bool> {
    if walls.size() == size {
        return walls;
    }
    let mut doubled = |has: u32, wanted: u32| (has < wanted).then(|| 2 * dice.below(has / 2) + 1);
    let row = doubled(walls.size().rows(), size.rows());
    let col = doubled(walls.size().cols(), size.cols());
    let source = |line: u32, doubled: Option<u32>| match doubled {
        Some(doubled) if line > doubled => line - 1,
        _ => line,
    };

    let mut stretched = Grid::filled(size, true);
    for cell in size.cells() {
        stretched[cell] = walls[Cell::new(source(cell.row, row), source(cell.col, col))];
    }
    stretched
}
