//! Finds the mazes in a text. Each way of writing one has a finder, and the first to find any wins.

use super::error::ErrorKind;
use super::found::FindResult;
use super::source::SourceText;
use super::{Format, code, literals, moving_ai, plain, seven_numbers, thin_walls, tile_grids};
use crate::maze::limits;

/// Given a format that is not one of its own, a finder must find nothing.
type Finder = for<'a> fn(SourceText<'a>, Option<Format>) -> FindResult<'a>;

/// From the most specific to the most general.
const FINDERS: &[Finder] = &[
    code::find,
    moving_ai::find,
    thin_walls::find,
    seven_numbers::find,
    literals::find,
    tile_grids::find,
    plain::find,
];

pub(super) fn all<'a>(source: SourceText<'a>, format: Option<Format>) -> FindResult<'a> {
    for finder in FINDERS {
        let found = finder(source, format)?;
        if found.len() > limits::MAZES {
            return Err(ErrorKind::TooManyMazes.into());
        } else if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}
