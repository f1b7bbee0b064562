//! The layers of a search: which state each stands for, and its name in words.

use super::{Cursor, Trace};
use crate::maze::{Collected, State, TileKind};
use crate::phrase;
use crate::text::Phrase;

/// A layer with more levers pulled is named by their number, and not by their cells.
const MAX_LEVERS_NAMED: usize = 2;

/// How many `visited` arrays a search has. Each is a layer, with a slot for every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    One,
    /// One search after another, each with a layer of its own.
    Legs(usize),
    /// One search, with a layer for each combination of things collected, walls dug and gates.
    States,
}

impl Trace {
    /// Every layer that the search ever reaches, in the order in which it does.
    pub fn layers_reached(&self) -> impl Iterator<Item = usize> {
        self.layer_starts.iter().map(|&(_, layer)| layer)
    }

    /// What a walker in `layer` holds, has dug and has switched. Its cell is the start.
    pub fn state_in(&self, layer: usize) -> State {
        let start = self.maze.start_state();
        let collected = match self.layers {
            Layers::States => Collected::from_index(layer & self.maze.everything().index()),
            _ if self.maze.has_one_lever_and_an_exit() => Collected::from_index(layer),
            _ => self.leg_sources.get(layer).map(|source| source.collected).unwrap_or_default(),
        };
        if self.layers != Layers::States {
            return State { collected, ..start };
        }
        let rest = layer >> self.maze.everything().count();
        let (dug, side) = (rest / self.gate_sides(), rest % self.gate_sides());
        let digs_left = start.digs_left.saturating_sub(dug as u8);
        State { collected, digs_left, gates_swapped: side == 1, ..start }
    }

    /// The inverse of [`Self::state_in`], for a search with [`Layers::States`].
    pub(super) fn layer_holding(&self, state: State) -> usize {
        let dug = self.maze.digs() - state.digs_left();
        let rest = dug * self.gate_sides() + usize::from(state.gates_swapped);
        rest << self.maze.everything().count() | state.collected.index()
    }

    /// The name of `layer`, such as "key a · 1 wall dug", unless the search has only the one.
    pub fn layer_name(&self, layer: usize) -> Option<Phrase> {
        self.layer_name_counting_from(layer, 1)
    }

    /// As [`Self::layer_name`], with the rows and columns of levers counted from `first`.
    pub fn layer_name_counting_from(&self, layer: usize, first: u32) -> Option<Phrase> {
        let has_two_legs = self.plan.algorithm.has_two_legs_on(&self.maze);
        match (self.layers, layer) {
            (Layers::One, _) => has_two_legs.then(|| phrase!("layer-shared")),
            (Layers::Legs(_), 0) if has_two_legs => Some(phrase!("layer-lever")),
            (Layers::Legs(_), _) if has_two_legs => Some(phrase!("layer-exit")),
            (Layers::Legs(_), _) => Some(phrase!("layer-leg", leg = layer + 1)),
            (Layers::States, _) => self.name_of(self.state_in(layer), first),
        }
    }

    fn name_of(&self, state: State, first: u32) -> Option<Phrase> {
        let (maze, held) = (&self.maze, state.collected);
        let mut parts = Vec::new();
        if !maze.levers().is_empty() {
            let pulled = maze.levers().iter().filter(|&&lever| maze.collect(lever, held) == held);
            let cells: Vec<_> = pulled.map(|lever| lever.text_counting_from(first)).collect();
            parts.push(match cells.len() {
                0 => phrase!("layer-no-lever"),
                1..=MAX_LEVERS_NAMED => phrase!("layer-levers", cells = cells.join(", ")),
                count => phrase!("layer-many-levers", count = count),
            });
        }
        if !maze.keys().is_empty() {
            let keys = maze.key_colours().filter(|&colour| maze.has_key(held, colour));
            let letters: Vec<_> = keys.map(|colour| colour.letter().to_string()).collect();
            parts.push(match letters.len() {
                0 => phrase!("layer-no-key"),
                1 => phrase!("layer-key", letter = letters.concat()),
                _ => phrase!("layer-keys", letters = letters.join(", ")),
            });
        }
        if maze.digs() > 0 {
            parts.push(match maze.digs() - state.digs_left() {
                0 => phrase!("layer-no-dig"),
                1 => phrase!("layer-dig"),
                count => phrase!("layer-digs", count = count),
            });
        }
        if maze.has(TileKind::Switch) {
            let id = if state.gates_swapped { "layer-gates-swapped" } else { "layer-gates-first" };
            parts.push(phrase!(id));
        }
        parts
            .into_iter()
            .reduce(|first, second| phrase!("layer-both", first = first, second = second))
    }

    fn gate_sides(&self) -> usize {
        1 + usize::from(self.maze.has(TileKind::Switch))
    }
}

impl Cursor {
    /// The layers that the search has reached so far, in the order in which it did.
    pub fn layers_reached(&self) -> impl Iterator<Item = usize> {
        let starts = self.trace().layer_starts.iter();
        starts.take_while(|&&(before, _)| before < self.position()).map(|&(_, layer)| layer)
    }
}
