//! How a search is spread over boards, on screen or on paper.
//!
//! A board is `Some(layer)` if it always shows that layer, and `None` if it shows the current one.

use super::{Cursor, Layers};
use crate::maze::{Collected, State};
use crate::phrase;
use crate::text::Phrase;

/// A deeper recursion shows only the end of its path.
const MAX_PATH_CELLS: usize = 20_000;

impl Layers {
    /// One board for each of two legs, and otherwise a single board.
    pub fn boards(self) -> &'static [Option<usize>] {
        if self == Self::Legs(2) { &[Some(0), Some(1)] } else { &[None] }
    }
}

impl Cursor {
    /// The heading of a board, unless the search is too simple to need one.
    pub fn heading_of(&self, board: Option<usize>) -> Option<Phrase> {
        let trace = self.trace();
        let has_two_legs = trace.plan().algorithm.has_two_legs_on(trace.maze());
        match (trace.layers(), board) {
            (Layers::Legs(_), Some(0)) if has_two_legs => Some(phrase!("layer-lever")),
            (Layers::Legs(_), _) if has_two_legs => Some(phrase!("layer-exit")),
            (Layers::Legs(_), _) => {
                Some(phrase!("layer-leg", leg = board.unwrap_or(self.leg()) + 1))
            }
            (Layers::States, _) => {
                Some(phrase!("layer-collected", count = self.collected_on(board).count()))
            }
            (Layers::One, _) => has_two_legs.then(|| phrase!("layer-shared")),
        }
    }

    /// What a board shows as collected.
    pub fn collected_on(&self, board: Option<usize>) -> Collected {
        self.trace().collected_in(board.unwrap_or(self.layer().max(self.leg())))
    }

    /// A board's part of the route that was found, or before the end, of the path being tried.
    pub fn route_on(&self, board: Option<usize>) -> Vec<State> {
        if !self.is_at_end() {
            let is_active = board.is_none_or(|layer| layer == self.layer());
            return if is_active { self.path(MAX_PATH_CELLS) } else { Vec::new() };
        }
        let route = self.trace().route();
        let to_lever = route.iter().position(|state| state.collected() != route[0].collected());
        match (board, to_lever) {
            (Some(0), Some(lever)) => route[..=lever].to_vec(),
            (Some(1), lever) => route[lever.unwrap_or(route.len())..].to_vec(),
            _ => route.to_vec(),
        }
    }
}
