//! Why a text is not a maze, and where.

use unicode_width::UnicodeWidthStr;

use super::Format;
use super::role::{self, Role, SymbolCount};
use crate::maze::{Cell, MazeError, Size, limits};
use crate::phrase;
use crate::text::{Explain, Phrase, english_error, printable};

/// How many characters are shown on each side of an error.
const CONTEXT: usize = 30;

/// Why a text is not a maze. It displays as the cause, and the place with a mark under it.
///
/// ```
/// let error = maze_escape::format::parse("SOO\nO?E").unwrap_err();
/// assert!(error.to_string().starts_with("row 2, column 2: '?' is not a maze symbol"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ErrorKind,
    location: Option<Box<(Location, String)>>,
    /// Which of several mazes has the error, from 0.
    maze: Option<usize>,
    /// The symbols of the grid that has the error, with the roles that they had been given.
    symbols: Box<[SymbolCount]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Location {
    Cell(Cell),
    Text { line: usize, column: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ErrorKind {
    Maze(MazeError),
    FileTooLarge,
    NotText,
    Empty,
    Ragged {
        found: usize,
        expected: usize,
    },
    NoMaze,
    Several(usize),
    NoSuchMaze {
        pick: usize,
        count: usize,
    },
    TooManyMazes,
    TooManyPixels,
    BrokenPicture,
    NoGrid,
    ComplexSvg,
    PdfWithoutCode,
    /// A worksheet's board shows more than walls and the letters S, L and E.
    UnreadSymbols,
    BadCode,
    NewerCode,
    WalkTooLong,
    ExpandsTooFar,
    UnknownSymbol(Box<str>),
    /// Either symbol may be the wall.
    Rivals(Box<[String; 2]>),
    /// No two symbols make up most of the grid.
    ManySymbols,
    /// The legend in the options has a symbol that no maze has.
    NotInMaze(Box<str>),
    /// The ends that are written beside the grid, which fit it in no way or in several.
    UnclearEnds(Box<str>),
    UnclearMargin,
    TooManyLines(usize),
    TooManyDots(usize),
    /// A symbol that only `format: tiles` has.
    NeedsTiles(char),
    WrongSize(i64, i64, Size),
    OutOfLine,
    TwoStarts(Cell, Cell),
    UnwantedExit(Cell),
    BadFormat,
    NotAScenario,
    OtherMap(Size),
    SecondStart(Cell),
    StartInWall(Cell),
    ExitInWall(Cell),
    Unexpected(char),
    LongCell,
    UnclosedString,
    UnclosedArray,

    NotSeven(usize),
    StartNotACell(i64, i64, Size),
    ExitNotACell(i64, i64, Size),
    BadMoves,
    BadDigs,
    BadCost,
    HeaderAfterRows,
    BadUnit,
    BadCell,
    Repeated(&'static str),
}

impl ReadError {
    /// The cell of the grid that has the error, if it is in a cell.
    pub fn cell(&self) -> Option<Cell> {
        match self.location.as_deref() {
            Some(&(Location::Cell(cell), _)) => Some(cell),
            _ => None,
        }
    }

    /// An error at `cell`, which is written at `column`, from 0, of `row`.
    pub(super) fn in_row(kind: ErrorKind, cell: Cell, row: &str, column: usize) -> Self {
        let excerpt = excerpt(cell.row as usize + 1, row, column);
        Self { location: Some(Box::new((Location::Cell(cell), excerpt))), ..kind.into() }
    }

    /// An error at `column`, from 0, of `text`, which is line number `line`.
    pub(super) fn in_line(kind: ErrorKind, line: usize, text: &str, column: usize) -> Self {
        let location = (Location::Text { line, column: column + 1 }, excerpt(line, text, column));
        Self { location: Some(Box::new(location)), ..kind.into() }
    }

    pub(super) fn in_maze(self, index: usize) -> Self {
        Self { maze: Some(index), ..self }
    }

    pub(super) fn with_symbols(self, symbols: Vec<SymbolCount>) -> Self {
        Self { symbols: symbols.into(), ..self }
    }

    pub(super) fn into_symbols(self) -> Vec<SymbolCount> {
        self.symbols.into()
    }
}

/// The part of a line around its character number `at`, and under it a line that points there.
fn excerpt(number: usize, line: &str, at: usize) -> String {
    let skipped = at.saturating_sub(CONTEXT);
    let mut symbols = line.chars().skip(skipped);
    let before: String = symbols.by_ref().take(at - skipped).collect();
    let after: String = symbols.take(CONTEXT + 1).collect();
    let cut = if skipped > 0 { "…" } else { "" };
    let before = format!("{number:>4} | {cut}{}", printable(&before, CONTEXT));
    format!("{before}{}\n{}^", printable(&after, CONTEXT), " ".repeat(before.width()))
}

impl Explain for ReadError {
    fn explain(&self) -> Phrase {
        let mut cause = self.kind.explain();
        if let ErrorKind::UnknownSymbol(symbol) = &self.kind {
            if let Some(symbols) = role::listed(&self.symbols) {
                cause = phrase!("read-stray-among", cause = cause, symbols = symbols);
            }
            cause =
                phrase!("read-stray-fix", cause = cause, option = Role::Floor.option_for(symbol));
        }
        if let Some(index) = self.maze {
            cause = phrase!("read-in-maze", number = index + 1, cause = cause);
        }
        let Some((location, excerpt)) = self.location.as_deref() else { return cause };
        let at = match *location {
            Location::Cell(cell) => phrase!("read-at-cell", row = cell.row + 1, col = cell.col + 1),
            Location::Text { line, column } => phrase!("read-at-line", line = line, col = column),
        };
        phrase!("read-placed", place = at, cause = cause, excerpt = excerpt.as_str())
    }
}

impl Explain for ErrorKind {
    fn explain(&self) -> Phrase {
        let pair = |row: &i64, col: &i64| format!("({row}, {col})");
        match self {
            Self::Maze(error) => error.explain(),
            Self::FileTooLarge => phrase!("limit-file", limit = limits::FILE_BYTES >> 20),
            Self::NotText => phrase!("read-not-text"),
            Self::Empty => phrase!("read-empty"),
            Self::Ragged { found, expected } => {
                phrase!("read-ragged", found = *found, expected = *expected)
            }
            Self::NoMaze => phrase!("read-no-maze"),
            Self::Several(count) => phrase!("read-several", count = *count),
            Self::NoSuchMaze { pick, count } => {
                phrase!("read-no-such-maze", number = pick.saturating_add(1), count = *count)
            }
            Self::TooManyMazes => phrase!("limit-mazes", limit = limits::MAZES),
            Self::TooManyPixels => {
                phrase!("limit-pixels", limit = limits::PIXELS, side = limits::PICTURE_SIDE)
            }
            Self::BrokenPicture => phrase!("read-broken-picture"),
            Self::BadCode => phrase!("read-bad-code"),
            Self::NewerCode => phrase!("read-newer-code"),
            Self::WalkTooLong => phrase!("limit-walk", limit = limits::WALK_MOVES),
            Self::ExpandsTooFar => phrase!("limit-expansion", limit = limits::FILE_BYTES >> 20),
            Self::NoGrid => phrase!("read-no-grid"),
            Self::ComplexSvg => phrase!("limit-svg", limit = limits::SVG_ELEMENTS),
            Self::PdfWithoutCode => phrase!("read-pdf-without-code"),
            Self::UnreadSymbols => phrase!("read-unread-symbols"),
            Self::NeedsTiles(symbol) => {
                phrase!("read-needs-tiles", symbol = *symbol)
            }
            Self::UnknownSymbol(symbol) => phrase!("read-stray", symbol = role::shown(symbol)),
            Self::Rivals(symbols) => phrase!(
                "read-rivals",
                first = role::shown(&symbols[0]),
                second = role::shown(&symbols[1]),
                one = Role::Wall.option_for(&symbols[0]),
                other = Role::Wall.option_for(&symbols[1]),
            ),
            Self::ManySymbols => phrase!("read-many-symbols"),
            Self::NotInMaze(symbol) => phrase!("read-not-in-maze", symbol = role::shown(symbol)),
            Self::UnclearEnds(ends) => phrase!("read-unclear-ends", ends = &**ends),
            Self::UnclearMargin => phrase!("read-unclear-margin"),
            Self::TooManyLines(limit) => phrase!("limit-lines", limit = *limit),
            Self::TooManyDots(count) => {
                phrase!("limit-dots", count = *count, limit = limits::ITEMS)
            }
            Self::WrongSize(a, b, found) => {
                phrase!("read-wrong-size", said = format!("{a} {b}"), size = *found)
            }
            Self::OutOfLine => phrase!("read-out-of-line"),
            Self::TwoStarts(first, second) => {
                phrase!("read-two-starts", first = *first, second = *second)
            }
            Self::UnwantedExit(cell) => phrase!("read-unwanted-exit", cell = *cell),
            Self::BadFormat => {
                let known: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
                phrase!("read-bad-format", known = known.join(", "))
            }
            Self::NotAScenario => phrase!("read-not-a-scenario"),
            Self::OtherMap(size) => phrase!("read-other-map", size = *size),
            Self::SecondStart(first) => phrase!("read-second-start", first = *first),
            Self::StartInWall(cell) => phrase!("read-start-in-wall", cell = *cell),
            Self::ExitInWall(cell) => phrase!("read-exit-in-wall", cell = *cell),
            Self::Unexpected(symbol) => phrase!("read-unexpected", symbol = *symbol),
            Self::LongCell => phrase!("read-long-cell"),
            Self::UnclosedString => phrase!("read-unclosed-string"),
            Self::UnclosedArray => phrase!("read-unclosed-array"),

            Self::NotSeven(count) => phrase!("read-not-seven", count = *count),
            Self::StartNotACell(row, col, size) => {
                phrase!("maze-start-off", cell = pair(row, col), size = *size)
            }
            Self::ExitNotACell(row, col, size) => {
                phrase!("maze-exit-off", cell = pair(row, col), size = *size)
            }
            Self::BadMoves => phrase!("read-bad-moves"),
            Self::BadDigs => phrase!("read-bad-digs"),
            Self::BadCost => phrase!("read-bad-cost", limit = limits::COST),
            Self::HeaderAfterRows => phrase!("read-header-after-rows"),
            Self::BadUnit => phrase!("read-bad-unit"),
            Self::BadCell => phrase!("read-bad-cell"),
            Self::Repeated(name) => phrase!("read-repeated", name = *name),
        }
    }
}

impl From<ErrorKind> for ReadError {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, location: None, maze: None, symbols: Box::default() }
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        ErrorKind::Maze(error).into()
    }
}

english_error!(ReadError);
