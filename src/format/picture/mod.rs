//! Pictures of mazes.
//!
//! Our own exports carry their mazes as codes (`embedded`). Any other picture goes through these
//! steps, and is refused if no reading passes them all:
//!
//! 1. `pixels` or `svg` decodes it, and `palette` and `ink` tell walls from floor and from colour.
//! 2. `outline` suggests where a maze may be, and `search` tries those places.
//! 3. `edges`, `divisions` and `lattice` suggest the lattices on which it may be drawn.
//! 4. `board` reads the cells of each lattice, and compares them with the picture. `fit` rejects
//!    a lattice that is finer than the maze.
//! 5. `ends` places the start and the exit, by `letters`, `spots` or the `shape` of the walls.

mod area;
mod axis;
mod board;
mod divisions;
mod edges;
mod embedded;
mod ends;
mod fit;
mod ink;
mod lattice;
mod letters;
mod outline;
mod palette;
mod pixels;
mod sample;
mod search;
mod shape;
mod spots;
mod svg;
mod svg_cost;

use super::Format;
use super::error::{ErrorKind, ReadError};
use super::found::{DraftReading, FindResult, FoundMaze};
use super::note::NoteKind;
use crate::maze::Draft;

use board::Board;
use ink::Walls;
use palette::Palette;
use search::Found;
use spots::Colouring;

pub(super) use embedded::codes;
pub(crate) use embedded::metadata;

const PDF: &[u8] = b"%PDF-";

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    pixels::format_of(bytes).is_some() || svg::is_svg(bytes) || bytes.starts_with(PDF)
}

/// The mazes that a picture shows. There is at least one.
pub(super) fn find(bytes: &[u8]) -> FindResult<'static> {
    let pixels = match pixels::format_of(bytes) {
        Some(format) => pixels::decode(bytes, format)?,
        None if bytes.starts_with(PDF) => return Err(ErrorKind::PdfWithoutCode.into()),
        None => svg::draw(bytes)?,
    };
    if pixels.area.count() == 0 {
        return Err(ErrorKind::NoGrid.into());
    }
    for (rank, palette) in Palette::candidates(&pixels).iter().enumerate() {
        let Some(found) = search::find(&pixels, palette)? else { continue };
        // Under a less likely palette, a route alone could pass for a maze.
        if rank > 0 && !search::is_convincing(&found.boards[0]) && !found.boards[0].is_worksheet() {
            continue;
        }
        let maze = |board| -> FoundMaze {
            let colouring = Colouring::of(&pixels, palette, board);
            let reading = if colouring.may_hide_wall(&pixels, palette, board, found.walls) {
                Err(ErrorKind::NoGrid.into())
            } else {
                draft(&found, board, &colouring)
            };
            Box::new(|_| reading)
        };
        return Ok(found.boards.iter().map(maze).collect());
    }
    Err(ErrorKind::NoGrid.into())
}

fn draft(found: &Found, board: &Board, colouring: &Colouring) -> Result<DraftReading, ReadError> {
    let mut draft = Draft::with_walls(board.walls.clone());
    let mut notes = Vec::from_iter((found.walls == Walls::Light).then_some(NoteKind::LightWalls));
    notes.extend(ends::place(&mut draft, board, &found.ink, colouring)?);
    Ok(DraftReading::new(draft, Format::Picture, notes))
}
