//! What the judge needs of a solution, and what can come of asking it.

use std::time::Duration;

use serde_json::Value;

use super::Case;

/// For one case. It is our own: Programmers does not publish its limits.
pub const TIME_LIMIT: Duration = Duration::from_secs(3);

pub trait Solution {
    /// What ends a check with no verdict, such as Ctrl+C.
    type Stop;

    /// Gives up after [`TIME_LIMIT`].
    fn answer(&mut self, case: &Case) -> Result<Outcome, Self::Stop>;

    /// Makes the next answer come from a fresh process.
    fn forget(&mut self);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answered(Value, Duration),
    OutOfTime,
    /// It printed without end.
    Flooded,
    Crashed(Crash),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crash {
    /// In the words of the student's own language, with their line numbers.
    pub message: String,
    /// How the process ended, if it did.
    pub status: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Stack,
    Memory,
}

impl Outcome {
    /// How long the right answer to `case` took, if this is it.
    pub(super) fn time_if_right(&self, case: &Case) -> Option<Duration> {
        match self {
            Self::Answered(answer, time) if case.accepts(answer) => Some(*time),
            _ => None,
        }
    }
}

impl Crash {
    /// What there was too little of, going by what each language says then.
    pub fn ran_out_of(&self) -> Option<Resource> {
        let says = |words: &[&str]| words.iter().any(|word| self.message.contains(word));
        if says(&["RecursionError", "StackOverflowError", "call stack size", "stack-overflow"]) {
            Some(Resource::Stack)
        } else if says(&["MemoryError", "bad_alloc", "out of memory", "invalid size error"]) {
            Some(Resource::Memory)
        } else {
            None
        }
    }
}
