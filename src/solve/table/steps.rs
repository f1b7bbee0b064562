//! Moves to the next cell, packed for the searches that work on a flat layer.
//!
//! Their queues hold moves, not cells. Entering a cell copies all its onward moves from a small table
//! at once, which reads no other cell and avoids an unpredictable branch for each neighbour.

use super::layout::{Layout, STRIP};
use crate::solve::open_sides::OPEN_SIDES;

const SIDES: u32 = OPEN_SIDES as u32;

/// A move into a cell: the cell's index, and then four bits for the sides to go on by.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step(u32);

impl Step {
    /// The beginning of a search, which may go on by any side.
    pub(super) fn first(index: usize) -> Self {
        Self((index as u32) << 4 | SIDES)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize >> 4
    }

    /// This step, to go on by only those of its sides that are among the low four bits of `open`.
    #[inline(always)]
    pub(super) fn only(self, open: u32) -> Self {
        Self(self.0 & (open | !SIDES))
    }
}

/// For each row of a strip and each set of sides, which are the low bits of a step: what to add to
/// the step to go on by each of those sides, and how many they are.
pub(super) struct Onward([([u32; 4], usize); STRIP << 4]);

impl Onward {
    pub(super) fn new(layout: Layout) -> Self {
        let mut table = [([0; 4], 0); STRIP << 4];
        for (in_strip, sets) in table.chunks_mut(1 << 4).enumerate() {
            let strides = layout.strides(in_strip);
            for (sides, (additions, count)) in sets.iter_mut().enumerate() {
                for side in (0..4).filter(|side| sides >> side & 1 == 1) {
                    // The step after this one never goes straight back.
                    additions[*count] = (strides[side] as u32) << 4 | SIDES & !(0b1000 >> side);
                    *count += 1;
                }
            }
        }
        Self(table)
    }

    /// Four steps, and how many of them, from the first, are the ones that follow `step`. To write
    /// all four and then write over the spare ones is quicker than to branch on their number.
    #[inline(always)]
    pub(super) fn after(&self, step: Step) -> ([Step; 4], usize) {
        let (additions, count) = self.0[step.0 as usize % self.0.len()];
        (additions.map(|addition| Step(addition.wrapping_add(step.0 & !SIDES))), count)
    }
}
