//! Sends each case to a running solution as a line of JSON, and reads a line of JSON back.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use maze_escape::check::{Case, CaseResult, Crash, Solution, TIME_LIMIT};
use serde::Deserialize;
use serde_json::Value;

use super::process::{Process, ProcessEvent};
use crate::files::Failure;

/// What a harness puts before a reply, to tell it from the student's own prints.
pub const MARKER: &str = "@maze-escape-reply@";
/// The output allowed for one case. It leaves room for debugging prints.
const MAX_OUTPUT_BYTES: usize = 32 << 20;
const MAX_STDERR_BYTES: usize = 1 << 16;
/// The extra time that the first process gets to start. Later ones get twice what it took.
const FIRST_STARTUP_TIME: Duration = Duration::from_secs(5);
const MIN_STARTUP_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    /// One of our harnesses, which loads the solution again for each case.
    ManyCases,
    /// One of our harnesses, which answers one case and ends.
    OneCase,
    /// The student's own command, whose every line of JSON is an answer.
    Command,
}

pub struct Runner<'a> {
    command: Box<dyn Fn() -> Command + 'a>,
    protocol: Protocol,
    process: Option<Process>,
    startup_time: Option<Duration>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonReply {
    Answer { answer: Value, seconds: Option<f64> },
    Error { error: String },
}

impl<'a> Runner<'a> {
    pub fn new(protocol: Protocol, command: impl Fn() -> Command + 'a) -> Self {
        Self { command: Box::new(command), protocol, process: None, startup_time: None }
    }

    /// The command runs in the current folder, so that relative paths in `words` work.
    pub fn of_command(words: &'a [OsString]) -> Self {
        Self::new(Protocol::Command, move || {
            let mut words = words.iter();
            let mut command = Command::new(words.next().cloned().unwrap_or_default());
            command.args(words).env("PYTHONUNBUFFERED", "1");
            command
        })
    }

    fn reply_in(&self, line: &str) -> Option<JsonReply> {
        let answer = |answer| JsonReply::Answer { answer, seconds: None };
        if self.protocol == Protocol::Command {
            return match serde_json::from_str(line).ok()? {
                Value::Object(mut fields) => fields.remove("answer").map(answer),
                Value::Array(_) => None,
                value => Some(answer(value)),
            };
        }
        // A harness's reply is invalid JSON only if the line was too long and was cut short.
        let (_, reply) = line.split_once(MARKER)?;
        let cut_short = || answer(reply.split_once("\"answer\":").map_or(reply, |it| it.1).into());
        Some(serde_json::from_str(reply).unwrap_or_else(|_| cut_short()))
    }

    fn wait(&self, process: &mut Process, limit: Duration) -> Result<CaseResult, Failure> {
        let began = Instant::now();
        let (mut printed, mut stderr) = (0, String::new());
        while printed <= MAX_OUTPUT_BYTES {
            match process.next(began + limit)? {
                ProcessEvent::Stdout(lines) => {
                    printed += lines.len();
                    if let Some(reply) = lines.lines().rev().find_map(|line| self.reply_in(line)) {
                        return Ok(reply.into_result(began.elapsed()));
                    }
                }
                ProcessEvent::Stderr(lines) => {
                    printed += lines.len();
                    stderr += &lines;
                    let excess = stderr.len().saturating_sub(MAX_STDERR_BYTES);
                    stderr.drain(..stderr.ceil_char_boundary(excess));
                }
                ProcessEvent::Ended(status) => {
                    let status = Some(status.to_string());
                    return Ok(CaseResult::Crashed(Crash { message: stderr, status }));
                }
                ProcessEvent::OutOfTime => return Ok(CaseResult::OutOfTime),
            }
        }
        Ok(CaseResult::TooMuchOutput)
    }
}

impl JsonReply {
    fn into_result(self, waited: Duration) -> CaseResult {
        match self {
            Self::Error { error } => CaseResult::Crashed(Crash { message: error, status: None }),
            Self::Answer { answer, seconds } => {
                match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
                    Some(time) if time > TIME_LIMIT => CaseResult::OutOfTime,
                    time => CaseResult::Answered(answer, time.unwrap_or(waited)),
                }
            }
        }
    }
}

impl Solution for Runner<'_> {
    type Error = Failure;

    fn answer(&mut self, case: &Case) -> Result<CaseResult, Failure> {
        let began = Instant::now();
        let is_fresh = self.process.is_none();
        let startup_time = self.startup_time.unwrap_or(FIRST_STARTUP_TIME);
        let (mut process, limit) = match self.process.take() {
            Some(process) => (process, TIME_LIMIT),
            None => (Process::start((self.command)())?, TIME_LIMIT + startup_time),
        };
        process.send(case.arguments().to_string());
        let result = self.wait(&mut process, limit)?;

        let has_ended = matches!(result, CaseResult::Crashed(Crash { status: Some(_), .. }));
        if has_ended && !is_fresh && self.protocol == Protocol::Command {
            // A command may end after each answer, so try again with a new process.
            return self.answer(case);
        }
        let has_replied =
            !has_ended && !matches!(result, CaseResult::OutOfTime | CaseResult::TooMuchOutput);
        let measured = if has_replied { 2 * began.elapsed() } else { Duration::ZERO };
        self.startup_time.get_or_insert(measured.max(MIN_STARTUP_TIME));
        if has_replied && self.protocol != Protocol::OneCase {
            self.process = Some(process);
        }
        Ok(result)
    }

    fn restart(&mut self) {
        self.process = None;
    }
}
