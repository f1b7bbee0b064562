//! The interface to a running solution, and the results of giving it a case.

use std::time::Duration;

use serde_json::Value;

use super::Case;
use crate::text::Phrase;

pub trait Solution {
    /// What ends a check with no verdict, such as Ctrl+C.
    type Error;

    /// Runs the solution on `case`, for at most the case's time limit.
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
    /// What to do about it, where whoever ran the solution knows the cause.
    pub advice: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Stack,
    Memory,
}

impl CaseResult {
    /// The answer of a whole program that printed `output`: a number if that is one integer, written
    /// as the judge would write it, and otherwise the text.
    pub fn printed(output: &str, time: Duration) -> Self {
        let output = output.trim();
        let number = output.parse::<i64>().ok().filter(|number| number.to_string() == output);
        Self::Answered(
            number.map_or_else(|| output.replace("\r\n", "\n").into(), Value::from),
            time,
        )
    }

    /// The time taken, or `None` unless this is the right answer to `case`.
    pub(super) fn time_if_right(&self, case: &Case) -> Option<Duration> {
        match self {
            Self::Answered(answer, time) if case.accepts(answer) => Some(*time),
            _ => None,
        }
    }
}

impl Crash {
    /// The error, and then its place. A stack trace is indented, and the error itself is not.
    pub fn summary(&self) -> String {
        let (mut frames, error): (Vec<_>, Vec<_>) =
            self.message.lines().partition(|line| line.starts_with([' ', '\t']));
        // Python names the innermost call last, and the other languages first.
        let innermost = frames.iter().rposition(|line| line.trim_start().starts_with("File "));
        let place = frames.drain(innermost.unwrap_or(0)..).next();
        let parts: Vec<_> = error.into_iter().chain(place).map(str::trim).collect();
        parts.join(" ")
    }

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
