//! How large things may be. Anything larger is refused before its memory is taken.

/// Rows, or columns, of a maze.
pub const SIDE: u32 = 16_384;
/// Cells of a maze: 4097 x 4097.
pub const CELLS: usize = 16_785_409;
/// The k of the exact rule.
pub const EXACT_MOVES: u32 = 10_000_000;
/// Things to collect in one maze.
pub const ITEMS: usize = 16;
/// Cells times the sets of things collected; each lever doubles it.
pub const STATES: u64 = 1 << 27;
/// Bytes of a file.
pub const FILE_BYTES: usize = 64 << 20;
