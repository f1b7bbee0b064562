//! The native file: optional `name: value` lines, then rows of symbols.

use std::borrow::Cow;
use std::mem;

use super::decode::is_blank;
use super::error::{ErrorKind, ReadError};
use super::legend::{Ends, KEYS, LETTERS, Legend, TILES};
use super::seven_numbers::number;
use super::source::SourceText;
use super::{Format, grid};
use crate::maze::{Cell, Draft, Maze, Tile, Unit, limits};

const NAMES: [&str; 7] = ["title", "moves", "digs", "unit", "format", "start", "exit"];

/// What the `name: value` lines say.
#[derive(Default)]
pub(super) struct Header<'a> {
    title: Option<&'a str>,
    moves: Option<u64>,
    pub digs: Option<u64>,
    unit: Option<Unit>,
    pub format: Option<Format>,
    pub start: Option<Cell>,
    pub exits: Vec<Cell>,
    pub has_no_exit: bool,
}

/// A header, which may be empty, and the text that it applies to.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub header: Header<'a>,
    /// The text, with each header line left blank so that line numbers stay right.
    pub text: Cow<'a, str>,
    pub first_line: usize,
}

/// Splits a text into sections. A header line that follows some rows begins a new one.
/// `format` is that of a section whose header names none.
pub(super) fn sections(text: &str, format: Option<Format>) -> Result<Vec<Section<'_>>, ReadError> {
    let from_line = |first_line| Section { first_line, ..Section::default() };
    let whole = SourceText::new(text, 1);
    // Only a huge array has more lines than this, and looking through it all would be slow.
    if whole.lines().take(1 << 18).all(|(_, line)| header_entry(line).is_none()) {
        return Ok(vec![Section { text: text.into(), ..from_line(1) }]);
    }
    // In pasted code, a line such as `start: Int` is not a header.
    let is_code =
        || whole.lines().any(|(_, line)| header_entry(line).is_none() && line.contains(['[', '{']));
    // Beside `goal: 4,4`, `start: 0,0` is another program's field.
    let is_foreign = whole.lines().any(|(_, line)| grid::is_exit_field(line));
    let mut sections = vec![from_line(1)];
    let (mut has_rows, mut is_lenient) = (false, None);
    for (number, line) in whole.lines() {
        let entry = header_entry(line).filter(|entry| !is_foreign || entry.0 != "start");
        if entry.is_some() && mem::take(&mut has_rows) {
            sections.push(from_line(number));
        }
        if sections.len() > limits::MAZES + 1 {
            return Err(ErrorKind::TooManyMazes.into());
        }
        let Some(Section { header, text, .. }) = sections.last_mut() else { break };
        match entry.map(|(name, value)| (header.set(name, value), value)) {
            Some((Ok(()), _)) => {}
            Some((Err(error), value)) if !*is_lenient.get_or_insert_with(is_code) => {
                let column = line.trim_end().chars().count() - value.chars().count();
                return Err(whole.error_in(line, column, error));
            }
            _ => {
                let is_row = || grid::is_row(line, header.format.or(format));
                has_rows = has_rows || is_row() || line.contains(['[', '{', '@']);
                text.to_mut().push_str(line);
            }
        }
        text.to_mut().push('\n');
    }
    Ok(sections)
}

/// The name and the value, if this is one of a header's lines.
fn header_entry(line: &str) -> Option<(&'static str, &str)> {
    let colon = line.bytes().take(40).position(|byte| byte == b':')?;
    let name = NAMES
        .into_iter()
        .find(|name| line[..colon].trim_matches(is_blank).eq_ignore_ascii_case(name))?;
    let value = line[colon + 1..].trim();
    // In YAML or JavaScript, `start: [0, 2]` is a field beside the grid.
    (name == "title" || !value.starts_with(['[', '{'])).then_some((name, value))
}

impl<'a> Header<'a> {
    fn set(&mut self, name: &'static str, value: &'a str) -> Result<(), ErrorKind> {
        let cell = || Cell::parse(value).ok_or(ErrorKind::BadCell);
        let repeated = match name {
            "title" => self.title.replace(value).is_some(),
            "moves" => {
                let k = number(&value.replace([',', '_'], "")).and_then(|k| k.try_into().ok());
                self.moves.replace(k.ok_or(ErrorKind::BadMoves)?).is_some()
            }
            "digs" => {
                let digs = number(value).and_then(|digs| digs.try_into().ok());
                self.digs.replace(digs.ok_or(ErrorKind::BadDigs)?).is_some()
            }
            "unit" => {
                let unit =
                    Unit::ALL.into_iter().find(|unit| value.eq_ignore_ascii_case(unit.name()));
                self.unit.replace(unit.ok_or(ErrorKind::BadUnit)?).is_some()
            }
            "format" => {
                self.format.replace(Format::from_name(value).ok_or(ErrorKind::BadFormat)?).is_some()
            }
            "start" => self.start.replace(cell()?).is_some(),
            _ if value.eq_ignore_ascii_case("none") => mem::replace(&mut self.has_no_exit, true),
            _ => {
                self.exits.push(cell()?);
                false
            }
        };
        if repeated { Err(ErrorKind::Repeated(name)) } else { Ok(()) }
    }

    /// About how many bytes its title and exits take in the text. Every maze under it copies them.
    pub(super) fn bytes(&self) -> usize {
        self.title.map_or(0, str::len) + self.exits.len() * "exit:1,1".len()
    }

    pub(super) fn sets_ends(&self) -> bool {
        self.start.is_some() || !self.exits.is_empty() || self.has_no_exit
    }

    /// Whether it says anything that changes a maze's answer.
    pub(super) fn sets_rules(&self) -> bool {
        self.sets_ends() || self.moves.is_some() || self.digs.is_some() || self.unit.is_some()
    }

    /// A `start` line takes the place of any `S`; an `exit` line adds to any `E`, or in a grid of
    /// costs takes the place of the corner. The digs are left to [`Options`](super::Options).
    pub(super) fn apply(&self, draft: &mut Draft, format: Format) -> Result<(), ErrorKind> {
        if let Some(title) = self.title {
            draft.set_title(title);
        }
        if self.moves.is_some() {
            draft.set_exact_moves(self.moves);
        }
        if let Some(unit) = self.unit {
            draft.set_unit(unit);
        }
        draft.start = self.start.or(draft.start);
        let is_costs = Legend::with_costs(Some(format)).is_some_and(|it| it.ends == Ends::Corners);
        if is_costs && !self.exits.is_empty() {
            draft.exits.clear();
        }
        draft.exits.extend(&self.exits);
        if self.has_no_exit {
            draft.allow_no_exit();
            if let Some(&exit) = draft.exits.first() {
                return Err(ErrorKind::UnwantedExit(exit));
            }
        }
        Ok(())
    }
}

/// Writes the native file, which reads back as the same maze.
///
/// ```
/// use maze_escape::format;
///
/// let maze = format::parse("2 3 1 1 2 3 5")?;
/// assert_eq!(format::write(&maze), "moves: 5\nSOO\nOOE\n");
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn write(maze: &Maze) -> String {
    let has_keys = !maze.keys().is_empty() || !maze.doors().is_empty();
    let legend = match (maze.is_plain(), has_keys) {
        (false, _) => &TILES,
        (true, true) => &KEYS,
        (true, false) => &LETTERS,
    };
    let place = |name: &str, cell: Cell| format!("{name}: {},{}\n", cell.row + 1, cell.col + 1);

    let mut text = String::new();
    text.extend(maze.title().map(|title| format!("title: {title}\n")));
    text.extend(maze.exact_moves().map(|k| format!("moves: {k}\n")));
    if maze.unit() != Unit::Moves {
        text += &format!("unit: {}\n", maze.unit().name());
    }
    if legend.format != Format::Letters {
        text += &format!("format: {}\n", legend.format.name());
    }
    if maze.digs() > 0 {
        text += &format!("digs: {}\n", maze.digs());
    }
    if maze.exits().is_empty() {
        text += "exit: none\n";
    }
    // A cell has room for one symbol, so a start or exit that shares its cell goes in the header.
    let is_taken = |cell| maze.tile(cell) != Tile::Floor;
    if is_taken(maze.start()) {
        text += &place("start", maze.start());
    }
    for &exit in maze.exits().iter().filter(|&&exit| is_taken(exit) || exit == maze.start()) {
        text += &place("exit", exit);
    }
    for row in 0..maze.size().rows() {
        text.extend((0..maze.size().cols()).map(|col| legend.symbol(maze, Cell::new(row, col))));
        text.push('\n');
    }
    text
}
