//! Everything that matters about a walker: the cell, and what has changed on the way to it.

use super::Cell;

/// One of the things to collect in a maze: a lever, or a key of some colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item(pub(super) u8);

/// A set of [`Item`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Collected(u16);

impl Collected {
    /// Whether `item` is in the set.
    pub const fn contains(self, item: Item) -> bool {
        self.0 & (1 << item.0) != 0
    }

    /// How many items are in the set.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The set of the first `count` items.
    pub(crate) const fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    pub(crate) const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Every subset. This set must be one that [`Self::first`] gives.
    pub(crate) fn subsets(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=self.0).map(Self)
    }

    pub(crate) const fn with(self, item: Item) -> Self {
        Self(self.0 | 1 << item.0)
    }

    pub(crate) const fn without(self, item: Item) -> Self {
        Self(self.0 & !(1 << item.0))
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// A number for the set, below 2 to the power of the maze's items.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell, the things collected, the digs left and the side that the gates are on.
///
/// States come from [`Maze::start_state`](super::Maze::start_state),
/// [`Maze::step`](super::Maze::step) and [`Maze::state_at`](super::Maze::state_at).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) cell: Cell,
    pub(crate) collected: Collected,
    pub(crate) digs_left: u8,
    pub(crate) gates_swapped: bool,
}

impl State {
    /// Where the walker stands.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// What the walker has collected.
    pub const fn collected(self) -> Collected {
        self.collected
    }

    /// How many more walls the walker may dig through.
    pub const fn digs_left(self) -> usize {
        self.digs_left as usize
    }

    /// Whether every gate is the opposite of how it was at first.
    pub const fn gates_swapped(self) -> bool {
        self.gates_swapped
    }
}
