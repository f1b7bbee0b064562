//! Checks a command of the user's own, for a language that has no harness.

use std::ffi::OsString;
use std::fs::File;
use std::process::Command;
use std::time::Duration;

use maze_escape::check::{Case, CaseResult, INPUT_FILE, Problem, Report, Solution};
use serde_json::Value;

use super::process::Process;
use super::submission::judge;
use super::temp_folder::TempFolder;
use super::turn::{End, Turn};
use crate::files::Failure;

/// The extra time that the first process gets to start. Later ones get twice what it took.
const FIRST_STARTUP_TIME: Duration = Duration::from_secs(5);
const MIN_STARTUP_TIME: Duration = Duration::from_millis(500);

/// The command runs in the current folder, so that relative paths in `words` work.
pub fn check_command(
    words: &[OsString],
    problem: &'static Problem,
    on: Option<&Case>,
    progress: impl FnMut(usize, usize),
) -> Result<Report, Failure> {
    let mut runner = CommandRunner { words, protocol: None, process: None, startup_time: None };
    judge(problem, on, &mut runner, progress)
}

#[derive(Clone, Copy)]
enum Protocol {
    /// Each case is a line of JSON, and so is each answer.
    JsonLines,
    /// A process for each case, which reads and prints what the judge's program does.
    WholeProgram,
}

struct CommandRunner<'a> {
    words: &'a [OsString],
    /// For a problem on standard input, the first case settles this.
    protocol: Option<Protocol>,
    process: Option<Process>,
    startup_time: Option<Duration>,
}

impl CommandRunner<'_> {
    fn command(&self) -> Command {
        let mut words = self.words.iter();
        let mut command = Command::new(words.next().cloned().unwrap_or_default());
        command.args(words).env("PYTHONUNBUFFERED", "1");
        command
    }

    fn limit_of_a_new_process(&self, case: &Case) -> Duration {
        case.time_limit_for_slow_languages() + self.startup_time.unwrap_or(FIRST_STARTUP_TIME)
    }

    fn exchange_lines(&mut self, case: &Case) -> Result<CaseResult, Failure> {
        let is_fresh = self.process.is_none();
        let (mut process, limit) = match self.process.take() {
            Some(process) => (process, case.time_limit_for_slow_languages()),
            None => (Process::start(self.command())?, self.limit_of_a_new_process(case)),
        };
        process.send(case.arguments().to_string());
        let mut answer = None;
        let turn = Turn::of(&mut process, limit, |lines| {
            answer = lines.lines().rev().find_map(answer_in);
            answer.is_some()
        })?;
        if matches!(turn.end, End::Exited(_)) && !is_fresh {
            // A command may end after each answer, so try again with a new process.
            return self.exchange_lines(case);
        }
        let Some(answer) = answer else { return Ok(turn.into_failure()) };
        self.process = Some(process);
        Ok(CaseResult::Answered(answer, turn.waited))
    }

    fn run_program(&self, case: &Case, input: &str) -> Result<CaseResult, Failure> {
        let folder = TempFolder::new()?;
        let path = folder.path().join(INPUT_FILE);
        let file = std::fs::write(&path, input).and_then(|()| File::open(&path));
        let file = file.map_err(|error| Failure::writing(&path, &error))?;
        let mut process = Process::start_reading(self.command(), file.into())?;
        let turn = Turn::of(&mut process, self.limit_of_a_new_process(case), |_| false)?;
        if turn.has_succeeded() {
            return Ok(CaseResult::printed(&turn.stdout, turn.waited));
        }
        Ok(turn.into_failure())
    }

    /// A command that crashes on the judge's input, and answers a line of JSON, speaks JSON.
    fn try_both(&mut self, case: &Case, input: &str) -> Result<CaseResult, Failure> {
        self.protocol = Some(Protocol::WholeProgram);
        let result = self.run_program(case, input)?;
        if matches!(result, CaseResult::Crashed(_))
            && let answered @ CaseResult::Answered(..) = self.exchange_lines(case)?
        {
            self.protocol = Some(Protocol::JsonLines);
            return Ok(answered);
        }
        Ok(result)
    }
}

impl Solution for CommandRunner<'_> {
    type Error = Failure;

    fn answer(&mut self, case: &Case) -> Result<CaseResult, Failure> {
        let result = match (case.arguments()[0].as_str(), self.protocol) {
            (Some(input), None) => self.try_both(case, input)?,
            (Some(input), Some(Protocol::WholeProgram)) => self.run_program(case, input)?,
            _ => self.exchange_lines(case)?,
        };
        let taken = if let CaseResult::Answered(_, time) = result { time } else { Duration::ZERO };
        self.startup_time.get_or_insert((2 * taken).max(MIN_STARTUP_TIME));
        Ok(result)
    }

    fn restart(&mut self) {
        self.process = None;
    }
}

/// `None` for a line that is not an answer.
fn answer_in(line: &str) -> Option<Value> {
    match serde_json::from_str(line).ok()? {
        Value::Object(mut fields) => fields.remove("answer"),
        Value::Array(_) => None,
        value => Some(value),
    }
}
