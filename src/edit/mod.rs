//! Drawing a maze: a canvas that may be unfinished, the tools, and undo by stroke.

mod canvas;
mod editor;
mod pieces;
mod saved_text;
mod shapes;

pub use canvas::Canvas;
pub use editor::{Editor, Tool};
pub use pieces::Piece;
