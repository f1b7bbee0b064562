//! The problems that can be checked. Each has a file here, and a place in [`PROBLEMS`].

mod exact;
mod lever;
mod shortest;

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{case::Layout, shape::Shape};
use crate::generate::SeededRng;
use crate::maze::Unit;
use crate::trace::Plan;

/// Where a solution fits several, the first is taken.
pub static PROBLEMS: [&Problem; 3] = [&shortest::PROBLEM, &lever::PROBLEM, &exact::PROBLEM];

#[derive(Debug)]
pub struct Problem {
    /// The judge's number for it.
    pub number: &'static str,
    pub parameters: Parameters,
    /// Whether a solution's code suggests this problem, for when its parameter has no type.
    pub(super) is_suggested_by: fn(&str) -> bool,
    pub(super) unit: Unit,
    /// How many rows a case may have, and how many columns.
    pub(super) sides: RangeInclusive<u32>,
    /// Whether a layout meets the problem's other limits.
    pub(super) allows: fn(&Layout) -> bool,
    /// The arguments of the judge's function, as a JSON array.
    pub(super) arguments: fn(&Layout) -> Value,
    /// For each, the id of its description after `edge-`, and its input.
    pub(super) edge_cases: &'static [(&'static str, &'static str)],
    /// Makes a case of an open grid with a random start, lever and exit, and the largest k wanted.
    pub(super) random_case: fn(Layout, u32, &mut SeededRng) -> Layout,
    /// The shapes on which a solution is timed.
    pub(super) shapes: &'static [Shape],
    /// Makes a case of a shape's walls, which come with the start and exit in opposite corners.
    pub(super) shaped_case: fn(Layout, Shape) -> Layout,
    /// The mistaken searches that wrong answers are compared with. An earlier one wins a tie.
    pub(super) suspects: fn() -> Vec<Plan>,
}

/// The parameters of the judge's function. The files in `assets/harnesses` can pass each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameters {
    /// `int[][]`
    NumberGrid,
    /// `String[]`
    StringArray,
    SevenNumbers,
}
