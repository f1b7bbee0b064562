//! What an algorithm is asked to search: the maze, a source and the goals. Nothing here records.

use super::{Layers, Mistake, Plan};
use crate::maze::{Cell, Direction, Grid, Maze, State};

/// The search of one leg of a route, such as from the start to the lever.
#[derive(Clone)]
pub(super) struct LegSearch<'a> {
    pub maze: &'a Maze,
    pub plan: Plan,
    pub layers: Layers,
    pub source: State,
    /// Sorted. With [`Layers::States`] the search ends at the maze's own finish instead.
    pub goals: Vec<Cell>,
    /// Floor that this search treats as wall, because of a mistake or because it was filled in.
    pub blocked: Grid<bool>,
}

impl LegSearch<'_> {
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.plan.mistakes.has(mistake)
    }

    /// Whether `distance` beats the one that is `known`: `<`, or by [`Mistake::Ties`] `<=`.
    pub fn improves(&self, distance: u32, known: u32) -> bool {
        if self.makes(Mistake::Ties) { distance <= known } else { distance < known }
    }

    /// The directions, in the order in which they are tried.
    pub fn order(&self) -> [Direction; 4] {
        self.plan.order().0
    }

    pub fn is_goal(&self, state: State) -> bool {
        if self.layers == Layers::States {
            return self.maze.is_finish(state);
        }
        self.goals.binary_search(&state.cell).is_ok() && self.maze.can_enter(state.cell, state)
    }

    /// The state after one move, or `None` if something is in the way. Only a search with
    /// [`Layers::States`] collects what it walks over.
    pub fn step(&self, from: State, way: Direction) -> Option<State> {
        let next = self.maze.step(from, way)?;
        if self.blocked[next.cell] {
            return None;
        }
        Some(if self.layers == Layers::States { next } else { State { cell: next.cell, ..from } })
    }

    /// The moves that can be made from `state`, in the plan's order, and where each leads.
    pub fn neighbours(&self, state: State) -> impl Iterator<Item = (Direction, State)> {
        self.order().into_iter().filter_map(move |way| Some((way, self.step(state, way)?)))
    }
}
