//! A set of directions in four bits, for hot loops.

use crate::maze::Direction;

/// Which neighbours of a cell are open is unpredictable, and a mispredicted branch costs more than
/// testing all four. This set is built without branches.
#[derive(Clone, Copy, Debug)]
pub(super) struct DirectionSet(u8);

impl DirectionSet {
    /// The directions for which `is_in` holds.
    #[inline(always)]
    pub(super) fn from_fn(is_in: impl Fn(Direction) -> bool) -> Self {
        let bit = |direction: Direction| u8::from(is_in(direction)) << direction as u8;
        let [down, left, right, up] = Direction::ALL;
        Self(bit(down) | bit(left) | bit(right) | bit(up))
    }

    /// Its members, in alphabetical order.
    #[inline]
    pub(super) fn as_slice(self) -> &'static [Direction] {
        let (directions, count) = &LISTS[usize::from(self.0 & 15)];
        &directions[..usize::from(*count)]
    }
}

/// The members of every set, and how many they are.
static LISTS: [([Direction; 4], u8); 16] = {
    let mut lists = [(Direction::ALL, 0); 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (set, direction) = (entry / 4, entry % 4);
        let (directions, count) = &mut lists[set];
        if set >> direction & 1 == 1 {
            directions[*count as usize] = Direction::ALL[direction];
            *count += 1;
        }
        entry += 1;
    }
    lists
};
