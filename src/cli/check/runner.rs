//! Puts cases to a running solution: a line of JSON there, and a line of JSON back.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use maze_escape::check::{Case, Crash, Outcome, Solution, TIME_LIMIT};
use serde::Deserialize;
use serde_json::Value;

use super::process::{Event, Process};
use crate::files::Failure;

/// What a harness puts before a reply, to tell it from the student's own prints.
pub const MARKER: &str = "@maze-escape-reply@";
/// For one case. Printing every cell of the largest maze a hundred times stays within it.
const MOST_OUTPUT_BYTES: usize = 32 << 20;
const MOST_COMPLAINT_BYTES: usize = 1 << 16;
/// What a process is allowed for starting, until it has shown what it needs.
const FIRST_START: Duration = Duration::from_secs(5);
const LEAST_START: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// One of our harnesses, which begins afresh for each case.
    Harness,
    /// One of our harnesses, which answers one case and ends.
    HarnessForOneCase,
    /// The student's own command, whose every line of JSON is an answer.
    Command,
}

pub struct Runner<'a> {
    command: Box<dyn Fn() -> Command + 'a>,
    manner: Manner,
    process: Option<Process>,
    time_to_start: Option<Duration>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply {
    Answer { answer: Value, seconds: Option<f64> },
    Error { error: String },
}

impl<'a> Runner<'a> {
    pub fn new(manner: Manner, command: impl Fn() -> Command + 'a) -> Self {
        Self { command: Box::new(command), manner, process: None, time_to_start: None }
    }

    /// It runs in the current folder, where the paths among its words make sense.
    pub fn of_command(words: &'a [OsString]) -> Self {
        Self::new(Manner::Command, move || {
            let mut words = words.iter();
            let mut command = Command::new(words.next().cloned().unwrap_or_default());
            command.args(words).env("PYTHONUNBUFFERED", "1");
            command
        })
    }

    fn reply_in(&self, line: &str) -> Option<Reply> {
        let answer = |answer| Reply::Answer { answer, seconds: None };
        if self.manner == Manner::Command {
            return match serde_json::from_str(line).ok()? {
                Value::Object(mut fields) => fields.remove("answer").map(answer),
                Value::Array(_) => None,
                value => Some(answer(value)),
            };
        }
        // Only an answer that was cut short for its length is no JSON.
        let (_, reply) = line.split_once(MARKER)?;
        let cut_short = || answer(reply.split_once("\"answer\":").map_or(reply, |it| it.1).into());
        Some(serde_json::from_str(reply).unwrap_or_else(|_| cut_short()))
    }

    fn wait_for_reply(&self, process: &mut Process, limit: Duration) -> Result<Outcome, Failure> {
        let began = Instant::now();
        let (mut printed, mut complaints) = (0, String::new());
        while printed <= MOST_OUTPUT_BYTES {
            match process.next(began + limit)? {
                Event::Printed(lines) => {
                    printed += lines.len();
                    if let Some(reply) = lines.lines().rev().find_map(|line| self.reply_in(line)) {
                        return Ok(reply.outcome(began.elapsed()));
                    }
                }
                Event::Complained(lines) => {
                    printed += lines.len();
                    complaints += &lines;
                    let excess = complaints.len().saturating_sub(MOST_COMPLAINT_BYTES);
                    complaints.drain(..complaints.ceil_char_boundary(excess));
                }
                Event::Ended(status) => {
                    let status = Some(status.to_string());
                    return Ok(Outcome::Crashed(Crash { message: complaints, status }));
                }
                Event::OutOfTime => return Ok(Outcome::OutOfTime),
            }
        }
        Ok(Outcome::Flooded)
    }
}

impl Reply {
    fn outcome(self, waited: Duration) -> Outcome {
        match self {
            Self::Error { error } => Outcome::Crashed(Crash { message: error, status: None }),
            Self::Answer { answer, seconds } => {
                match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
                    Some(time) if time > TIME_LIMIT => Outcome::OutOfTime,
                    time => Outcome::Answered(answer, time.unwrap_or(waited)),
                }
            }
        }
    }
}

impl Solution for Runner<'_> {
    type Stop = Failure;

    fn answer(&mut self, case: &Case) -> Result<Outcome, Failure> {
        let began = Instant::now();
        let (mut process, allowance) = match self.process.take() {
            Some(process) => (process, Duration::ZERO),
            None => (Process::start((self.command)())?, self.time_to_start.unwrap_or(FIRST_START)),
        };
        process.send(case.arguments().to_string());
        let outcome = self.wait_for_reply(&mut process, TIME_LIMIT + allowance)?;

        let has_replied =
            matches!(outcome, Outcome::Answered(..) | Outcome::Crashed(Crash { status: None, .. }));
        let measured = if has_replied { 2 * began.elapsed() } else { Duration::ZERO };
        self.time_to_start.get_or_insert(measured.max(LEAST_START));
        let has_ended = matches!(outcome, Outcome::Crashed(Crash { status: Some(_), .. }));
        if has_ended && allowance.is_zero() && self.manner == Manner::Command {
            // A command may answer one case and end.

            return self.answer(case);
        }
        if has_replied && self.manner != Manner::HarnessForOneCase {
            self.process = Some(process);
        }
        Ok(outcome)
    }

    fn forget(&mut self) {
        self.process = None;
    }
}
