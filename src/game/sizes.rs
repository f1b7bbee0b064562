//! The sizes that "larger" and "smaller" step through.

use crate::maze::{Rule, Size};

/// Rows and columns. Most are wider than high, like a screen; 100x100 is the judges' largest.
const SIZES: [(u8, u8); 10] = [
    (3, 5),
    (5, 7),
    (7, 11),
    (9, 13),
    (13, 19),
    (17, 27),
    (25, 39),
    (41, 63),
    (100, 100),
    (171, 255),
];

/// The size of a player's first maze. It is smaller under the exact rule, which is slow to play.
pub fn first_size(rule: Rule) -> Size {
    if rule == Rule::Exact { Size::small(5, 7) } else { Size::small(9, 13) }
}

/// The next larger size in the list, if there is one.
pub fn larger_size(size: Size) -> Option<Size> {
    all_sizes().find(|other| other.area() > size.area())
}

/// The next smaller size in the list, if there is one.
pub fn smaller_size(size: Size) -> Option<Size> {
    all_sizes().rfind(|other| other.area() < size.area())
}

fn all_sizes() -> impl DoubleEndedIterator<Item = Size> {
    SIZES.into_iter().map(|(rows, cols)| Size::small(rows, cols))
}

/// The size of a new maze to follow one of `size`: the same, if that is neither tiny nor huge.
pub(super) fn size_like(size: Size) -> Size {
    match (smaller_size(size), larger_size(size)) {
        (Some(_), Some(_)) => size,
        _ => all_sizes().min_by_key(|other| other.area().abs_diff(size.area())).unwrap_or(size),
    }
}
