//! A maze as it is being drawn. Unlike a maze, it may lack its start or its goal.

use serde::{Deserialize, Serialize};

use super::pieces::{Piece, Pieces, Stack};
use crate::format::as_text;
use crate::maze::{Cell, Draft, Maze, MazeError, Size, Tile, Unit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Canvas {
    #[serde(with = "as_text")]
    pub(super) rows: Pieces,
    pub title: String,
    pub exact_moves: Option<usize>,
    /// Whether having no exit means "collect everything". If not, it is an error.
    pub needs_no_exit: bool,
    #[serde(with = "as_text")]
    unit: Unit,
    /// How many walls a walker may dig through.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub digs: u8,
}

impl Canvas {
    pub fn blank(size: Size) -> Self {
        Self {
            rows: Pieces::from_fn(size, |_| Stack::FLOOR),
            title: String::new(),
            exact_moves: None,
            needs_no_exit: false,
            unit: Unit::Moves,
            digs: 0,
        }
    }

    /// Copies `maze` whole: [`Self::maze`] gives it back.
    pub fn from_maze(maze: &Maze) -> Self {
        let mut rows = Pieces::from_fn(maze.size(), |cell| Stack {
            has_start: cell == maze.start(),
            ..Stack::of(Piece::of_tile(maze.tile(cell)))
        });
        for &exit in maze.exits() {
            rows.replace(exit, Stack { has_exit: true, ..rows.get(exit) });
        }
        Self {
            rows,
            title: maze.title().unwrap_or_default().into(),
            exact_moves: maze.exact_moves(),
            needs_no_exit: maze.exits().is_empty(),
            unit: maze.unit(),
            digs: u8::try_from(maze.digs()).unwrap_or(u8::MAX),
        }
    }

    pub fn size(&self) -> Size {
        self.rows.size()
    }

    /// What is on top at `cell`: the start, or else an exit, or else the tile.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.size().contains(cell).then(|| self.rows.get(cell).top())
    }

    /// A copy that is cropped, or padded with floor, at the right and at the bottom.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let rows = Pieces::from_fn(size, |cell| {
            if self.size().contains(cell) { self.rows.get(cell) } else { Stack::FLOOR }
        });
        Self { rows, title: self.title.clone(), ..*self }
    }

    /// A copy with another title, k, goal or number of digs.
    #[must_use]
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut canvas = self.clone();
        change(&mut canvas);
        canvas
    }

    #[must_use]
    pub fn without_levers(&self) -> Self {
        let mut canvas = self.clone();
        for cell in self.cells_with(Piece::Lever) {
            canvas.rows.replace(cell, self.rows.get(cell).with(Piece::Floor));
        }
        canvas
    }

    /// The cells that hold `piece`, on top or not.
    pub fn cells_with(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(move |&cell| self.rows.get(cell).holds(piece))
    }

    /// # Errors
    /// If the start or the goal is missing, a limit is passed, or the exact rule is asked of tiles
    /// that it is not defined on.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        let (maze, error) = self.preview();
        error.map_or(Ok(maze), Err)
    }

    /// A maze for display only, and why it cannot be played. A missing start is put off the grid.
    pub fn preview(&self) -> (Maze, Option<MazeError>) {
        let (mut draft, mut error) = (Draft::new(self.size()), None);
        for cell in self.size().cells() {
            let stack = self.rows.get(cell);
            if stack.has_start {
                draft.set_start(cell);
            }
            if stack.has_exit {
                draft.add_exit(cell);
            }
            let added = match stack.tile {
                Piece::Floor | Piece::Start | Piece::Exit => continue,
                Piece::Wall => draft.add_wall(cell),
                Piece::Lever => draft.add_lever(cell),
                Piece::Key(colour) => draft.add_key(cell, colour),
                Piece::Door(colour) => draft.add_door(cell, colour),
                Piece::Ground(cost) => draft.set_tile(cell, Tile::Ground(cost)),
                Piece::Rock => draft.set_tile(cell, Tile::Rock),
                Piece::Ice => draft.set_tile(cell, Tile::Ice),
                Piece::Switch => draft.set_tile(cell, Tile::Switch),
                Piece::ShutGate => draft.set_tile(cell, Tile::ShutGate),
                Piece::OpenGate => draft.set_tile(cell, Tile::OpenGate),
            };
            error = error.or(added.err());
        }
        error = error.or(draft.set_digs(self.digs.into()).err());
        if self.needs_no_exit {
            draft.allow_no_exit();
        }
        draft.set_title(&self.title);
        draft.set_unit(self.unit);
        draft.set_exact_moves(self.exact_moves.map(|k| k as u64));
        let error = error.or(draft.check().err());
        (draft.build_unchecked(), error)
    }
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}
