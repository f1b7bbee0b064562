//! The lattice that corridors are carved in, and how it is brought to any size.
//!
//! A room is a cell whose row and column are both even. Between two rooms lies a gap, which is
//! either wall or corridor. Such a lattice has odd sides, so an even side needs one more line.

use super::direction_set::DirectionSet;
use super::{CarveState, CarvingGrid, SeededRng};
use crate::maze::{Cell, Direction, Grid, Size};

/// A neighbouring room, and the gap that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub gap: Cell,
    pub room: Cell,
}

impl Passage {
    /// Does not check that there is a room in that direction.
    #[inline]
    pub(super) fn leaving(from: Cell, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        let next = |at: Cell| {
            Cell::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right))
        };
        Self { gap: next(from), room: next(next(from)) }
    }
}

/// The lattice for a maze of `size`. An even side is one shorter, until [`DoubledLines`] pads it.
pub(super) fn size(size: Size) -> Size {
    let side = |cells: u32| u64::from(if cells > 2 { cells - (1 - cells % 2) } else { cells });
    Size::new(side(size.rows()), side(size.cols())).unwrap_or(size)
}

/// How many rows and columns of rooms there are.
pub(super) fn extent(size: Size) -> (u32, u32) {
    (size.rows().div_ceil(2), size.cols().div_ceil(2))
}

/// The room in this row and column of rooms.
pub(super) fn room(row: u32, col: u32) -> Cell {
    Cell::new(2 * row, 2 * col)
}

/// Every room, row by row.
pub(super) fn rooms(size: Size) -> impl Iterator<Item = Cell> {
    let (rows, cols) = extent(size);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| room(row, col)))
}

/// Where `room` comes in [`rooms`].
pub(super) fn number(size: Size, room: Cell) -> u32 {
    room.row / 2 * extent(size).1 + room.col / 2
}

pub(super) fn any_room(size: Size, rng: &mut SeededRng) -> Cell {
    let (rows, cols) = extent(size);
    room(rng.below(rows), rng.below(cols))
}

#[inline]
pub(super) fn passage(size: Size, from: Cell, direction: Direction) -> Option<Passage> {
    Some(Passage::leaving(from, direction)).filter(|passage| size.contains(passage.room))
}

#[inline]
pub(super) fn passages(size: Size, from: Cell) -> impl Iterator<Item = Passage> + Clone {
    Direction::ALL.into_iter().filter_map(move |direction| passage(size, from, direction))
}

/// A random passage from a room to a neighbouring room that is in `state`, unless there is none.
#[inline]
pub(super) fn any_passage_to(
    grid: &CarvingGrid,
    from: Cell,
    state: CarveState,
    rng: &mut SeededRng,
) -> Option<Passage> {
    let directions = DirectionSet::from_fn(|direction| {
        passage(grid.size(), from, direction).is_some_and(|it| grid[it.room] == state)
    });
    Some(Passage::leaving(from, rng.pick_direction(directions)?))
}

/// A side of two has one line of rooms and no gaps to double, so each room gets an alcove.
pub(super) fn add_alcoves(grid: &mut CarvingGrid) {
    let size = grid.size();
    if size.rows() == 2 {
        grid.dig((0..size.cols()).step_by(2).map(|col| Cell::new(1, col)));
    }
    if size.cols() == 2 {
        grid.dig((0..size.rows()).step_by(2).map(|row| Cell::new(row, 1)));
    }
}

/// The walls that stand between two corridors. Opening any of them makes a loop.
pub(super) fn thin_walls(grid: &CarvingGrid) -> Vec<Cell> {
    let size = grid.size();
    let is_gap = |cell: Cell| match (cell.row % 2 == 1, cell.col % 2 == 1) {
        (true, true) => size.rows() == 2 || size.cols() == 2,
        (odd_row, odd_col) => odd_row || odd_col,
    };
    size.cells().filter(|&cell| grid[cell] == CarveState::Wall && is_gap(cell)).collect()
}

/// The row and the column of gaps that are doubled to give a maze its even sides. Doubling gaps
/// does not change which rooms are connected.
#[derive(Clone, Copy, Debug)]
pub(super) struct DoubledLines {
    row: Option<u32>,
    col: Option<u32>,
}

impl DoubledLines {
    pub(super) fn new(from: Size, to: Size, rng: &mut SeededRng) -> Self {
        let mut doubled =
            |has: u32, wanted: u32| (has < wanted).then(|| 2 * rng.below(has / 2) + 1);
        Self { row: doubled(from.rows(), to.rows()), col: doubled(from.cols(), to.cols()) }
    }

    /// The cell of the lattice that `cell` of the maze is a copy of.
    pub(super) fn source(self, cell: Cell) -> Cell {
        let back =
            |line: u32, doubled: Option<u32>| line - u32::from(doubled.is_some_and(|it| line > it));
        Cell::new(back(cell.row, self.row), back(cell.col, self.col))
    }

    pub(super) fn walls(self, grid: &CarvingGrid, size: Size) -> Grid<bool> {
        if grid.size() == size {
            return grid.walls();
        }
        let mut walls = Grid::filled(size, true);
        for cell in size.cells() {
            walls[cell] = grid[self.source(cell)] == CarveState::Wall;
        }
        walls
    }
}
