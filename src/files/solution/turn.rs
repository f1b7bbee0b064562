//! One turn of a process: all that it prints until it has answered, ends, or passes a limit.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use maze_escape::check::{CaseResult, Crash};

use super::process::{Process, ProcessEvent};
use super::system::Meter;
use crate::files::Failure;

/// The output allowed for one case. It leaves room for debugging prints.
const MAX_OUTPUT_BYTES: usize = 32 << 20;
/// Of standard error, only this much of the end is kept.
const MAX_STDERR_BYTES: usize = 1 << 16;
/// This stops what a runtime's own limit of 1 GiB misses, and what has no such limit.
const MAX_MEMORY_BYTES: u64 = 2 << 30;
/// The time between readings of the process's memory and processor time.
const READING_INTERVAL: Duration = Duration::from_millis(100);
/// A process that runs for less than one part in this many is waiting, not short of a processor.
const IDLE_SHARE: u32 = 10;

pub struct Turn {
    pub stdout: String,
    pub stderr: String,
    pub end: End,
    /// By the clock.
    pub waited: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The caller had heard enough.
    Done,
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl Turn {
    /// `limit` is in processor time, so a busy machine makes nothing slow. `is_done` is given each
    /// new piece of standard output, and an empty one now and then.
    pub fn of(
        process: &mut Process,
        limit: Duration,
        mut is_done: impl FnMut(&str) -> bool,
    ) -> Result<Self, Failure> {
        let (began, mut meter) = (Instant::now(), Meter::new(process.id()));
        let (mut stdout, mut stderr, mut printed) = (String::new(), String::new(), 0);
        let mut next_reading = began + READING_INTERVAL;
        let end = loop {
            let mut news = String::new();
            match process.next(next_reading)? {
                ProcessEvent::Stdout(lines) => news = lines,
                ProcessEvent::Stderr(lines) => {
                    printed += lines.len();
                    stderr += &lines;
                    let excess = stderr.len().saturating_sub(MAX_STDERR_BYTES);
                    stderr.drain(..stderr.ceil_char_boundary(excess));
                }
                ProcessEvent::Ended(status) => break End::Exited(status),
                ProcessEvent::OutOfTime => {
                    let ((used, memory), waited) =
                        (meter.read().unwrap_or_default(), began.elapsed());
                    if memory > MAX_MEMORY_BYTES {
                        break End::OutOfMemory;
                    } else if waited > limit && (used > limit || used * IDLE_SHARE < waited) {
                        break End::OutOfTime;
                    }
                    next_reading = Instant::now() + READING_INTERVAL;
                }
            }
            printed += news.len();
            stdout += &news;
            if is_done(&news) {
                break End::Done;
            } else if printed > MAX_OUTPUT_BYTES {
                break End::TooMuchOutput;
            }
        };
        Ok(Self { stdout, stderr, end, waited: began.elapsed() })
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// The result of a turn that gave no answer.
    pub fn into_failure(self) -> CaseResult {
        let (message, status) = match self.end {
            End::OutOfTime => return CaseResult::OutOfTime,
            End::TooMuchOutput => return CaseResult::TooMuchOutput,
            End::OutOfMemory => (format!("out of memory ({} GiB)", MAX_MEMORY_BYTES >> 30), None),
            End::Exited(status) => (self.stderr, Some(status.to_string())),
            End::Done => (self.stderr, None),
        };
        CaseResult::Crashed(Crash { message, status, advice: None })
    }
}
