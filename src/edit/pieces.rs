//! What each cell of a drawing holds.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::maze::{Cell, Colour, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Floor,
    Wall,
    Start,
    Exit,
    Lever,
    Key(Colour),
    Door(Colour),
}

impl Piece {
    /// Whether it can be dragged: anything but floor and wall.
    pub fn is_movable(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }
}

/// A piece for each cell. Clones share their rows until one is written to, so that a huge drawing
/// can be handed to another thread after every stroke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pieces {
    pub size: Size,
    pub rows: Vec<Arc<Vec<Piece>>>,
}

impl Pieces {
    pub fn from_fn(size: Size, piece: impl Fn(Cell) -> Piece) -> Self {
        let row = |row| Arc::new((0..size.cols()).map(|col| piece(Cell::new(row, col))).collect());
        Self { size, rows: (0..size.rows()).map(row).collect() }
    }
}

impl Index<Cell> for Pieces {
    type Output = Piece;

    fn index(&self, cell: Cell) -> &Piece {
        &self.rows[cell.row as usize][cell.col as usize]
    }
}

impl IndexMut<Cell> for Pieces {
    fn index_mut(&mut self, cell: Cell) -> &mut Piece {
        &mut Arc::make_mut(&mut self.rows[cell.row as usize])[cell.col as usize]
    }
}
