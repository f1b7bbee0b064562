//! What an algorithm is asked to search: the maze, a source and the goals. Nothing here records.

use super::{Layers, Mistake, Plan};
use crate::maze::{Cell, Direction, Grid, Maze, Move, State};

/// A move as a search sees it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub way: Direction,
    pub to: State,
    /// What it adds to the distance: its cost, or 1 if the algorithm counts moves.
    pub cost: u32,
}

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

    /// Whether `distance` replaces the one that is `known`. Without a mistake, that is `<`.
    pub fn relaxes(&self, distance: u32, known: u32) -> bool {
        if self.makes(Mistake::MarkOnPush) {
            known == u32::MAX
        } else if self.makes(Mistake::Ties) {
            distance <= known
        } else {
            distance < known
        }
    }

    /// Whether, by [`Mistake::StopOnPush`], pushing `state` ends the search.
    pub fn stops_on_push(&self, state: State) -> bool {
        self.makes(Mistake::StopOnPush) && self.is_goal(state)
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

    /// One move, or `None` if something is in the way. Only a search with [`Layers::States`]
    /// collects what it walks over.
    pub fn step(&self, from: State, way: Direction) -> Option<Edge> {
        let Move { to, cost, .. } = self.maze.try_move(from, way).ok()?;
        if self.blocked[to.cell] {
            return None;
        }
        let to = if self.layers == Layers::States { to } else { State { cell: to.cell, ..from } };
        Some(Edge { way, to, cost: if self.plan.algorithm.adds_costs() { cost as u32 } else { 1 } })
    }

    /// The moves that can be made from `state`, in the plan's order.
    pub fn neighbours(&self, state: State) -> impl Iterator<Item = Edge> {
        self.order().into_iter().filter_map(move |way| self.step(state, way))
    }
}
