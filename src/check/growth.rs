//! How a solution's time grows with the size of one shape.

use std::time::Duration;

use super::shape::Shape;
use super::{Outcome, Problem, Resource, Solution};

/// Close together at first, where a search that tries every route still ends.
const SIDES: [u32; 14] = [3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 25, 35, 50, 100];
/// A shorter time is mostly noise.
const NOTICEABLE: Duration = Duration::from_millis(20);
/// Four times the cells should take four times as long. A square law takes sixteen.
const SUSPECT_RATIO: u32 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    pub shape: Shape,
    /// Each side that was answered, and how long that took.
    pub times: Vec<(u32, Duration)>,
    /// The first side at which it ran out of time or memory.
    pub gave_out_at: Option<u32>,
}

impl Growth {
    /// Times `shape` at one size after another, until the solution gives out.
    pub(super) fn until_too_slow<S: Solution>(
        solution: &mut S,
        problem: Problem,
        shape: Shape,
    ) -> Result<Self, S::Stop> {
        Self::measure(solution, problem, shape, &SIDES)
    }

    /// The times at half size and at full size, if the second is out of proportion.
    /// `at_full_size` is one time already taken, which usually settles it.
    pub(super) fn if_steep<S: Solution>(
        solution: &mut S,
        problem: Problem,
        shape: Shape,
        at_full_size: Duration,
    ) -> Result<Option<Self>, S::Stop> {
        if at_full_size < NOTICEABLE {
            return Ok(None);
        }
        let most = *problem.sides().end();
        let growth = Self::measure(solution, problem, shape, &[most / 4, most / 2, most])?;
        let [(_, quarter), (_, half), (_, full)] = growth.times[..] else { return Ok(None) };
        // A busy machine spoils one ratio, and a compiler that warms up flatters the other.
        let full = full.min(at_full_size);
        let is_steep = full >= NOTICEABLE
            && full > quarter * 2 * 16
            && (full > half * SUSPECT_RATIO || full > quarter * SUSPECT_RATIO.pow(2));
        Ok(is_steep.then_some(growth))
    }

    fn measure<S: Solution>(
        solution: &mut S,
        problem: Problem,
        shape: Shape,
        sides: &[u32],
    ) -> Result<Self, S::Stop> {
        let mut growth = Self { shape, times: Vec::new(), gave_out_at: None };
        for &side in sides {
            let Some(case) = shape.at(problem, side) else { continue };
            let mut best = match solution.answer(&case)? {
                Outcome::Answered(_, time) => time,
                Outcome::Crashed(crash) if crash.ran_out_of() != Some(Resource::Memory) => break,
                _ => return Ok(Self { gave_out_at: Some(side), ..growth }),
            };
            for _ in 0..4 {
                if best < 10 * NOTICEABLE
                    && let Outcome::Answered(_, again) = solution.answer(&case)?
                {
                    best = best.min(again);
                }
            }
            growth.times.push((side, best));
        }
        Ok(growth)
    }

    /// Whether it gave out while the maze was so small that only trying every route explains it.
    pub(super) fn is_explosive(&self) -> bool {
        !self.times.is_empty() && self.gave_out_at.is_some_and(|side| side <= 35)
    }
}
