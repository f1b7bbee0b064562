//! The interface to a running solution, and the results of giving it a case.

use std::time::Duration;

use serde_json::Value;

use super::Case;

/// The time allowed for one case. We chose it, because Programmers does not publish its limits.
pub const TIME_LIMIT: Duration = Duration::from_secs(3);

pub trait Solution {
    /// What ends a check with no verdict, such as Ctrl+C.
    type Error;

    /// Runs the solution on `case`, for at most [`TIME_LIMIT`].
    fn answer(&mut self, case: &Case) -> Result<CaseResult, Self::Error>;

    /// Makes the next answer come from a fresh process.
    fn restart(&mut self);
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseResult {
    Answered(Value, Duration),
    OutOfTime,
    TooMuchOutput,
    Crashed(Crash),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crash {
    /// The runtime's own error message, with the line numbers of the student's file.
    pub message: String,
    /// How the process ended, if it did.
    pub status: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Stack,
    Memory,
}

impl CaseResult {
    /// The time taken, or `None` unless this is the right answer to `case`.
    pub(super) fn time_if_right(&self, case: &Case) -> Option<Duration> {
        match self {
            Self::Answered(answer, time) if case.accepts(answer) => Some(*time),
            _ => None,
        }
    }
}

impl Crash {
    pub fn ran_out_of(&self) -> Option<Resource> {
        Resource::exhausted_in(&self.message)
    }
}

impl Resource {
    /// The resource that ran out, recognised by each runtime's error message.
    pub fn exhausted_in(message: &str) -> Option<Self> {
        let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
        if says(&["RecursionError", "StackOverflowError", "call stack size", "stack-overflow"]) {
            Some(Self::Stack)
        } else if says(&["MemoryError", "bad_alloc", "out of memory", "invalid size error"]) {
            Some(Self::Memory)
        } else {
            None
        }
    }
}
