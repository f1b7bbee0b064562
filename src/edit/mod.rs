//! Drawing a maze: a canvas that may be unfinished, the tools, and undo by stroke.

mod canvas;
mod editor;
mod shapes;

pub use canvas::{Canvas, Piece};
pub use editor::{Editor, Tool};
