//! Pictures of mazes: decode one, tell ink from paper, and find the grid that it was drawn on.

mod grid;
mod ink;
mod pixels;
mod route;

use super::error::{Fault, ReadError};
use super::found::Drafted;
use super::legend::Ends;
use super::{Format, ends};
use crate::maze::Draft;

use ink::Ink;

pub(super) use pixels::is_picture;

pub(super) fn draft(bytes: &[u8]) -> Result<Drafted, ReadError> {
    let ink = Ink::of(&pixels::decode(bytes)?).ok_or(Fault::NoGrid)?;
    let walls = grid::recover(&ink)?.ok_or(Fault::NoGrid)?;
    let (mut draft, mut notes) = (Draft::with_walls(walls), Vec::new());
    ends::place(&mut draft, Ends::MarkedOrGaps, &mut notes);
    Ok(Drafted::new(draft, Format::Picture, notes))
}
