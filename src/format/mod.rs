//! Mazes from text, and back.
//!
//! Reading is a short pipeline: decode the bytes, find the rows, apply a legend, check the draft.
//!
//! | Spelling | Example |
//! |---|---|
//! | array of strings | `["SOL","XXO","EOO"]` |
//! | array of 0 (wall) and 1 (floor) | `[[1,0],[1,1]]` |
//! | the seven numbers `n m x y r c k` | `3 4 2 3 3 1 5` |
//! | plain rows of either kind | `SOL`, `XXO` and `EOO` on three lines |
//! | the native file | lines such as `moves: 8`, then plain rows |

mod array;
mod decode;
mod error;
mod legend;
mod native;
mod note;
mod options;
mod plain;
mod rows;
mod seven_numbers;

pub(crate) use decode::text as decode;
pub use error::ReadError;
pub use native::write;
pub use note::Note;
pub use options::{Options, WallDigit};

use crate::maze::{Maze, Tile};
use error::Fault;
use note::Remark;

/// A maze that was read, and what was assumed on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// Guesses that the user should hear of.
    pub notes: Vec<Note>,
}

/// Reads a maze in any spelling, with no options, and drops the notes.
///
/// # Errors
/// As [`read`].
pub fn parse(text: &str) -> Result<Maze, ReadError> {
    Ok(read(text.as_bytes(), &Options::default())?.maze)
}

/// Reads a maze in any spelling from the bytes of a file in UTF-8, UTF-16 or CP949.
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
/// With the cause and the place, if the text is not a maze or is past a limit.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    let mut notes = Vec::new();
    let text = decode::text(bytes)?;
    let (header, body) = native::Header::split_off(decode::Rest::unfenced(&text), &mut notes)?;

    let mut draft = if body.is_blank() {
        return Err(Fault::Empty.into());
    } else if let Some(legend) = header.legend {
        legend.apply(&plain::rows(body, &mut notes)?)?
    } else if let Some(numbers) = seven_numbers::find(body.text()) {
        seven_numbers::draft(numbers)?
    } else if array::begins(body.text()) {
        // Arrays come from the judge, whose walls are 0.
        let wall = options.wall.or(Some(WallDigit::Zero));
        legend::draft(&array::rows(body)?, wall, &mut notes)?
    } else {
        legend::draft(&plain::rows(body, &mut notes)?, options.wall, &mut notes)?
    };
    header.apply(&mut draft)?;
    options.apply(&mut draft)?;

    let maze = draft.build()?;
    if maze.tile(maze.start()) == Tile::Wall {
        notes.push(Remark::WalledStart.into());
    }
    Ok(Reading { maze, notes })
}
