//! A maze as it is being drawn. Unlike a maze, it may lack its start or its goal.

use serde::{Deserialize, Serialize};

use super::pieces::{Piece, Pieces};
use crate::format::as_text;
use crate::maze::{Cell, Colour, Draft, Maze, MazeError, Size, Tile, Unit};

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
}

const SYMBOLS: [(char, Piece); 5] = [
    ('.', Piece::Floor),
    ('#', Piece::Wall),
    ('@', Piece::Start),
    ('>', Piece::Exit),
    ('!', Piece::Lever),
];

impl Canvas {
    pub fn blank(size: Size) -> Self {
        Self {
            rows: Pieces::from_fn(size, |_| Piece::Floor),
            title: String::new(),
            exact_moves: None,
            needs_no_exit: false,
            unit: Unit::Moves,
        }
    }

    /// Copies `maze`. A cell holds one piece, so a start hides an exit, and an exit hides the tile.
    pub fn from_maze(maze: &Maze) -> Self {
        let mut rows = Pieces::from_fn(maze.size(), |cell| match maze.tile(cell) {
            Tile::Wall => Piece::Wall,
            Tile::Lever(_) => Piece::Lever,
            Tile::Key(colour) => Piece::Key(colour),
            Tile::Door(colour) => Piece::Door(colour),
            _ => Piece::Floor,
        });
        maze.exits().iter().for_each(|&exit| rows[exit] = Piece::Exit);
        rows[maze.start()] = Piece::Start;
        let (title, needs_no_exit) =
            (maze.title().unwrap_or_default().into(), maze.exits().is_empty());
        Self { rows, title, exact_moves: maze.exact_moves(), needs_no_exit, unit: maze.unit() }
    }

    pub fn size(&self) -> Size {
        self.rows.size
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.size().contains(cell).then(|| self.rows[cell])
    }

    /// A copy that is cropped, or padded with floor, at the right and at the bottom.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let rows = Pieces::from_fn(size, |cell| self.piece(cell).unwrap_or(Piece::Floor));
        Self { rows, title: self.title.clone(), ..*self }
    }

    /// A copy with another title, k or goal.
    #[must_use]
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut canvas = self.clone();
        change(&mut canvas);
        canvas
    }

    #[must_use]
    pub fn without_levers(&self) -> Self {
        let mut canvas = self.clone();
        self.cells_with(Piece::Lever).for_each(|cell| canvas.rows[cell] = Piece::Floor);
        canvas
    }

    pub fn cells_with(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(move |&cell| self.rows[cell] == piece)
    }

    /// # Errors
    /// If the start or the goal is missing, or a limit is passed.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        let (maze, error) = self.preview();
        error.map_or(Ok(maze), Err)
    }

    /// A maze for display only, and why it cannot be played. A missing start is put off the grid.
    pub fn preview(&self) -> (Maze, Option<MazeError>) {
        let (mut draft, mut error) = (Draft::new(self.size()), None);
        for cell in self.size().cells() {
            let added = match self.rows[cell] {
                Piece::Lever => draft.add_lever(cell),
                Piece::Key(colour) => draft.add_key(cell, colour),
                Piece::Door(colour) => draft.add_door(cell, colour),
                piece => {
                    match piece {
                        Piece::Start if draft.start.is_none() => draft.set_start(cell),
                        Piece::Exit => draft.add_exit(cell),
                        Piece::Wall => draft.set_ground(cell, Tile::Wall),
                        _ => {}
                    }
                    continue;
                }
            };
            error = error.or(added.err());
        }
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

impl as_text::AsText for Pieces {
    fn to_text(&self) -> String {
        let symbol = |&piece: &Piece| match piece {
            Piece::Key(colour) => colour.letter(),
            Piece::Door(colour) => colour.letter().to_ascii_uppercase(),
            piece => SYMBOLS.iter().find(|symbol| symbol.1 == piece).map_or('.', |symbol| symbol.0),
        };
        self.rows.iter().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    }

    fn from_text(text: &str) -> Option<Self> {
        let cols = text.lines().next()?.len();
        if text.lines().any(|line| line.len() != cols) {
            return None;
        }
        let size = Size::new(text.lines().count() as u64, cols as u64).ok()?;
        let mut rows = Self::from_fn(size, |_| Piece::Floor);
        for (cell, symbol) in size.cells().zip(text.lines().flat_map(str::chars)) {
            rows[cell] = match Colour::from_letter(symbol) {
                Some(colour) if symbol.is_lowercase() => Piece::Key(colour),
                Some(colour) => Piece::Door(colour),
                None => SYMBOLS.iter().find(|known| known.0 == symbol)?.1,
            };
        }
        Some(rows)
    }
}
