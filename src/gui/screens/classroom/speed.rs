//! How fast the timeline plays.

use maze_escape::phrase;
use maze_escape::text::Phrase;

/// In steps a second. The top speed plays any run in [`WHOLE_RUN_SECONDS`], so those of these
/// that would be faster still are skipped.
const SPEEDS: [usize; 11] = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000, 100_000];
const WHOLE_RUN_SECONDS: usize = 3;
/// The first speed is chosen so that a search takes at most this long.
const USUAL_RUN_SECONDS: usize = 20;

/// An index into [`SPEEDS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    pub fn usual_for(steps: usize) -> Self {
        Self(SPEEDS.partition_point(|&speed| speed * USUAL_RUN_SECONDS < steps).max(1))
    }

    pub fn slower(self, steps: usize) -> Self {
        Self(self.0.min(Self::fastest(steps)).saturating_sub(1))
    }

    pub fn faster(self, steps: usize) -> Self {
        Self((self.0 + 1).min(Self::fastest(steps)))
    }

    pub fn steps_a_second(self, steps: usize) -> usize {
        self.fixed(steps).unwrap_or(steps.div_ceil(WHOLE_RUN_SECONDS))
    }

    fn fastest(steps: usize) -> usize {
        SPEEDS.partition_point(|&speed| speed * WHOLE_RUN_SECONDS < steps)
    }

    /// Steps a second, or `None` at the top of the scale.
    fn fixed(self, steps: usize) -> Option<usize> {
        (self.0 == 0 || self.0 < Self::fastest(steps)).then(|| SPEEDS[self.0])
    }

    pub fn label(self, steps: usize) -> Phrase {
        self.fixed(steps).map_or(phrase!("speed-whole"), |steps| phrase!("speed", steps = steps))
    }
}
