//! The native file: optional `name: value` lines, then rows of symbols.

use std::mem;

use super::decode::{Rest, is_blank};
use super::error::{Fault, ReadError};
use super::legend::{KEYS, LETTERS, Legend};
use super::note::{Note, Remark};
use super::seven_numbers::number;
use crate::maze::{Cell, Draft, Maze, Tile, Unit};
use crate::text::printable;

/// Unknown names past this many are passed over without a note each.
const MOST_NOTES: usize = 5;

/// What the `name: value` lines say.
#[derive(Default)]
pub(super) struct Header<'a> {
    title: Option<&'a str>,
    moves: Option<u64>,
    unit: Option<Unit>,
    start: Option<Cell>,
    exits: Vec<Cell>,
    has_no_exit: bool,
    pub(super) legend: Option<&'static Legend>,
}

impl<'a> Header<'a> {
    /// Reads the header, which may be empty, and returns it with the text that follows.
    pub(super) fn split_off(
        text: Rest<'a>,
        notes: &mut Vec<Note>,
    ) -> Result<(Self, Rest<'a>), ReadError> {
        let mut header = Self::default();
        let mut rest = text.text().trim_start_matches(is_blank);
        loop {
            let body = text.last(rest.len());
            let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
            let is_name = |name: &str| name.trim_end().chars().all(char::is_alphabetic);
            let Some((name, value)) = line.split_once(':').filter(|(name, _)| is_name(name)) else {
                return Ok((header, body));
            };
            let value_at = line.len() - value.trim_start().len();
            header
                .set(&name.trim_end().to_lowercase(), value.trim(), notes)
                .map_err(|fault| body.fault_at(value_at, fault))?;
            rest = after.trim_start_matches(is_blank);
        }
    }

    fn set(&mut self, name: &str, value: &'a str, notes: &mut Vec<Note>) -> Result<(), Fault> {
        let cell = || Cell::parse(value).ok_or(Fault::BadCell);
        let repeated = match name {
            "title" => self.title.replace(value).is_some(),
            "moves" => {
                let k = number(&value.replace([',', '_'], "")).and_then(|k| k.try_into().ok());
                self.moves.replace(k.ok_or(Fault::BadMoves)?).is_some()
            }
            "unit" => {
                let unit =
                    Unit::ALL.into_iter().find(|unit| value.eq_ignore_ascii_case(unit.name()));
                self.unit.replace(unit.ok_or(Fault::BadUnit)?).is_some()
            }
            "start" => self.start.replace(cell()?).is_some(),
            "symbols" if value.eq_ignore_ascii_case("keys") => self.legend.replace(&KEYS).is_some(),
            "symbols" => return Err(Fault::BadSymbols),
            "exit" if value.eq_ignore_ascii_case("none") => {
                mem::replace(&mut self.has_no_exit, true)
            }
            "exit" => {
                self.exits.push(cell()?);
                false
            }
            _ => {
                if notes.len() < MOST_NOTES {
                    notes.push(Remark::UnknownName(printable(name, 40)).into());
                }
                false
            }
        };
        if repeated { Err(Fault::Repeated(name.to_owned())) } else { Ok(()) }
    }

    /// A `start` line takes the place of any `S`; an `exit` line adds to any `E`.
    pub(super) fn apply(self, draft: &mut Draft) -> Result<(), Fault> {
        draft.set_title(self.title.unwrap_or_default());
        if self.moves.is_some() {
            draft.set_exact_moves(self.moves);
        }
        if let Some(unit) = self.unit {
            draft.set_unit(unit);
        }
        draft.start = self.start.or(draft.start);
        draft.exits.extend(self.exits);
        if self.has_no_exit {
            draft.allow_no_exit();
        }
        let unwanted = draft.exits.first().filter(|_| self.has_no_exit);
        unwanted.map_or(Ok(()), |&exit| Err(Fault::UnwantedExit(exit)))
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
    let legend = if has_keys { &KEYS } else { &LETTERS };
    let place = |name: &str, cell: Cell| format!("{name}: {},{}\n", cell.row + 1, cell.col + 1);

    let mut text = String::new();
    text.extend(maze.title().map(|title| format!("title: {title}\n")));
    text.extend(maze.exact_moves().map(|k| format!("moves: {k}\n")));
    if maze.unit() != Unit::Moves {
        text += &format!("unit: {}\n", maze.unit().name());
    }
    text.extend(has_keys.then_some("symbols: keys\n"));
    text.extend(maze.exits().is_empty().then_some("exit: none\n"));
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
