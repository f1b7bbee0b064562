//! Drawing a maze: a sheet that may be unfinished, the tools, and undo by stroke.

mod editor;
mod shapes;
mod sheet;

pub use editor::{Editor, Tool};
pub use sheet::{Piece, Sheet};
