//! Finds the mazes in a text. Each way of writing one has a finder, and the first to find any wins.

use super::body::Body;
use super::error::Fault;
use super::found::FindResult;
use super::{Format, code, literals, moving_ai, plain, seven_numbers, thin_walls};
use crate::maze::limits;

/// Given a format that is not one of its own, a finder must find nothing.
type Finder = for<'a> fn(Body<'a>, Option<Format>) -> FindResult<'a>;

/// From the most specific to the most general.
const FINDERS: &[Finder] = &[
    code::find,
    moving_ai::find,
    thin_walls::find,
    seven_numbers::find,
    literals::find,
    plain::find,
];

pub(super) fn all<'a>(body: Body<'a>, format: Option<Format>) -> FindResult<'a> {
    for finder in FINDERS {
        let finds = finder(body, format)?;
        if finds.len() > limits::MAZES {
            return Err(Fault::TooManyMazes.into());
        } else if !finds.is_empty() {
            return Ok(finds);
        }
    }
    Ok(Vec::new())
}
