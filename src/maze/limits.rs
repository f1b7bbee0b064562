//! How large things may be. Anything larger is refused before its memory is taken.

/// Rows, or columns, of a maze.
pub const SIDE: u32 = 16_384;
/// Cells of a maze: 4097 x 4097.
pub const CELLS: usize = 16_785_409;
/// The k of the exact rule.
pub const EXACT_MOVES: u32 = 10_000_000;
/// Moves of the walk in a code.
pub(crate) const WALK_MOVES: usize = 20_000_000;
/// Things to collect in one maze: its levers, and the colours of its keys.
pub const ITEMS: usize = 16;
/// Cells that hold a key or a door.
pub const KEYS_AND_DOORS: usize = 1_000_000;
/// Walls that a walker may dig through.
pub const DIGS: usize = 255;
/// What entering a cell may cost.
pub const COST: usize = 9;
/// States of a maze: its cells, times one more than its digs, doubled for each thing to collect and
/// doubled once more if it has a switch.
pub const STATES: u64 = 1 << 27;
/// Mazes in one text. Together they may have no more than [`CELLS`].
pub const MAZES: usize = 10_000;
/// Pixels of a picture.
pub const PIXELS: usize = 64_000_000;
/// Pixels along one side of a picture.
pub(crate) const PICTURE_SIDE: u32 = 200_000;
/// Elements of an SVG file, where each copy that a reference makes counts again.
pub(crate) const SVG_ELEMENTS: usize = 200_000;
/// Bytes of a file.
pub const FILE_BYTES: usize = 64 << 20;

/// How many states each cell has.
#[inline]
pub(crate) fn layers(items: usize, digs: u8, has_switch: bool) -> usize {
    (usize::from(digs) + 1) << (items + usize::from(has_switch))
}
