//! Fits a lattice to the lines of a drawing, and reads its walls and marks.

use std::collections::BTreeSet;

use super::{compact, is_post, is_posts, is_underscore_top, is_wall_line};
use crate::format::error::{ErrorKind, ReadError};
use crate::format::grid::line_symbol;
use crate::format::source::SourceText;
use crate::maze::{Cell, Grid, Size};

pub(super) struct LineDrawing<'a> {
    pub source: SourceText<'a>,
    pub lines: Vec<&'a str>,
}

/// The walls of a board, and each mark with its cell.
pub(super) type Board = (Grid<bool>, Vec<(Cell, char)>);

/// Evenly spaced lines: the first one's position, their distance, and how many rooms they bound.
#[derive(Clone, Copy)]
pub(super) struct GridLines {
    pub first: usize,
    pub pitch: usize,
    pub spaces: usize,
}

impl GridLines {
    /// Fits lines to `places`. The pitch is their commonest distance, or if they are `sparse`, the
    /// greatest that divides every distance. The error is a place that is not on a line.
    pub(super) fn of(places: &BTreeSet<usize>, sparse: bool) -> Result<Self, usize> {
        let (&first, &last) = places.first().zip(places.last()).ok_or(0_usize)?;
        let mut gaps: Vec<usize> =
            places.iter().zip(places.iter().skip(1)).map(|(a, b)| b - a).collect();
        gaps.sort_unstable();
        let alike = gaps.chunk_by(|a, b| a == b).filter(|alike| alike[0] > 1).rev();
        let commonest = alike.max_by_key(|alike| alike.len()).ok_or(last)?[0];
        let divides_all = |pitch: &usize| sparse && gaps.iter().all(|gap| gap % pitch == 0);
        let pitch = (2..=gaps[0]).rfind(divides_all).unwrap_or(commonest);
        match places.iter().find(|&place| (place - first) % pitch != 0) {
            Some(&off) => Err(off),
            None => Ok(Self { first, pitch, spaces: (last - first) / pitch }),
        }
    }

    /// A small drawing in underscores may have too few vertical walls to show its pitch. This takes
    /// the widest pitch at which no room is only partly underscored.
    fn fitted_to_underscores(self, lines: &[Vec<u8>]) -> Self {
        let finer = (2..=self.pitch).rev().filter(|pitch| self.pitch.is_multiple_of(*pitch));
        let mut finer =
            finer.map(|pitch| Self { pitch, spaces: self.spaces * self.pitch / pitch, ..self });
        let is_whole = |room: &[u8]| {
            room.iter().all(|&it| it == b'_')
                || !room.contains(&b'_')
                || room.iter().any(u8::is_ascii_alphabetic)
        };
        let fits = |grid_lines: &Self| {
            let rooms = (0..grid_lines.spaces as u32).map(|room| grid_lines.span(2 * room + 1));
            lines.iter().all(|line| rooms.clone().filter_map(|room| line.get(room)).all(is_whole))
        };
        finer.find(fits).unwrap_or(self)
    }

    /// The text positions of the board's row or column `index`: a line if even, a room if odd.
    fn span(self, index: u32) -> std::ops::Range<usize> {
        let line = self.first + index as usize / 2 * self.pitch;
        if index.is_multiple_of(2) { line..line + 1 } else { line + 1..line + self.pitch }
    }
}

impl LineDrawing<'_> {
    pub(super) fn board(&self) -> Result<Board, ReadError> {
        if compact::is_compact(&self.lines) {
            return compact::walls(self).map(|walls| (walls, Vec::new()));
        }
        let posts =
            self.lines[0].chars().filter(|&it| is_post(line_symbol(it))).count().max(1) as u64;
        let wall_lines = self.lines.iter().filter(|line| is_wall_line(line)).count().max(1) as u64;
        Size::new(2 * wall_lines - 1, 2 * posts - 1)?;

        // One byte a character: a mark that is not ASCII becomes `*`.
        let byte =
            |symbol| u8::try_from(line_symbol(symbol)).ok().filter(u8::is_ascii).unwrap_or(b'*');
        let mut canvas: Vec<Vec<u8>> =
            self.lines.iter().map(|line| line.chars().map(byte).collect()).collect();
        let is_underscored = is_underscore_top(self.lines[0]);
        let has_post = |line: &&str| {
            is_wall_line(line) || is_posts(line) || line.contains(|it| line_symbol(it) == '+')
        };
        let has_posts: Vec<bool> = self.lines.iter().map(has_post).collect();
        let is_upright =
            |y: usize, symbol: u8| symbol == b'|' || (has_posts[y] && is_post(symbol.into()));

        let mut uprights = BTreeSet::new();
        for (y, line) in canvas.iter().enumerate() {
            uprights.extend((0..line.len()).filter(|&x| is_upright(y, line[x])));
        }
        let across = GridLines::of(&uprights, is_underscored).map_err(|x| {
            let y =
                (0..canvas.len()).find(|&y| canvas[y].get(x).is_some_and(|&it| is_upright(y, it)));
            self.error(y.unwrap_or(0), x)
        })?;
        let across =
            if is_underscored { across.fitted_to_underscores(&canvas[1..]) } else { across };
        let down = if is_underscored {
            canvas = expand_underscores(&canvas, across);
            GridLines { first: 0, pitch: 2, spaces: canvas.len() / 2 }
        } else if has_posts.last() == Some(&false) {
            return Err(self.error(canvas.len() - 1, across.first));
        } else {
            GridLines::of(&(0..canvas.len()).filter(|&y| has_posts[y]).collect(), false)
                .map_err(|y| self.error(y, across.first))?
        };

        let size = Size::new(2 * down.spaces as u64 + 1, 2 * across.spaces as u64 + 1)?;
        let (mut walls, mut marks) = (Grid::filled(size, true), Vec::new());
        for cell in size.cells().filter(|cell| cell.row % 2 == 1 || cell.col % 2 == 1) {
            let lines = canvas[down.span(cell.row)].iter();
            let mut drawn =
                lines.flat_map(|line| across.span(cell.col).filter_map(|x| line.get(x).copied()));
            let is_room = cell.row % 2 == 1 && cell.col % 2 == 1;
            walls[cell] = !is_room && drawn.clone().any(|it| b"-|".contains(&it));
            if let Some(mark) = drawn.find(|it| !b" -|".contains(it)) {
                marks.push((cell, char::from(mark)));
            }
        }
        Ok((walls, marks))
    }

    pub(super) fn error(&self, y: usize, x: usize) -> ReadError {
        self.source.error_in(self.lines[y], x, ErrorKind::OutOfLine)
    }
}

/// Moves each underscore, which is the wall under its room, to a text line of its own.
fn expand_underscores(canvas: &[Vec<u8>], across: GridLines) -> Vec<Vec<u8>> {
    // A text that was trimmed has lost the space before its top line.
    let was_trimmed = canvas[0].first() == Some(&b'_')
        && canvas[0].trim_ascii_end().len() < across.first + across.spaces * across.pitch;
    let top =
        [vec![b' '; if was_trimmed { across.first + 1 } else { 0 }], canvas[0].clone()].concat();
    let under = |line: &[u8]| line.iter().map(|&it| if it == b'_' { b'-' } else { b' ' }).collect();
    let beside =
        |line: &[u8]| line.iter().map(|&it| if b"_.".contains(&it) { b' ' } else { it }).collect();
    let rooms = canvas[1..].iter().flat_map(|line| [beside(line), under(line)]);
    [under(&top)].into_iter().chain(rooms).collect()
}
