//! Finds the mazes in a text. Each way of writing one has a finder, and the first to find any wins.

use super::body::Body;
use super::error::{Fault, ReadError};
use super::note::Remark;
use super::table::Table;
use super::thin_walls::Drawing;
use super::{
    Format, Options, code, literals, moving_ai, picture, plain, seven_numbers, thin_walls,
};
use crate::maze::{Draft, Walk, limits};

/// A maze that has been found, but not yet read.
pub(super) enum Find<'a> {
    Table(Table<'a>),
    Seven(Vec<i64>),
    Drawing(Drawing<'a>),
    Picture(&'a [u8]),
    Code(Vec<u8>),
}

/// A maze that has been read, but not yet checked.
pub(super) struct Drafted {
    pub draft: Draft,
    pub format: Format,
    pub notes: Vec<Remark>,
    pub walk: Walk,
}

impl Drafted {
    pub(super) fn new(draft: Draft, format: Format, notes: Vec<Remark>) -> Self {
        Self { draft, format, notes, walk: Walk::default() }
    }
}

type Finder = for<'a> fn(Body<'a>, Option<Format>) -> Result<Vec<Find<'a>>, ReadError>;

/// From the most particular to the least. Each knows which formats are its own.
const FINDERS: [Finder; 6] = [
    code::find,
    moving_ai::find,
    thin_walls::find,
    seven_numbers::find,
    literals::find,
    plain::find,
];

pub(super) fn all<'a>(body: Body<'a>, format: Option<Format>) -> Result<Vec<Find<'a>>, ReadError> {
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

impl Find<'_> {
    pub(super) fn draft(self, options: &Options) -> Result<Drafted, ReadError> {
        match self {
            Self::Table(table) => table.draft(options),
            Self::Seven(numbers) => seven_numbers::draft(numbers),
            Self::Drawing(drawing) => drawing.draft(),
            Self::Code(bytes) => code::draft(&bytes),
            Self::Picture(bytes) => picture::draft(bytes),
        }
    }
}
