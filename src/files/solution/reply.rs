//! What a harness says, and what that means for a case.
//!
//! A harness finds [`MARKER`] and the problem's `Parameters` in its environment. It replies once
//! when it has loaded the solution, and once for each case: on standard output, a line break, the
//! marker, and a line of JSON with the fields of [`Reply`]. A function's arguments come as a line of
//! JSON on standard input, or for C++ in `arguments.json`. What the solution itself finds on
//! standard input is in `input.txt`. A whole program's answer is all that it prints.

use std::time::Duration;

use maze_escape::check::{Case, CaseResult, Crash, Parameters};
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};
use serde::Deserialize;
use serde_json::Value;

use super::process::Process;
use super::turn::{End, Turn};
use crate::files::Failure;

/// What a harness puts before a reply, to tell it from the student's own prints.
pub const MARKER: &str = "@maze-escape-reply@";
/// The processor time for a runtime to start, and for the top level of the file to run.
const LOAD_LIMIT: Duration = Duration::from_secs(10);

/// What ends a check before it has a report.
pub enum Stop {
    /// The compiler's or the loader's message.
    NotLoaded(String),
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    answer: Value,
    /// Of processor time.
    seconds: Option<f64>,
    error: Option<String>,
    /// Whether the solution read its standard input.
    pub read_input: bool,
}

impl Reply {
    /// Takes the first reply out of `stdout`, which leaves what the solution printed.
    pub fn take(stdout: &mut String) -> Option<Self> {
        let start = stdout.find(MARKER)?;
        let end = start + stdout[start..].find('\n')?;
        let json = &stdout[start + MARKER.len()..end];
        // JSON's parser refuses a few values, such as lists that are nested very deep.
        let unreadable = || Self { error: Some(json.to_owned()), ..Self::default() };
        let reply = serde_json::from_str(json).unwrap_or_else(|_| unreadable());
        let before = stdout[..start].strip_suffix('\n').unwrap_or(&stdout[..start]);
        stdout.replace_range(before.strip_suffix('\r').unwrap_or(before).len()..=end, "");
        Some(reply)
    }
}

/// The outcome of giving a harness one case.
pub struct Run {
    pub result: CaseResult,
    pub printed: String,
    /// Whether the solution read its standard input, if that is known.
    pub read_input: Option<bool>,
}

impl Run {
    /// `turn` had `limit`, and has had `reply` taken out of it.
    pub fn of(
        case: &Case,
        limit: Duration,
        mut turn: Turn,
        reply: Option<Reply>,
        read_input: Option<bool>,
    ) -> Self {
        let is_program = case.problem().parameters == Parameters::StandardInput;
        let printed = std::mem::take(&mut turn.stdout);
        let has_replied = reply.is_some() && (turn.end == End::Done || turn.has_succeeded());
        let Reply { answer, seconds, error, .. } = reply.unwrap_or_default();
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let mut result = if let Some(message) = error {
            CaseResult::Crashed(Crash { message, ..Crash::default() })
        } else if time.is_some_and(|time| time > limit) {
            CaseResult::OutOfTime
        } else if is_program && (has_replied || turn.has_succeeded()) {
            CaseResult::printed(&printed, time.unwrap_or(turn.waited))
        } else if has_replied {
            CaseResult::Answered(answer, time.unwrap_or(turn.waited))
        } else {
            turn.into_failure()
        };
        let is_right = matches!(&result, CaseResult::Answered(answer, _) if case.accepts(answer));
        if read_input == Some(true) && !is_program && !is_right {
            let crash =
                if let CaseResult::Crashed(crash) = result { crash } else { Crash::default() };
            let advice = Some(phrase!("advice-reads-input"));
            result = CaseResult::Crashed(Crash { advice, ..crash });
        }
        Self { result, printed, read_input }
    }
}

/// Waits for the next reply, and takes it out of the turn.
pub fn next_reply(
    process: &mut Process,
    limit: Duration,
) -> Result<(Turn, Option<Reply>), Failure> {
    let mut has_begun = false;
    let mut turn = Turn::of(process, limit, |lines| {
        // A long reply comes in several pieces.
        has_begun |= lines.contains(MARKER);
        has_begun && lines.ends_with('\n')
    })?;
    let reply = Reply::take(&mut turn.stdout);
    Ok((turn, reply))
}

/// Waits for a new process's first reply. The turn holds whatever else has been printed.
pub fn wait_until_loaded(process: &mut Process) -> Result<Turn, Stop> {
    match next_reply(process, LOAD_LIMIT)? {
        (turn, Some(Reply { error: None, .. })) => Ok(turn),
        (_, Some(Reply { error: Some(message), .. })) => Err(Stop::NotLoaded(message)),
        (turn, None) => Err(Stop::while_loading(turn)),
    }
}

impl Stop {
    pub fn crashed_while_loading(crash: &Crash) -> Self {
        let status = crash.status.as_deref().unwrap_or_default();
        Self::NotLoaded(format!("{}\n{status}", crash.message.trim_end()))
    }

    /// For a turn in which the harness should have loaded the solution, and never replied.
    fn while_loading(turn: Turn) -> Self {
        // This stands where the runtime's own message would, which is in the system's language too.
        let say = |phrase: Phrase| Language::of_system().say(&phrase);
        Self::NotLoaded(match turn.into_failure() {
            CaseResult::Crashed(crash) => return Self::crashed_while_loading(&crash),
            CaseResult::TooMuchOutput => say(phrase!("load-flood")),
            _ => say(phrase!("load-endless", seconds = LOAD_LIMIT.as_secs())),
        })
    }
}
