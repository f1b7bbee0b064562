//! Pictures of mazes: decode one, tell ink from paper, and find the grid that it was drawn on.

mod grid;
mod ink;
mod pixels;
mod route;

use super::error::{ErrorKind, ReadError};
use super::found::DraftReading;
use super::legend::Ends;
use super::{Format, ends};
use crate::maze::Draft;

use ink::Ink;

pub(super) use pixels::is_picture;

pub(super) fn draft(bytes: &[u8]) -> Result<DraftReading, ReadError> {
    let ink = Ink::of(&pixels::decode(bytes)?).ok_or(ErrorKind::NoGrid)?;
    let walls = grid::recover(&ink)?.ok_or(ErrorKind::NoGrid)?;
    let (mut draft, mut notes) = (Draft::with_walls(walls), Vec::new());
    ends::place(&mut draft, Ends::MarkedOrGaps, &mut notes);
    Ok(DraftReading::new(draft, Format::Picture, notes))
}
