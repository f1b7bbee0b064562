//! Dijkstra's algorithm with buckets in place of a heap.
//!
//! No move costs more than 9, so every state that waits is within 9 of the nearest. A ring of ten
//! buckets, one for each cost, keeps them in order. With costs of only 0 and 1 there are two
//! buckets, and this is 0-1 search.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::mem;
use std::ops::ControlFlow;

use super::{Distance, Graph, Numbering};
use crate::maze::{State, TileKind};
use crate::progress::{Stage, tick};

/// No [packed](pack) distance is below this, so a smaller entry is a state that was not reached.
pub(super) const LEAST_ENTRY: u64 = 1 << 8;

/// A state that waits to be expanded, and the moves that it was reached in.
type Waiting = (State, u32);

/// For each state, its distance from the nearest of `sources`, [packed](pack).
pub(super) fn search(
    graph: impl Graph,
    numbering: Numbering,
    sources: impl Iterator<Item = State>,
    mut visit: impl FnMut(State, Distance) -> ControlFlow<()>,
) -> Vec<u64> {
    let has_free_moves = graph.maze().has(TileKind::FreeGround);
    let mut table = vec![0; numbering.states()];
    // `later[n]` holds the states that cost n + 1 more than those in `now`.
    let mut later = vec![Vec::new(); graph.maze().cost_bound()];
    let mut now: Vec<Waiting> = sources.map(|source| (source, 0)).collect();
    let mut after_free_move = VecDeque::new();
    for &(source, _) in &now {
        table[numbering.index(source)] = pack(Distance::default());
    }

    let mut done = 0;
    for cost in 0.. {
        // A free move adds to the bucket that is being emptied, so its order then matters.
        if has_free_moves {
            now.sort_unstable_by_key(|&(_, moves)| Reverse(moves));
        }
        while let Some((state, moves)) = pop_fewest_moves(&mut now, &mut after_free_move) {
            let distance = Distance { cost, moves: moves as usize };
            if table[numbering.index(state)] != pack(distance) {
                // A better way to this state was found while it waited.
                continue;
            }
            if visit(state, distance).is_break() {
                return table;
            }
            graph.neighbours(state, |next, move_cost| {
                let (entry, offer) =
                    (&mut table[numbering.index(next)], distance.plus_move(move_cost));
                if pack(offer) > *entry {
                    *entry = pack(offer);
                    match move_cost.checked_sub(1) {
                        Some(bucket) => later[bucket].push((next, moves + 1)),
                        None => after_free_move.push_back((next, moves + 1)),
                    }
                }
            });
            tick(Stage::Solving, done, table.len());
            done += 1;
        }
        if later.iter().all(Vec::is_empty) {
            break;
        }
        mem::swap(&mut now, &mut later[0]);
        later.rotate_left(1);
    }
    table
}

/// The fewest moves are at the end of `bucket` and at the front of `queue`.
#[inline(always)]
fn pop_fewest_moves(bucket: &mut Vec<Waiting>, queue: &mut VecDeque<Waiting>) -> Option<Waiting> {
    match (queue.front(), bucket.last()) {
        (None, _) => bucket.pop(),
        (Some((_, queued)), Some((_, moves))) if moves < queued => bucket.pop(),
        (Some(_), _) => queue.pop_front(),
    }
}

/// The cost and then the moves, with all bits flipped: a shorter distance is a larger number, and
/// 0 is longer than any.
#[inline(always)]
pub(super) fn pack(distance: Distance) -> u64 {
    !((distance.cost as u64) << 32 | distance.moves as u64)
}

#[inline]
pub(super) fn unpack(entry: u64) -> Option<Distance> {
    (entry >= LEAST_ENTRY)
        .then_some(Distance { cost: (!entry >> 32) as usize, moves: !entry as u32 as usize })
}
