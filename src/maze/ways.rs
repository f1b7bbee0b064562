//! A set of directions in four bits, for the loops that must be quick.

use super::Direction;

/// The processor cannot guess which neighbours of a cell are open, and each wrong guess costs more
/// than looking at all four. So they are gathered here first, with no `if`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways(u8);

impl Ways {
    /// The directions for which `is_in` holds.
    #[inline(always)]
    pub(crate) fn such_that(is_in: impl Fn(Direction) -> bool) -> Self {
        let bit = |way: Direction| u8::from(is_in(way)) << way as u8;
        let [down, left, right, up] = Direction::ALL;
        Self(bit(down) | bit(left) | bit(right) | bit(up))
    }

    /// Its members, in alphabetical order.
    #[inline]
    pub(crate) fn listed(self) -> &'static [Direction] {
        let (ways, count) = &LISTS[usize::from(self.0 & 15)];
        &ways[..usize::from(*count)]
    }
}

/// The members of every set, and how many they are.
static LISTS: [([Direction; 4], u8); 16] = {
    let mut lists = [(Direction::ALL, 0); 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (set, way) = (entry / 4, entry % 4);
        let (ways, count) = &mut lists[set];
        if set >> way & 1 == 1 {
            ways[*count as usize] = Direction::ALL[way];
            *count += 1;
        }
        entry += 1;
    }
    lists
};
