//! What a maze asks for, and what its answer counts.

/// What a maze asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The best route from the start to the finish, in a maze without levers.
    Shortest,
    /// The best route that pulls every lever on its way to the finish.
    Lever,
    /// The alphabetically first walk of exactly k moves that ends at the finish.
    Exact,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Shortest, Self::Lever, Self::Exact];

    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::Lever => "lever",
            Self::Exact => "exact",
        }
    }
}

/// What the answer counts. Routes and reviews do not depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Moves made, or their cost.
    #[default]
    Moves,
    /// Cells stood on, both ends included, or their cost.
    Cells,
    /// Moves from room to room of a thin-wall drawing, each of which is two on its board.
    Rooms,
}

impl Unit {
    pub(crate) const ALL: [Self; 3] = [Self::Moves, Self::Cells, Self::Rooms];

    /// Its name in files and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Cells => "cells",
            Self::Rooms => "rooms",
        }
    }

    /// The length, in this unit, of a route of `moves` moves.
    pub const fn count(self, moves: usize) -> usize {
        match self {
            Self::Moves => moves,
            Self::Cells => moves.saturating_add(1),
            Self::Rooms => moves.div_ceil(2),
        }
    }
}
