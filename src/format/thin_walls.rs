//! Drawings of rooms between lines. Each becomes a board of twice the size, with the lines as walls.
//!
//! ```text
//! +--+  +      o---o---o      ┌──┬──┐       _____
//! |S    |      | S     |      │  │  │      |_  | |
//! +--+--+      o---o---o      └──┴──┘      |_____|
//! ```

use std::collections::BTreeSet;

use super::Format;
use super::decode::{half_width, is_blank};
use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FindResult, FoundMaze};
use super::note::NoteKind;
use super::source::SourceText;
use crate::maze::{Cell, Draft, Grid, MazeError, Size, Unit, limits};

/// A line is judged by this many characters from its start.
const SAMPLE: usize = 400;

struct LineDrawing<'a> {
    source: SourceText<'a>,
    lines: Vec<&'a str>,
}

/// Evenly spaced lines: the first one's position, their distance, and how many rooms they bound.
#[derive(Clone, Copy)]
struct GridLines {
    first: usize,
    pitch: usize,
    spaces: usize,
}

pub(super) fn find<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    let text = source.text();
    let opening = &text[..text.floor_char_boundary(1 << 18)];
    // A text table uses the same lines. If it has brackets, the maze is an array inside it.
    let is_drawn =
        opening.chars().any(|it| line_symbol(it) == '|') && !opening.contains(['[', '{']);
    if !is_drawn || format.is_some_and(|format| format != Format::ThinWalls) {
        return Ok(Vec::new());
    }
    let mut drawings: Vec<Vec<&str>> = Vec::new();
    let mut is_open = false;
    for (_, line) in source.lines().filter(|(_, line)| !line.chars().all(is_blank)) {
        let last = drawings.last().and_then(|lines| lines.last());
        let follows_bottom = last.is_some_and(|last| is_wall_line(last) || is_underscore_top(line));
        if (is_wall_line(line) || is_underscore_top(line)) && (!is_open || follows_bottom) {
            drawings.push(Vec::new());
            is_open = true;
        }
        is_open &= line.chars().any(|it| "|+".contains(line_symbol(it)))
            || is_wall_line(line)
            || is_underscore_top(line)
            || is_posts(line);
        if is_open && let Some(lines) = drawings.last_mut() {
            lines.push(line);
        }
        if drawings.len() > 2 * limits::MAZES
            || drawings.last().is_some_and(|it| it.len() > 2 * limits::SIDE as usize)
        {
            return Err(MazeError::SideTooLong.into());
        }
    }
    drawings.retain(|lines| {
        lines.len() > 1 && lines.iter().any(|line| line.chars().any(|it| line_symbol(it) == '|'))
    });
    let found =
        |lines| -> FoundMaze<'a> { Box::new(move |_| LineDrawing { source, lines }.draft()) };
    Ok(drawings.into_iter().map(found).collect())
}

/// `-`, `|` or `+` for anything that draws one of them; any other symbol as it is.
fn line_symbol(symbol: char) -> char {
    match half_width(symbol) {
        '─' | '━' | '═' | '—' | '–' => '-',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        symbol if is_blank(symbol) => ' ',
        symbol => symbol,
    }
}

fn is_post(symbol: char) -> bool {
    matches!(symbol, '+' | 'o' | 'O')
}

/// A line of posts with walls between some of them.
fn is_wall_line(line: &str) -> bool {
    let count = |is_it: fn(char) -> bool| {
        line.chars().take(SAMPLE).map(line_symbol).filter(|&it| is_it(it)).count()
    };
    count(is_post) > 1
        && count(|it| it == '-') > 0
        && count(|it| it.is_alphanumeric() && !is_post(it)) < 3
}

fn is_posts(line: &str) -> bool {
    line.chars().map(line_symbol).all(|it| is_post(it) || it == ' ')
}

/// The top of a drawing in underscores.
fn is_underscore_top(line: &str) -> bool {
    line.contains('_') && line.chars().map(line_symbol).all(|it| "_ .".contains(it))
}

impl GridLines {
    /// Fits lines to `places`. The pitch is their commonest distance, or if they are `sparse`, the
    /// greatest that divides every distance. The error is a place that is not on a line.
    fn of(places: &BTreeSet<usize>, sparse: bool) -> Result<Self, usize> {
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
    fn draft(self) -> Result<DraftReading, ReadError> {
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
                marks.push((cell, mark.to_ascii_uppercase()));
            }
        }
        with_ends(walls, &marks)
    }

    fn error(&self, y: usize, x: usize) -> ReadError {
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

/// From `S` to any `G` or `E`; else between the two gaps in the border, or the two marks; else from
/// the top left room to the bottom right.
fn with_ends(walls: Grid<bool>, marks: &[(Cell, u8)]) -> Result<DraftReading, ReadError> {
    let last = walls.size().last_cell();
    let room =
        |cell: Cell| Cell::new((cell.row | 1).min(last.row - 1), (cell.col | 1).min(last.col - 1));
    let marked = |letters: &[u8]| -> Vec<Cell> {
        marks.iter().filter(|it| letters.contains(&it.1)).map(|it| room(it.0)).collect()
    };
    let border = super::ends::border(walls.size());
    let mut gaps: Vec<Cell> = border.into_iter().filter(|&cell| !walls[cell]).map(room).collect();
    gaps.sort_unstable();
    let (starts, goals) = (marked(b"S"), marked(b"GE"));
    if let [first, second, ..] = starts[..] {
        return Err(ErrorKind::TwoStarts(first, second).into());
    }

    let others: Vec<Cell> =
        marks.iter().filter(|it| !b"SGE".contains(&it.1)).map(|it| room(it.0)).collect();
    let missing = usize::from(starts.is_empty()) + usize::from(goals.is_empty());
    let mut spare = [gaps, others].into_iter().find_map(|mut cells| {
        cells.retain(|cell| !starts.contains(cell) && !goals.contains(cell));
        (cells.len() == missing).then_some(cells)
    });
    let has_spare = spare.is_some();
    let mut next = |corner| spare.as_mut().map_or(room(corner), |cells| cells.remove(0));
    let mut draft = Draft::with_walls(walls);
    let start = starts.first().copied().unwrap_or_else(|| next(Cell::new(0, 0)));
    draft.exits = if goals.is_empty() { vec![next(last)] } else { goals };
    draft.set_start(start);
    draft.set_unit(Unit::Rooms);

    let kind = if has_spare { NoteKind::Gaps } else { NoteKind::Corners };
    let notes = if missing > 0 { vec![kind([start, draft.exits[0]])] } else { Vec::new() };
    Ok(DraftReading::new(draft, Format::ThinWalls, notes))
}
