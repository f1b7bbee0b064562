//! The three Programmers problems, and their official limits.

use std::ops::RangeInclusive;

/// The largest k of problem 150365.
pub(super) const MOST_MOVES: u32 = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Shortest,
    Lever,
    Exact,
}

impl Problem {
    pub const ALL: [Self; 3] = [Self::Shortest, Self::Lever, Self::Exact];

    pub fn number(self) -> &'static str {
        match self {
            Self::Shortest => "1844",
            Self::Lever => "159993",
            Self::Exact => "150365",
        }
    }

    /// How many rows a case may have, and how many columns.
    pub(super) fn sides(self) -> RangeInclusive<u32> {
        match self {
            Self::Shortest => 1..=100,
            Self::Lever => 5..=100,
            Self::Exact => 2..=50,
        }
    }
}
