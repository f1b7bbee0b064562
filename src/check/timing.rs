//! How a solution's time grows with the size of one shape.

use std::time::{Duration, Instant};

use super::judge::{Judge, TIME_BUDGET};
use super::shape::{Shape, Timings};
use super::{Case, CaseKind, CaseResult, Resource, Solution};

/// The sides to time. The small ones are close together, to catch exponential growth.
const SIDES: [u32; 16] = [3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 25, 35, 50, 100, 250, 500];
/// Less processor time than this says more about a runtime's warming up than about the solution.
const NOTICEABLE: Duration = Duration::from_millis(100);
/// Four times the cells should take four times as long. A quadratic solution takes sixteen.
const SUSPECT_RATIO: u32 = 9;

impl<S: Solution> Judge<'_, S> {
    /// The timings of the shape that was too slow, or else of the first shape that proves to be.
    pub fn time_slow_shape(
        &mut self,
        kind: CaseKind,
        slow: &Case,
    ) -> Result<Option<Timings>, S::Error> {
        if let CaseKind::Medium(shape) | CaseKind::Largest(shape) = kind {
            let side = slow.layout.rows();
            let timings = self.measure(shape, &SIDES[..SIDES.partition_point(|&it| it < side)])?;
            return Ok(Some(Timings { failed_at: timings.failed_at.or(Some(side)), ..timings }));
        }
        // A solution that cannot answer the first example has no growth to measure.
        if self.report.passed == 0 {
            return Ok(None);
        }
        let began = Instant::now();
        for &shape in self.problem.shapes.iter().take_while(|_| began.elapsed() < TIME_BUDGET) {
            let timings = self.measure(shape, &SIDES)?;
            if timings.failed_at.is_some() {
                return Ok(Some(timings));
            }
        }
        Ok(None)
    }

    /// The times at a quarter, a half and all of the largest side, if they grow too fast.
    /// `known` is a time already measured. If it is short, nothing more is run.
    pub fn steep_timings(
        &mut self,
        shape: Shape,
        known: Duration,
    ) -> Result<Option<Timings>, S::Error> {
        if known < NOTICEABLE {
            return Ok(None);
        }
        let max = *self.problem.sides.end();
        let mut timings = self.measure(shape, &[max / 4, max / 2])?;
        let [(_, quarter), (_, half)] = timings.times[..] else { return Ok(None) };
        // Both ratios must be well above linear. One must be far above, since a JIT compiler can lower either.
        let is_steep = |full: Duration| {
            full >= NOTICEABLE
                && full > quarter * 2 * 16
                && full > half * 6
                && (full > half * SUSPECT_RATIO || full > quarter * SUSPECT_RATIO.pow(2))
        };
        if !is_steep(known) {
            return Ok(None);
        }
        // The known time may have included a collection of garbage, so it must recur.
        let [(_, again)] = self.measure(shape, &[max])?.times[..] else { return Ok(None) };
        timings.times.push((max, again));
        Ok(is_steep(again).then_some(timings))
    }

    /// Times `shape` at one side after another, until the solution runs out of time or memory.
    fn measure(&mut self, shape: Shape, sides: &[u32]) -> Result<Timings, S::Error> {
        let mut timings = Timings { shape, times: Vec::new(), failed_at: None };
        for &side in sides {
            let Some(case) = shape.case(self.problem, side) else { continue };
            let mut best = match self.solution.answer(&case)? {
                CaseResult::Answered(_, time) => time,
                CaseResult::Crashed(crash) if crash.ran_out_of() != Some(Resource::Memory) => break,
                _ => return Ok(Timings { failed_at: Some(side), ..timings }),
            };
            // A short time is noisy, so take the best of five.
            for _ in 0..4 {
                if best < 3 * NOTICEABLE
                    && let CaseResult::Answered(_, again) = self.solution.answer(&case)?
                {
                    best = best.min(again);
                }
            }
            timings.times.push((side, best));
        }
        Ok(timings)
    }
}
