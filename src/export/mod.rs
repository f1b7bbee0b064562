//! Mazes on paper and on slides.
//!
//! A [`Illustration`] is drawn once, as SVG. A PNG, a PDF and each frame of a GIF are made from that, and
//! a [`Worksheet`] puts the same drawing on pages. None of it needs a display.

mod animation;
mod board;
mod error;
mod file_type;
mod illustration;
mod render;
mod search;
mod svg;
mod worksheet;

pub use board::Style;
pub use error::ExportError;
pub use file_type::FileType;
pub use illustration::Illustration;
pub use worksheet::{Difficulty, Exercise, Paper, Worksheet};

/// Hears how many parts of a long job are done, and how many there are.
pub type OnProgress<'a> = &'a mut dyn FnMut(usize, usize);
