//! What the user may say about a maze besides its text.

use super::error::Fault;
use crate::maze::{Cell, Draft};

/// Which digit of a 0/1 grid is the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallDigit {
    /// 0 is wall and 1 is floor.
    Zero,
    /// 1 is wall and 0 is floor.
    One,
}

/// Choices that take the place of what the text says, or supply what it leaves out.
#[derive(Clone, Debug, Default)]
pub struct Options {
    start: Option<Cell>,
    exit: Option<Cell>,
    exact_moves: Option<u64>,
    pub(super) wall: Option<WallDigit>,
}

impl Options {
    /// Starts from `cell`, which must not be a wall.
    #[must_use]
    pub fn start(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { start: cell.into(), ..self }
    }

    /// Makes `cell`, which must not be a wall, the only exit.
    #[must_use]
    pub fn exit(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { exit: cell.into(), ..self }
    }

    /// Asks for exactly `k` moves.
    #[must_use]
    pub fn exact_moves(self, k: impl Into<Option<u64>>) -> Self {
        Self { exact_moves: k.into(), ..self }
    }

    /// Says which digit of a 0/1 grid is the wall.
    #[must_use]
    pub fn wall(self, digit: impl Into<Option<WallDigit>>) -> Self {
        Self { wall: digit.into(), ..self }
    }

    pub(super) fn apply(&self, draft: &mut Draft) -> Result<(), Fault> {
        let is_wall = |cell: &Cell| draft.walls.size().contains(*cell) && draft.walls[*cell];
        if let Some(start) = self.start.filter(is_wall) {
            return Err(Fault::StartInWall(start));
        }
        if let Some(exit) = self.exit.filter(is_wall) {
            return Err(Fault::ExitInWall(exit));
        }
        draft.start = self.start.or(draft.start);
        if let Some(exit) = self.exit {
            draft.exits = vec![exit];
        }
        if self.exact_moves.is_some() {
            draft.set_exact_moves(self.exact_moves);
        }
        Ok(())
    }
}
