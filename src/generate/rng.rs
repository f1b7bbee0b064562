//! Random choices that come out the same on every system.
//!
//! Only ChaCha's raw output is used. How `rand` turns that into ranges and shuffles may change
//! between its versions, and a seed must keep its maze.

use std::ops::Range;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::direction_set::DirectionSet;
use crate::maze::{Cell, Direction, Grid};

pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to, but not including, `end`.
    #[inline]
    pub(crate) fn below(&mut self, end: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(end)) >> 32) as u32
    }

    pub(crate) fn within(&mut self, range: Range<u32>) -> u32 {
        range.start + self.below(range.end - range.start)
    }

    pub(crate) fn one_in(&mut self, chances: u32) -> bool {
        self.below(chances) == 0
    }

    /// Removes and returns a random one of `items`, unless there are none.
    pub(super) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }

    /// Shuffles `items` so that popping them gives the same order as repeated [`Self::take`].
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for left in (1..=items.len()).rev() {
            items.swap(self.below(left as u32) as usize, left - 1);
        }
    }

    /// [`Self::pick`] for a set of directions.
    #[inline]
    pub(super) fn pick_direction(&mut self, directions: DirectionSet) -> Option<Direction> {
        directions.as_slice().get(self.below(directions.as_slice().len() as u32) as usize).copied()
    }

    /// [`Self::pick`] among the cells whose value `suits`.
    pub(super) fn pick_cell<T: Clone>(
        &mut self,
        grid: &Grid<T>,
        suits: impl Fn(&T) -> bool,
    ) -> Option<Cell> {
        let count = |values: &[T]| values.iter().map(|value| u32::from(suits(value))).sum();
        let counts: Vec<u32> = grid.rows().map(count).collect();
        let mut before = self.below(counts.iter().sum());
        for ((row, values), count) in (0..).zip(grid.rows()).zip(counts) {
            if before < count {
                let (col, _) = (0..).zip(values).filter(|it| suits(it.1)).nth(before as usize)?;
                return Some(Cell::new(row, col));
            }
            before -= count;
        }
        None
    }

    /// A random one of `choices`, unless there are none. It draws one number even then.
    pub(super) fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count() as u32;
        choices.nth(self.below(count) as usize)
    }
}
