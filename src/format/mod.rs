//! Mazes from text and pictures, and back to text.
//!
//! Reading is a short pipeline: decode the bytes, find a grid of symbols, give each symbol a role,
//! and check the draft.
//! [`Format`] lists the kinds of maze that are understood. They may stand inside pasted code or
//! under a title, and one text may hold several.

pub(crate) mod as_text;
mod code;
#[doc(hidden)]
mod convert;
mod decode;
mod drawing;
mod ends;
mod error;
mod find;
mod found;
mod grid;
mod kind;
mod legend;
mod moving_ai;
mod native;
mod note;
mod options;
mod picture;
#[doc(hidden)]
mod role;
mod seven_numbers;
mod source;
mod tokens;

#[doc(hidden)]
pub use convert::{ConvertError, Converted, OutputFormat};
pub(crate) use decode::text as decode;
pub use error::ReadError;
pub use kind::Format;
#[doc(hidden)]
pub use moving_ai::scenarios;
pub use native::write;
pub use note::Note;
pub use options::{Options, WallDigit};
pub(crate) use picture::metadata;
#[doc(hidden)]
pub use role::{Role, SymbolCount};

use crate::maze::{Maze, MazeError, Walk, limits};
use error::ErrorKind;
use found::{DraftReading, FoundMaze};
use native::Header;
use note::NoteKind;

/// A maze that was read, and what was assumed on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// What it was read as.
    pub format: Format,
    /// Guesses that the user should be told about.
    pub notes: Vec<Note>,
    /// The walk that came with the maze. Only a code can carry one; otherwise it is empty.
    pub walk: Walk,
    /// The bytes of its header, title and walk, when they are written out. A short text may hold
    /// far more than its own length of them, so whoever reads many mazes limits their sum.
    pub(crate) extra_bytes: usize,
}

/// Reads the one maze in `text`, with no options, and drops the notes.
///
/// # Errors
/// As [`read`].
pub fn parse(text: &str) -> Result<Maze, ReadError> {
    Ok(read(text.as_bytes(), &Options::default())?.maze)
}

/// Reads the one maze in the bytes of a file: text in UTF-8, UTF-16 or CP949, or a PNG, JPEG, GIF,
/// BMP, WebP or SVG picture.
///
/// ```
/// use maze_escape::{format::{self, Options}, maze::Rule};
///
/// let reading = format::read(b"SOO\r\nOXE\r\n", &Options::default().exact_moves(5))?;
/// assert_eq!(reading.maze.rule(), Rule::Exact);
/// # Ok::<(), format::ReadError>(())
/// ```
///
/// # Errors
/// As [`read_all`], and if there are several mazes and [`Options::pick`] has chosen none.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let readings = read_all(bytes, options)?;
    let [only] = readings.try_into().map_err(|all: Vec<_>| ErrorKind::Several(all.len()))?;
    Ok(only)
}

/// Reads every maze in the bytes of a file, in order. There is at least one.
///
/// ```
/// use maze_escape::format::{self, Options};
///
/// let pasted = r#"assert solution(["SLE"]) == 2; assert solution(["SEL"]) == 3"#;
/// assert_eq!(format::read_all(pasted.as_bytes(), &Options::default())?.len(), 2);
/// # Ok::<(), format::ReadError>(())
/// ```
///
/// # Errors
/// With the cause and the place, if there is no maze, or one is faulty or past a limit.
pub fn read_all(bytes: &[u8], options: &Options) -> Result<Vec<Reading>, ReadError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    if picture::is_picture(bytes) {
        return read_picture(bytes, options);
    }
    let text = decode::text(bytes)?;
    let sections = native::sections(&text, options.format)?;
    finish(find::all(&text, &sections, options)?, options)
}

/// The symbols of the picked or first grid in a text, commonest first, each with the role that it has
/// under `options`. They are listed even if the grid is refused. Anything but a grid has none.
#[doc(hidden)]
pub fn symbols(bytes: &[u8], options: &Options) -> Vec<SymbolCount> {
    let read = || {
        let text = decode::text(bytes).ok().filter(|_| !picture::is_picture(bytes))?;
        let sections = native::sections(&text, options.format).ok()?;
        let found = find::all(&text, &sections, options).ok()?;
        let (maze, header) = found.into_iter().nth(options.pick.unwrap_or(0))?;
        match maze(&options.under(header)) {
            Ok(reading) => (reading.format != Format::ThinWalls).then_some(reading.symbols),
            Err(error) => Some(error.into_symbols()),
        }
    };
    read().unwrap_or_default()
}

fn read_picture(bytes: &[u8], options: &Options) -> Result<Vec<Reading>, ReadError> {
    let Some(codes) = picture::codes(bytes) else {
        let header = Header::default();
        return finish(
            picture::find(bytes)?.into_iter().map(|it| (it, &header)).collect(),
            options,
        );
    };
    let mut readings = read_all(codes, &options.clone().format(Format::Code))?;
    readings[0].notes.insert(0, NoteKind::EmbeddedCode.into());
    Ok(readings)
}

fn finish(found: Vec<(FoundMaze, &Header)>, options: &Options) -> Result<Vec<Reading>, ReadError> {
    let count = found.len();
    if let Some(pick) = options.pick.filter(|&pick| pick >= count) {
        return Err(ErrorKind::NoSuchMaze { pick, count }.into());
    }
    let (mut readings, mut unused) = (Vec::new(), options.roles());
    let (mut cells, mut extra_bytes) = (0, 0);
    for (index, (maze, header)) in found.into_iter().enumerate() {
        if options.pick.is_some_and(|pick| pick != index) {
            continue;
        }
        let reading = read_found(maze, header, options, &mut unused);
        let reading =
            reading.map_err(|error| if count > 1 { error.in_maze(index) } else { error })?;
        cells += reading.maze.size().area();
        if cells > limits::CELLS {
            return Err(MazeError::TooManyCells.into());
        }
        extra_bytes += reading.extra_bytes;
        if extra_bytes > limits::FILE_BYTES {
            return Err(ErrorKind::ExpandsTooFar.into());
        }
        readings.push(reading);
    }
    match unused.first() {
        Some((symbol, _)) => Err(ErrorKind::NotInMaze(symbol.as_str().into()).into()),
        None => Ok(readings),
    }
}

/// Reads one maze, and removes its symbols from the `unused` part of the options' legend.
fn read_found(
    found: FoundMaze,
    header: &Header,
    options: &Options,
    unused: &mut Vec<(String, Role)>,
) -> Result<Reading, ReadError> {
    let options = options.under(header);
    if options.digs.is_some_and(|digs| digs > limits::DIGS as u64) {
        return Err(MazeError::TooManyDigs.into());
    }
    let DraftReading { mut draft, format, mut notes, mut walk, extra_bytes, symbols } =
        found(&options)?;
    unused.retain(|(named, _)| {
        // A 0/1 map with no walls has only one of the two digits.
        let is_digit = format == Format::ZeroOne && ["0", "1"].contains(&named.as_str());
        !is_digit && !symbols.iter().any(|it| it.symbol.eq_ignore_ascii_case(named))
    });
    header.apply(&mut draft, format)?;
    options.apply(&mut draft, &mut notes)?;

    let maze = draft.build()?;
    if !maze.is_floor(maze.start()) {
        notes.push(NoteKind::WalledStart);
    }
    let lists_symbols = notes.iter().any(|note| matches!(note, NoteKind::Symbols { .. }));
    if options.format.is_none() && format.is_a_guess() && !lists_symbols {
        notes.insert(0, NoteKind::ReadAs(format, maze.size()));
    }
    // A start that was given as an option may put a wall in the way of the walk.
    if maze.end_of(&walk).is_err() {
        notes.push(NoteKind::WalkDropped);
        walk = Walk::default();
    }
    let notes = notes.into_iter().map(Note::from).collect();
    Ok(Reading { maze, format, notes, walk, extra_bytes: extra_bytes + header.bytes() })
}
