//! Mazes from text and pictures, and back to text.
//!
//! Reading is a short pipeline: decode the bytes, find the rows, apply a legend, check the draft.
//! [`Format`] lists the kinds of maze that are understood. They may stand inside pasted code or
//! under a title, and one text may hold several.

pub(crate) mod as_text;
mod blocks;
mod code;
#[doc(hidden)]
mod convert;
mod decode;
mod ends;
mod error;
mod find;
mod found;
mod grid_text;
mod kind;
mod legend;
mod literals;
mod moving_ai;
mod native;
mod note;
mod options;
mod picture;
mod plain;
mod rows;
mod seven_numbers;
mod size_line;
mod source;
mod thin_walls;
mod tile_grids;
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

use crate::maze::{Maze, MazeError, Walk, limits};
use error::ErrorKind;
use found::{DraftReading, FoundMaze};
use legend::Legend;
use native::{Header, Section};
use note::NoteKind;
use source::SourceText;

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
}

/// Reads the one maze in `text`, with no options, and drops the notes.
///
/// # Errors
/// As [`read`].
pub fn parse(text: &str) -> Result<Maze, ReadError> {
    Ok(read(text.as_bytes(), &Options::default())?.maze)
}

/// Reads the one maze in the bytes of a file: text in UTF-8, UTF-16 or CP949, or a PNG or JPEG.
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
        return finish(vec![(Box::new(|_| picture::draft(bytes)), &Header::default())], options);
    }
    let text = decode::text(bytes)?;
    let mut sections = native::sections(&text, options.format)?;
    for section in &mut sections {
        if options.digs.or(section.header.digs).is_some() {
            size_line::remove_digs(&mut section.text);
        }
    }
    let (mut found, mut follows_tiles) = (Vec::new(), false);
    for Section { header, text: rows, first_line } in &sections {
        let format = header.format.or(options.format);
        let mazes = find::all(SourceText::new(rows, *first_line), format)?;
        let is_stray = header.digs.is_some() || (follows_tiles && header.sets_rules());
        if mazes.is_empty() && !found.is_empty() && is_stray {
            let line = text.lines().nth(first_line - 1).unwrap_or_default();
            return Err(ReadError::in_line(ErrorKind::HeaderAfterRows, *first_line, line, 0));
        }
        follows_tiles = Legend::with_tiles(format).is_some();
        found.extend(mazes.into_iter().map(|maze| (maze, header)));
    }
    if found.is_empty() {
        let is_blank = text.chars().all(|it| decode::is_blank(it) || "[]{},;".contains(it));
        return Err(if is_blank { ErrorKind::Empty } else { ErrorKind::NoMaze }.into());
    }
    finish(found, options)
}

fn finish(found: Vec<(FoundMaze, &Header)>, options: &Options) -> Result<Vec<Reading>, ReadError> {
    let count = found.len();
    if let Some(pick) = options.pick.filter(|&pick| pick >= count) {
        return Err(ErrorKind::NoSuchMaze { pick, count }.into());
    }
    let (mut readings, mut cells) = (Vec::new(), 0);
    for (index, (maze, header)) in found.into_iter().enumerate() {
        if options.pick.is_some_and(|pick| pick != index) {
            continue;
        }
        let reading = read_found(maze, header, options);
        let reading =
            reading.map_err(|error| if count > 1 { error.in_maze(index) } else { error })?;
        cells += reading.maze.size().area();
        if cells > limits::CELLS {
            return Err(MazeError::TooManyCells.into());
        }
        readings.push(reading);
    }
    Ok(readings)
}

fn read_found(found: FoundMaze, header: &Header, options: &Options) -> Result<Reading, ReadError> {
    let (format, digs) = (header.format.or(options.format), options.digs.or(header.digs));
    if digs.is_some_and(|digs| digs > limits::DIGS as u64) {
        return Err(MazeError::TooManyDigs.into());
    }
    let options = options.clone().format(format).digs(digs);
    let DraftReading { mut draft, format, mut notes, mut walk } = found(&options)?;
    header.apply(&mut draft, format)?;
    options.apply(&mut draft, &mut notes)?;

    let maze = draft.build()?;
    if !maze.is_floor(maze.start()) {
        notes.push(NoteKind::WalledStart);
    }
    if options.format.is_none() && format.is_a_guess() {
        notes.insert(0, NoteKind::ReadAs(format, maze.size()));
    }
    // A start that was given as an option may put a wall in the way of the walk.
    if maze.follow(&walk).is_err() {
        notes.push(NoteKind::WalkDropped);
        walk = Walk::default();
    }
    Ok(Reading { maze, format, walk, notes: notes.into_iter().map(Note::from).collect() })
}
