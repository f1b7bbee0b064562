//! Options for reading a maze.

use super::error::ErrorKind;
use super::native::Header;
use super::note::NoteKind;
use super::{Format, Role, grid};
use crate::maze::{Cell, Draft, Tile};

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
    pub(super) exit: Option<Cell>,
    pub(super) format: Option<Format>,
    pub(super) pick: Option<usize>,
    guesses_ends: bool,
    exact_moves: Option<u64>,
    pub(super) digs: Option<u64>,
    wall: Option<WallDigit>,
    legend: Vec<(String, Role)>,
    /// The start and the first exit that a native file's header gives.
    header_ends: [Option<Cell>; 2],
    /// Whether the header says that there is no exit.
    pub(super) has_no_exit: bool,
}

impl Options {
    /// Starts from `cell`, which must not be a wall.
    #[must_use]
    pub fn start(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { start: cell.into(), ..self }
    }

    /// Makes `cell` the only exit. It must not be a wall, unless the maze has digs.
    #[must_use]
    pub fn exit(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { exit: cell.into(), ..self }
    }

    /// Asks for exactly `k` moves.
    #[must_use]
    pub fn exact_moves(self, k: impl Into<Option<u64>>) -> Self {
        Self { exact_moves: k.into(), ..self }
    }

    /// Lets a walker dig through this many walls, whatever the text says. The exact rule allows none.
    ///
    /// ```
    /// use maze_escape::{format::{self, Options}, solve::Solver};
    ///
    /// let reading = format::read(b"SXE", &Options::default().digs(1))?;
    /// assert_eq!(Solver::new(&reading.maze).answer().to_string(), "2");
    /// # Ok::<(), format::ReadError>(())
    /// ```
    #[must_use]
    pub fn digs(self, digs: impl Into<Option<u64>>) -> Self {
        Self { digs: digs.into(), ..self }
    }

    /// Says which digit is the wall. A maze of other symbols is then refused.
    #[must_use]
    pub fn wall(self, digit: impl Into<Option<WallDigit>>) -> Self {
        Self { wall: digit.into(), ..self }
    }

    /// Says what kind of maze it is, unless a native file's header does.
    #[must_use]
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Reads only the maze at `index`, counted from 0, of the several in a text.
    #[must_use]
    pub fn pick(self, index: impl Into<Option<usize>>) -> Self {
        Self { pick: index.into(), ..self }
    }

    /// A maze with no start or no exit gets one on its first or last floor cell, and a note.
    #[doc(hidden)]
    #[must_use]
    pub fn guess_missing_ends(self) -> Self {
        Self { guesses_ends: true, ..self }
    }

    /// Says what `symbol` stands for, whatever was said of it before.
    #[doc(hidden)]
    #[must_use]
    pub fn with_role(mut self, symbol: &str, role: Role) -> Self {
        let symbol = grid::normalised(symbol);
        self.legend.retain(|entry| entry.0 != symbol);
        self.legend.push((symbol, role));
        self
    }

    /// The symbols that the user has given a role. The legend overrules the wall digit.
    pub(super) fn roles(&self) -> Vec<(String, Role)> {
        let digit = self.wall.map(|wall| if wall == WallDigit::Zero { "0" } else { "1" });
        let digit = digit.filter(|digit| self.legend.iter().all(|entry| entry.0 != *digit));
        self.legend.iter().cloned().chain(digit.map(|digit| (digit.into(), Role::Wall))).collect()
    }

    /// The start and the exit that the user or the header has given.
    pub(super) fn given_ends(&self) -> [Option<Cell>; 2] {
        [self.start.or(self.header_ends[0]), self.exit.or(self.header_ends[1])]
    }

    /// These options, for a maze that stands under `header`.
    pub(super) fn under(&self, header: &Header) -> Self {
        Self {
            format: header.format.or(self.format),
            digs: self.digs.or(header.digs),
            header_ends: [header.start, header.exits.first().copied()],
            has_no_exit: header.has_no_exit,
            ..self.clone()
        }
    }

    pub(super) fn apply(
        &self,
        draft: &mut Draft,
        notes: &mut Vec<NoteKind>,
    ) -> Result<(), ErrorKind> {
        if let Some(digs) = self.digs {
            draft.set_digs(digs).map_err(ErrorKind::Maze)?;
        }
        let is_wall =
            |cell: &Cell| draft.tiles().size().contains(*cell) && draft.tiles()[*cell].is_solid();
        if let Some(start) = self.start.filter(is_wall) {
            return Err(ErrorKind::StartInWall(start));
        }
        let can_be_dug = |cell: Cell| draft.digs > 0 && draft.tiles()[cell] == Tile::Wall;
        if let Some(exit) = self.exit.filter(|exit| is_wall(exit) && !can_be_dug(*exit)) {
            return Err(ErrorKind::ExitInWall(exit));
        }
        draft.start = self.start.or(draft.start);
        if let Some(exit) = self.exit {
            draft.exits = vec![exit];
        }
        if self.start.is_some() && self.exit.is_some() {
            use NoteKind::{Corners, EndsBeside, Gaps};
            notes.retain(|note| !matches!(note, Gaps(_) | Corners(_) | EndsBeside(_)));
        }
        let is_thing = |tile: &Tile| matches!(tile, Tile::Lever(_) | Tile::Key(_));
        let lacks_exit = draft.exits.is_empty()
            && (draft.needs_exit || !draft.tiles().values().iter().any(is_thing));
        if self.guesses_ends && (draft.start.is_none() || lacks_exit) {
            let is_floor =
                |tile: Tile| !tile.is_solid() && !matches!(tile, Tile::Door(_) | Tile::ShutGate);
            let floor = draft.tiles().size().cells().filter(|&cell| is_floor(draft.tiles()[cell]));
            let (first, last) = (floor.clone().next(), floor.last());
            draft.start = draft.start.or(first);
            if lacks_exit {
                draft.exits.extend(last);
            }
            notes.push(NoteKind::NoEnds);
        }
        if self.exact_moves.is_some() {
            draft.set_exact_moves(self.exact_moves);
        }
        Ok(())
    }
}
