//! What each cell of a drawing holds.

use std::mem;
use std::sync::Arc;

use crate::maze::{Cell, Colour, Size, Tile, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Floor,
    Wall,
    /// Ground that costs this much to enter: 0 for free ground, or 2 to 9 for mud.
    Ground(u8),
    Rock,
    Ice,
    Start,
    Exit,
    Lever,
    Key(Colour),
    Door(Colour),
    Switch,
    ShutGate,
    OpenGate,
}

impl Piece {
    /// Whether it is placed and dragged. The others are painted.
    pub fn is_movable(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall | Self::Ground(_) | Self::Rock | Self::Ice)
    }

    pub(super) fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Rock)
    }

    /// What painting with it lays down; `None` if it is movable, or costs more than the limit.
    pub(super) fn as_paint(self) -> Option<Self> {
        match self {
            Self::Ground(1) => Some(Self::Floor),
            Self::Ground(cost) if usize::from(cost) > limits::COST => None,
            _ if self.is_movable() => None,
            _ => Some(self),
        }
    }

    pub(super) fn of_tile(tile: Tile) -> Self {
        match tile {
            Tile::Floor => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Lever(_) => Self::Lever,
            Tile::Key(colour) => Self::Key(colour),
            Tile::Door(colour) => Self::Door(colour),
            Tile::Ground(cost) => Self::Ground(cost),
            Tile::Rock => Self::Rock,
            Tile::Ice => Self::Ice,
            Tile::Switch => Self::Switch,
            Tile::ShutGate => Self::ShutGate,
            Tile::OpenGate => Self::OpenGate,
        }
    }
}

/// All that one cell holds: a tile, perhaps an exit on that, and perhaps the start on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stack {
    /// Any piece but the start or an exit.
    pub tile: Piece,
    pub has_exit: bool,
    pub has_start: bool,
}

impl Stack {
    pub const FLOOR: Self = Self::of(Piece::Floor);

    /// `piece` alone. The start or an exit stands on floor.
    pub const fn of(piece: Piece) -> Self {
        let (has_exit, has_start) = (matches!(piece, Piece::Exit), matches!(piece, Piece::Start));
        Self { tile: if has_exit || has_start { Piece::Floor } else { piece }, has_exit, has_start }
    }

    pub fn top(self) -> Piece {
        match self {
            Self { has_start: true, .. } => Piece::Start,
            Self { has_exit: true, .. } => Piece::Exit,
            Self { tile, .. } => tile,
        }
    }

    pub fn has_end(self) -> bool {
        self.has_start || self.has_exit
    }

    pub fn holds(self, piece: Piece) -> bool {
        match piece {
            Piece::Start => self.has_start,
            Piece::Exit => self.has_exit,
            tile => self.tile == tile,
        }
    }

    /// Taking a tile away leaves floor.
    pub fn without_top(self) -> Self {
        match self.top() {
            Piece::Start => Self { has_start: false, ..self },
            Piece::Exit => Self { has_exit: false, ..self },
            _ => Self::FLOOR,
        }
    }

    /// The start or an exit clears wall and rock, and stands on any other tile. Every other piece
    /// takes the tile's place.
    pub fn with(self, piece: Piece) -> Self {
        let ground = if self.tile.is_solid() { Piece::Floor } else { self.tile };
        match piece {
            Piece::Start => Self { tile: ground, has_start: true, ..self },
            Piece::Exit => Self { tile: ground, has_exit: true, ..self },
            tile => Self { tile, ..self },
        }
    }

    /// Paint leaves a movable tile alone, and does not wall in the start or an exit.
    pub fn painted(self, paint: Piece) -> Self {
        let is_protected = self.tile.is_movable() || (self.has_end() && paint.is_solid());
        if is_protected { self } else { self.with(paint) }
    }
}

/// A [`Stack`] for each cell. Clones share their rows until one is written to, so that a huge
/// drawing can be handed to another thread after every stroke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pieces {
    size: Size,
    rows: Vec<Arc<Vec<Stack>>>,
    /// The one cell that has the start, so that it is found without a search.
    start: Option<Cell>,
}

impl Pieces {
    /// If several cells are given the start, the first keeps it.
    pub fn from_fn(size: Size, stack_at: impl Fn(Cell) -> Stack) -> Self {
        let mut start = None;
        let mut stack = |cell| {
            let stack = stack_at(cell);
            Stack { has_start: stack.has_start && *start.get_or_insert(cell) == cell, ..stack }
        };
        let row = |row| Arc::new((0..size.cols()).map(|col| stack(Cell::new(row, col))).collect());
        let rows = (0..size.rows()).map(row).collect();
        Self { size, rows, start }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn get(&self, cell: Cell) -> Stack {
        self.rows[cell.row as usize][cell.col as usize]
    }

    /// Returns what `cell` held. The start must be taken off its cell before it is put on another.
    pub fn replace(&mut self, cell: Cell, stack: Stack) -> Stack {
        if self.get(cell) == stack {
            return stack;
        }
        if stack.has_start {
            self.start = Some(cell);
        } else if self.start == Some(cell) {
            self.start = None;
        }
        let row = Arc::make_mut(&mut self.rows[cell.row as usize]);
        mem::replace(&mut row[cell.col as usize], stack)
    }
}
