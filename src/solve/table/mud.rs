//! Dijkstra's algorithm on a flat layer, for a maze of only floor, mud and walls.
//!
//! It is the search of `plain.rs` with a wave for each cost. It runs backwards, so every step on from
//! a cell undoes a move into that cell, and they all go into one bucket: that cell's cost later.

use std::mem;

use super::Distance;
use super::dijkstra::{LEAST_ENTRY, pack, unpack};
use super::layout::Layout;
use super::steps::{Onward, Step};
use crate::maze::{Cell, Maze, TileKind, limits};
use crate::progress::{Stage, tick_over};
use crate::solve::open_sides;

/// Enough that a step never goes into the bucket that is being emptied.
const BUCKETS: usize = (limits::COST + 1).next_power_of_two();

pub(super) fn suits(maze: &Maze) -> bool {
    let has_things = maze.layers() > 1 || !maze.doors().is_empty();
    maze.has(TileKind::Mud) && maze.has_only(&[TileKind::Mud, TileKind::Rock]) && !has_things
}

/// For each cell, its distance to the nearest of `ends`, [packed](pack). It stops once it has
/// reached `until`.
pub(super) fn search(
    maze: &Maze,
    ends: impl Iterator<Item = Cell>,
    until: Option<Cell>,
) -> Vec<u64> {
    let layout = Layout::of(maze.size());
    let (mut entries, onward) = (unreached(maze, layout), Onward::new(layout));
    // Each step waits with the moves that it gives its cell.
    let mut buckets: [Vec<(Step, u32)>; BUCKETS] = Default::default();
    buckets[0].extend(ends.map(|end| (Step::first(layout.index(end)), 0)));

    let (mut cost, mut done) = (0, 0);
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        let mut wave = mem::take(&mut buckets[cost % BUCKETS]);
        enter(&mut wave, &mut entries, cost);
        if until.is_some_and(|cell| entries[layout.index(cell)] >= LEAST_ENTRY) {
            break;
        }
        tick_over(Stage::Solving, done..done + wave.len(), entries.len());
        done += wave.len();

        for (step, cell_cost) in wave.drain(..) {
            // Only now that the whole wave has entered are the cell's fewest moves known.
            let moves = unpack(entries[step.index()]).map_or(0, |it| it.moves as u32);
            let (steps, count) = onward.after(step);
            let bucket = &mut buckets[(cost + cell_cost as usize) % BUCKETS];
            bucket.extend(steps.map(|step| (step, moves + 1)));
            bucket.truncate(bucket.len() - 4 + count);
        }
        buckets[cost % BUCKETS] = wave;
        cost += 1;
    }
    entries
}

/// Until a cell is reached, its entry holds its cost and then four bits for its open sides.
fn unreached(maze: &Maze, layout: Layout) -> Vec<u64> {
    let mut entries = vec![0; layout.places()];
    open_sides::for_each_row(maze, |row, tiles, sides| {
        for ((entry, tile), &sides) in layout.row(&mut entries, row).zip(tiles).zip(sides) {
            *entry = (tile.cost() as u64) << 4 | u64::from(sides);
        }
    });
    entries
}

/// Takes the steps of `wave`, which all have this `cost`. It keeps the first step into each new
/// cell, with only the open sides, and with the cell's own cost in place of the moves.
fn enter(wave: &mut Vec<(Step, u32)>, entries: &mut [u64], cost: usize) {
    let mut kept = 0;
    for place in 0..wave.len() {
        let (step, moves) = wave[place];
        let old = entries[step.index()];
        entries[step.index()] = old.max(pack(Distance { cost, moves: moves as usize }));
        wave[kept] = (step.only(old as u32), old as u32 >> 4);
        kept += usize::from(old < LEAST_ENTRY);
    }
    wave.truncate(kept);
}
