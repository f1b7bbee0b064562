//! How far each cell is from the nearest thing placed.
//!
//! A maze may get hundreds of exits, so neither adding a thing nor picking a place for the next
//! looks at every cell.

use std::mem;

use super::SeededRng;
use crate::maze::{Cell, Grid};
use crate::progress::{Stage, tick};

/// Cells are summed up in blocks of this many, in reading order.
const BLOCK: usize = 64;

pub(super) struct Remoteness {
    /// The moves to the nearest thing: 0 on the things, and on walls.
    moves: Grid<u32>,
    /// The most moves in each block, or `None` if the block has changed since that was found.
    most: Vec<Option<u32>>,
}

impl Remoteness {
    pub fn new(moves: Grid<u32>) -> Self {
        Self { most: vec![None; moves.size().area().div_ceil(BLOCK)], moves }
    }

    pub fn moves(&self) -> &Grid<u32> {
        &self.moves
    }

    /// Adds a thing, by a breadth-first search of only those cells that it is the nearest to. The
    /// cells beyond any other cell are no nearer to it than to what that cell is nearest to.
    pub fn add(&mut self, thing: Cell) {
        let size = self.moves.size();
        self.set(thing, 0);
        let (mut wave, mut next_wave) = (vec![thing], Vec::new());
        let (mut moves, mut done) = (0, 0);
        while !wave.is_empty() {
            moves += 1;
            for cell in wave.drain(..) {
                for next in size.neighbours(cell) {
                    if self.moves[next] > moves {
                        self.set(next, moves);
                        next_wave.push(next);
                    }
                }
                tick(Stage::Making, done, size.area());
                done += 1;
            }
            mem::swap(&mut wave, &mut next_wave);
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, moves: u32) {
        self.moves[cell] = moves;
        self.most[self.moves.size().index(cell) / BLOCK] = None;
    }

    /// A random one of the cells that are at least three quarters as remote as the remotest.
    pub fn pick_remote_cell(&mut self, rng: &mut SeededRng) -> Option<Cell> {
        let blocks = || self.moves.values().chunks(BLOCK);
        for (most, block) in self.most.iter_mut().zip(blocks()) {
            *most = most.or_else(|| block.iter().copied().max());
        }
        let most = self.most.iter().copied().max()??;
        let enough = (most - most / 4).max(1);

        let count = |(block, &most): (&[u32], _)| {
            if most < Some(enough) { 0 } else { block.iter().filter(|&&it| it >= enough).count() }
        };
        let counts: Vec<usize> = blocks().zip(&self.most).map(count).collect();
        let mut before = rng.below(counts.iter().sum::<usize>() as u32) as usize;
        for ((first, block), count) in (0_u32..).step_by(BLOCK).zip(blocks()).zip(counts) {
            if before < count {
                let (index, _) = (first..).zip(block).filter(|it| *it.1 >= enough).nth(before)?;
                let cols = self.moves.size().cols();
                return Some(Cell::new(index / cols, index % cols));
            }
            before -= count;
        }
        None
    }
}
