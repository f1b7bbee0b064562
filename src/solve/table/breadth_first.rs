//! Breadth-first search over states, for a maze in which every move costs 1.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::{Distance, Graph, Numbering};
use crate::maze::State;
use crate::progress::{Stage, tick};

/// For each state, one more than its moves from the nearest of `sources`, or 0.
pub(super) fn search(
    graph: impl Graph,
    numbering: Numbering,
    sources: impl Iterator<Item = State>,
    mut visit: impl FnMut(State, Distance) -> ControlFlow<()>,
) -> Vec<u32> {
    let mut table = vec![0; numbering.states()];
    let mut queue: VecDeque<_> = sources.map(|source| (source, 0)).collect();
    for &(source, _) in &queue {
        table[numbering.index(source)] = 1;
    }

    let mut done = 0;
    while let Some((state, moves)) = queue.pop_front() {
        if visit(state, Distance::of_moves(moves as usize)).is_break() {
            break;
        }
        graph.neighbours(state, |next, _| {
            let entry = &mut table[numbering.index(next)];
            if *entry == 0 {
                *entry = moves + 2;
                queue.push_back((next, moves + 1));
            }
        });
        tick(Stage::Solving, done, table.len());
        done += 1;
    }
    table
}
