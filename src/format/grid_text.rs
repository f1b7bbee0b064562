//! The lines of one grid, wherever they were found, and how they become a draft.

use std::borrow::Cow;

use super::decode::{half_width, is_blank};
use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FoundMaze};
use super::legend::{self, Ends, Legend, Meaning};
use super::note::NoteKind;
use super::rows::{Rows, SymbolCounts, is_packed, is_padding, symbol_of};
use super::{Format, Options, WallDigit, blocks, ends};
use crate::maze::{Cell, Draft, MazeError, Unit, limits};

#[derive(Default)]
pub(super) struct GridText<'a> {
    /// The rows, which may come after a line with the size, and two more with the ends.
    pub lines: Vec<Cow<'a, str>>,
    /// What a size line said, in `tiles` and `costs`. Their `lines` are all rows.
    pub size: Option<Pair>,
    /// The format that the text names, if it names one.
    pub format: Option<Format>,
    /// It comes from an array in code. There 0 is wall, as in the judge's arrays.
    pub is_array: bool,
    pub notes: Vec<NoteKind>,
}

/// The numbers on a line, if it has one or two and nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = Some(line.trim_matches(is_padding)).filter(|line| line.len() < 100)?;
    let fields = line.split(is_padding).filter(|field| !field.is_empty());
    let numbers: Vec<i64> =
        fields.take(3).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

/// Whether `first` gives a size, when `rest` lines follow it beginning with `next`. It might
/// otherwise be a row of two digits.
pub(super) fn is_size_line(first: &str, next: &str, rest: usize) -> bool {
    let pair = |line| numbers(line).filter(|numbers| numbers.len() == 2);
    let is_row =
        |line| pair(line).is_some_and(|pair| pair.iter().all(|digit| (0..=3).contains(digit)));
    pair(first).is_some_and(|size| !(is_row(first) && is_row(next)) || size == [rest as i64, 2])
}

impl<'a> GridText<'a> {
    pub(super) fn into_found(self) -> FoundMaze<'a> {
        Box::new(|options| self.draft(options))
    }

    fn draft(mut self, options: &Options) -> Result<DraftReading, ReadError> {
        let all: Vec<&str> = self.lines.iter().map(|line| &**line).collect();
        let (size, marked_ends, lines) = match Legend::with_tiles(options.format) {
            Some(_) => (self.size, None, &all[..]),
            None => split_off_numbers(&all),
        };
        if lines.len() > limits::SIDE as usize {
            return Err(MazeError::SideTooLong.into());
        }
        let counts = SymbolCounts::of(lines)?;
        let named = options.format.or(self.format).and_then(Legend::of);
        let mut legend = named.or_else(|| Legend::best_for(&counts)).unwrap_or(&legend::LETTERS);
        // The draft would refuse this too, but only after every cell had been read.
        let fewest_cells = counts.total() / if legend.format == Format::Blocks { 2 } else { 1 };
        let layers = options.digs.unwrap_or(0).saturating_add(1);
        if layers.saturating_mul(fewest_cells as u64) > limits::STATES {
            return Err(MazeError::TooManyStates.into());
        }
        let rows = cut_into_cells(lines, legend, &counts, &mut self.notes)?;

        // When the wall digit is not given, the top left cell is assumed to be floor.
        let is_guessed = legend.format == Format::ZeroOne && options.wall.is_none();
        let begins_with_zero = rows.symbols().next().is_some_and(|first| first.1 == '0');
        let guess =
            if begins_with_zero && !self.is_array { WallDigit::One } else { WallDigit::Zero };
        if legend.format == Format::ZeroOne && options.wall.unwrap_or(guess) == WallDigit::One {
            legend = &legend::ONE_IS_WALL;
            if is_guessed {
                self.notes.push(NoteKind::OneAsWall);
            }
        }
        if legend.format == Format::Letters && counts.count(|symbol| symbol == '0') > 0 {
            let first_zero = rows.symbols().find(|&(_, symbol)| symbol == '0');
            self.notes.extend(first_zero.map(|(cell, _)| NoteKind::ZeroAsFloor(cell)));
        }

        let mut draft = apply(legend, &rows, &counts, options)?;
        let found = draft.tiles().size();
        let (found_rows, found_cols) = (i64::from(found.rows()), i64::from(found.cols()));
        if let Some([a, b]) = size
            && [a, b] != [found_rows, found_cols]
            && [b, a] != [found_rows, found_cols]
        {
            return Err(ErrorKind::WrongSize(a, b, found).into());
        }
        if let Some([[start_row, start_col], [exit_row, exit_col]]) = marked_ends {
            let start = Cell::counted_from_one(start_row, start_col);
            draft.set_start(start.ok_or(ErrorKind::StartNotACell(start_row, start_col, found))?);
            let exit = Cell::counted_from_one(exit_row, exit_col);
            draft.exits = vec![exit.ok_or(ErrorKind::ExitNotACell(exit_row, exit_col, found))?];
        }
        if is_guessed && ends::gaps(draft.tiles(), false).is_some() {
            self.notes.push(NoteKind::FloorAllRound(guess));
        }
        if legend.format == Format::ZeroOne {
            draft.set_unit(Unit::Cells);
        }
        ends::place(&mut draft, legend.ends, &mut self.notes);
        Ok(DraftReading::new(draft, legend.format, self.notes))
    }
}

pub(super) type Pair = [i64; 2];

/// The size, the start and the exit that lines of numbers give, and the rows after them.
fn split_off_numbers<'a>(lines: &'a [&'a str]) -> (Option<Pair>, Option<[Pair; 2]>, &'a [&'a str]) {
    let pair = |line| Pair::try_from(numbers(line)?).ok();
    match lines {
        [size, start, exit, first, ..]
            if let [Some(size), Some(start), Some(exit), None] =
                [size, start, exit, first].map(|line| pair(line)) =>
        {
            (Some(size), Some([start, exit]), &lines[3..])
        }
        [size, rows @ ..]
            if rows.first().is_some_and(|row| is_size_line(size, row, rows.len())) =>
        {
            (pair(size), None, rows)
        }
        // One number is the side of a square.
        [side, rows @ ..]
            if rows.len() > 1
                && side.trim() == rows.len().to_string()
                && side.len() < rows[0].len() =>
        {
            (Some([rows.len() as i64; 2]), None, rows)
        }
        rows => (None, None, rows),
    }
}

fn cut_into_cells(
    lines: &[&str],
    legend: &Legend,
    counts: &SymbolCounts,
    notes: &mut Vec<NoteKind>,
) -> Result<Rows, ReadError> {
    let may_be_spaced =
        legend.meaning(' ').is_some() && !lines.iter().all(|line| is_separated(line));
    // Beside dots, spaces are floor only if there are some inside the rows.
    let has_other_floor = counts.count(|symbol| legend.meaning(symbol) == Some(Meaning::Floor)) > 0;
    let has_inner_spaces =
        || lines.iter().any(|line| line.trim_matches(is_blank).contains(is_blank));
    if may_be_spaced && (!has_other_floor || has_inner_spaces()) {
        return blocks::rows(lines, legend, notes);
    }
    let mut rows = Rows::default();
    let lines = lines.iter().map(|line| line.trim_matches(is_padding));
    for (row, line) in (0..).zip(lines.filter(|line| !line.is_empty())) {
        rows.begin()?;
        if is_separated(line) {
            fields(line).flatten().try_for_each(|symbol| rows.push(symbol))?;
        } else if legend.format == Format::Costs && !is_packed(line) {
            let col = fields(line).take_while(Option::is_some).count();
            let shown: String = fields(line).map(|symbol| symbol.unwrap_or('…')).collect();
            return Err(ReadError::in_row(ErrorKind::BadCost, Cell::new(row, col as u32), &shown));
        } else {
            // A space in a packed row stays, to be refused: it may have been meant as floor.
            line.chars().try_for_each(|symbol| rows.push(half_width(symbol)))?;
        }
    }
    Ok(rows)
}

/// The symbol of each field of a row. An empty field of a spreadsheet is a space.
fn fields(line: &str) -> impl Iterator<Item = Option<char>> {
    line.trim_matches(is_padding).split([',', ';']).flat_map(|field| {
        let words = field.split(is_padding).filter(|word| !word.is_empty());
        words.map(symbol_of).chain(field.chars().all(is_padding).then_some(Some(' ')))
    })
}

/// Whether there is a separator between every two cells.
pub(super) fn is_separated(line: &str) -> bool {
    let is_one_cell = || line.trim_matches(is_padding).chars().nth(1).is_none();
    if is_packed(line) { is_one_cell() } else { fields(line).all(|symbol| symbol.is_some()) }
}

fn apply(
    legend: &Legend,
    rows: &Rows,
    counts: &SymbolCounts,
    options: &Options,
) -> Result<Draft, ReadError> {
    let ascii: Vec<_> = ('\0'..='\x7f').map(|symbol| legend.meaning(symbol)).collect();
    let meaning =
        |symbol| ascii.get(symbol as usize).copied().unwrap_or_else(|| legend.meaning(symbol));
    // An unknown symbol is reported first, since it is often what makes a row too long.
    if let Some((cell, symbol)) = rows.symbols().find(|&(_, symbol)| meaning(symbol).is_none()) {
        let error = match legend.format {
            Format::Keys if legend::TILES.meaning(symbol).is_some() => {
                ErrorKind::NeedsTiles(symbol)
            }
            format => ErrorKind::UnknownSymbol(symbol, format),
        };
        return Err(rows.error_at(cell, error));
    }
    // In a Pacman layout a single dot is the exit, and dots are ignored if an exit is given.
    let dots =
        if legend.format == Format::Pacman { legend.count(Meaning::Lever, counts) } else { 0 };

    let mut draft = Draft::new(rows.size()?);
    for (cell, symbol) in rows.symbols() {
        match meaning(symbol) {
            Some(Meaning::Wall) => draft.add_wall(cell)?,
            Some(Meaning::Lever) if dots == 1 || (dots > 1 && options.exit.is_some()) => {
                draft.add_exit(cell)
            }
            Some(Meaning::Lever) => draft.add_lever(cell)?,
            Some(Meaning::Key(colour)) => draft.add_key(cell, colour)?,
            Some(Meaning::Door(colour)) => draft.add_door(cell, colour)?,
            Some(Meaning::Special(tile)) => draft.set_tile(cell, tile)?,
            Some(Meaning::Exit) => draft.add_exit(cell),
            Some(Meaning::Start) => match draft.start {
                Some(first) => return Err(rows.error_at(cell, ErrorKind::SecondStart(first))),
                None => draft.set_start(cell),
            },
            Some(Meaning::Floor) | None => {}
        }
    }
    if legend.ends == Ends::MarkedOrCollect {
        draft.allow_no_exit();
    }
    Ok(draft)
}
