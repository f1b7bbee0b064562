//! How a search is spread over boards, on screen or on paper.
//!
//! A board is `Some(layer)` if it always shows that layer, and `None` if it shows the current one.

use super::{Cursor, Layers, Trace};
use crate::maze::State;
use crate::text::Phrase;

/// A deeper recursion shows only the end of its path.
const MAX_PATH_CELLS: usize = 20_000;

impl Layers {
    /// One board for each of two legs, and otherwise a single board. [`Trace::boards`] also gives
    /// the layers of states a board each.
    pub fn boards(self) -> &'static [Option<usize>] {
        if self == Self::Legs(2) { &[Some(0), Some(1)] } else { &[None] }
    }
}

impl Trace {
    /// The boards that show its layers side by side: the same at every step, and `most` at most
    /// unless it has two legs. If the layers are too many, the boards show the first that the route
    /// passes through, and the last board shows the current one.
    pub fn boards(&self, most: usize) -> Vec<Option<usize>> {
        let reached = self.layer_starts.len();
        if self.layers != Layers::States || reached == 0 {
            return self.layers.boards().to_vec();
        }
        if reached <= most {
            return self.layers_reached().map(Some).collect();
        }
        let last = self.route.last().map(|&state| self.layer_holding(state));
        let mut boards = Vec::new();
        for layer in self.route.iter().map(|&state| Some(self.layer_holding(state))) {
            if boards.len() + 1 < most && layer != last && !boards.contains(&layer) {
                boards.push(layer);
            }
        }
        boards.push(None);
        boards
    }
}

impl Cursor {
    /// The heading of a board, unless the search is too simple to need one.
    pub fn heading_of(&self, board: Option<usize>) -> Option<Phrase> {
        self.trace().layer_name(self.layer_on(board))
    }

    /// What a board shows as collected, dug and switched. Its cell is the start.
    pub fn state_on(&self, board: Option<usize>) -> State {
        self.trace().state_in(self.layer_on(board))
    }

    /// A board's part of the route that was found, or before the end, of the path being tried. A
    /// route may come back to a layer of states, so for those it is the whole: see
    /// [`Self::route_pieces_on`].
    pub fn route_on(&self, board: Option<usize>) -> Vec<State> {
        let board = board.filter(|_| self.trace().layers != Layers::States);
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

    /// As [`Self::route_on`], cut down to the runs of moves that start in the board's own layer.
    pub fn route_pieces_on(&self, board: Option<usize>) -> Vec<Vec<State>> {
        let route = self.route_on(board);
        if self.trace().layers == Layers::States {
            self.pieces_on(&route, board)
        } else {
            vec![route]
        }
    }

    /// The runs of moves of `route` that start on `board`.
    pub fn pieces_on(&self, route: &[State], board: Option<usize>) -> Vec<Vec<State>> {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for run in route.chunk_by(|&a, &b| self.is_on_board(a, board) == self.is_on_board(b, board))
        {
            let end = start + run.len();
            if self.is_on_board(run[0], board) {
                pieces.push(route[start..route.len().min(end + 1)].to_vec());
            }
            start = end;
        }
        pieces
    }

    /// Whether `state` is in the layer of `board`. A board that follows the search has every state.
    pub fn is_on_board(&self, state: State, board: Option<usize>) -> bool {
        board.is_none_or(|layer| match self.trace().layers {
            Layers::States => self.trace().layer_holding(state) == layer,
            _ => state.collected().count() == layer,
        })
    }

    /// The layer that a board shows now.
    pub fn layer_on(&self, board: Option<usize>) -> usize {
        board.unwrap_or(self.layer().max(self.leg()))
    }
}
