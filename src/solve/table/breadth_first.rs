//! Breadth-first search over states, for a maze in which every move costs 1.

use std::mem;
use std::ops::ControlFlow;

use super::{Distance, Graph, Numbering};
use crate::maze::{Cell, Collected, State};
use crate::progress::{Stage, tick};

/// A [`State`] in eight bytes. On open ice, one wave can hold nearly every state.
#[derive(Clone, Copy)]
struct Waiting {
    row: u16,
    col: u16,
    collected: Collected,
    digs_left: u8,
    gates_swapped: bool,
}

/// For each state, one more than its moves from the nearest of `sources`, or 0.
pub(super) fn search(
    graph: impl Graph,
    numbering: Numbering,
    sources: impl Iterator<Item = State>,
    mut visit: impl FnMut(State, Distance) -> ControlFlow<()>,
) -> Vec<u32> {
    let mut table = vec![0; numbering.states()];
    let (mut wave, mut next_wave) = (Vec::new(), Vec::new());
    for source in sources {
        table[numbering.index(source)] = 1;
        wave.push(Waiting::of(source));
    }

    let (mut moves, mut done) = (0, 0);
    while !wave.is_empty() {
        for state in wave.drain(..).map(Waiting::state) {
            if visit(state, Distance::of_moves(moves as usize)).is_break() {
                return table;
            }
            graph.neighbours(state, |next, _| {
                let entry = &mut table[numbering.index(next)];
                if *entry == 0 {
                    *entry = moves + 2;
                    next_wave.push(Waiting::of(next));
                }
            });
            tick(Stage::Solving, done, table.len());
            done += 1;
        }
        mem::swap(&mut wave, &mut next_wave);
        moves += 1;
    }
    table
}

impl Waiting {
    fn of(State { cell, collected, digs_left, gates_swapped }: State) -> Self {
        Self { row: cell.row as u16, col: cell.col as u16, collected, digs_left, gates_swapped }
    }

    fn state(self) -> State {
        let Self { row, col, collected, digs_left, gates_swapped } = self;
        State { cell: Cell::new(row.into(), col.into()), collected, digs_left, gates_swapped }
    }
}
