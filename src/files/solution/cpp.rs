//! Runs a C++ solution, in a process for each case, and under the address sanitizer where it pays.

use std::fs::File;
use std::io::Seek;
use std::time::{Duration, Instant};

use maze_escape::check::{Case, CaseResult, Crash, INPUT_FILE, Parameters};
use maze_escape::phrase;

use super::build_dir::BuildDir;
use super::compile::{PLAIN_BUILD, SANITIZED_BUILD};
use super::process::Process;
use super::reply::{Reply, Run, Stop, wait_until_loaded};
use super::turn::Turn;
use crate::files::Failure;

/// The sanitizer gives no verdict on time, so it is not waited for for long.
const SANITIZER_LIMIT: Duration = Duration::from_secs(2);
/// A function that has read standard input and has not answered by now is going wrong.
const READER_LIMIT: Duration = Duration::from_secs(1);
const SANITIZER_OPTIONS: &str = "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=1024:\
                                 detect_stack_use_after_return=0:alloc_dealloc_mismatch=0";
const MAX_FRAMES: usize = 8;

pub struct CppRunner<'a> {
    build_dir: &'a BuildDir,
    has_sanitizer: bool,
}

impl<'a> CppRunner<'a> {
    pub fn new(build_dir: &'a BuildDir) -> Self {
        Self { build_dir, has_sanitizer: build_dir.path().join(SANITIZED_BUILD).exists() }
    }

    /// The answer and the time are always those of the plain build, which is the judge's.
    pub fn run(&mut self, case: &Case) -> Result<Run, Stop> {
        self.build_dir.write_input(case)?;
        let is_small = case.is_small();
        let mut has_sanitizer_failed = false;
        if self.has_sanitizer && is_small {
            match self.run_sanitized(case)? {
                Sanitized::Fault(run) => return Ok(run),
                Sanitized::Failed => has_sanitizer_failed = true,
                Sanitized::Clean => {}
            }
        }
        let run = self.execute(PLAIN_BUILD, case, case.time_limit())?;
        match run.result {
            // Some systems can build with the sanitizer, and cannot run it.
            CaseResult::Answered(..) => self.has_sanitizer &= !has_sanitizer_failed,
            // A plain crash prints nothing, so the sanitizer is asked for its lines.
            CaseResult::Crashed(_) if self.has_sanitizer && !is_small => {
                if let Sanitized::Fault(run) = self.run_sanitized(case)? {
                    return Ok(run);
                }
            }
            _ => {}
        }
        Ok(run)
    }

    fn run_sanitized(&self, case: &Case) -> Result<Sanitized, Failure> {
        let mut run = match self.execute(SANITIZED_BUILD, case, SANITIZER_LIMIT) {
            Ok(run) => run,
            Err(Stop::Failed(Failure::Interrupted)) => return Err(Failure::Interrupted),
            Err(_) => return Ok(Sanitized::Failed),
        };
        Ok(match &mut run.result {
            CaseResult::Answered(..) => Sanitized::Clean,
            CaseResult::Crashed(crash) if crash.advice.is_none() => {
                match fault_in(&crash.message) {
                    Some(fault) => {
                        *crash = fault;
                        Sanitized::Fault(run)
                    }
                    None => Sanitized::Failed,
                }
            }
            _ => Sanitized::Failed,
        })
    }

    fn execute(&self, build: &str, case: &Case, limit: Duration) -> Result<Run, Stop> {
        let (folder, parameters) = (self.build_dir.path(), self.build_dir.parameters);
        let mut command = self.build_dir.command(&folder.join(build));
        command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        // The two handles share a position, which therefore shows whether the solution has read.
        let unreadable = |error| Failure::reading(&folder.join(INPUT_FILE), &error);
        let input = File::open(folder.join(INPUT_FILE)).map_err(unreadable)?;
        let stdin = input.try_clone().map_err(unreadable)?;
        let has_read = || (&input).stream_position().is_ok_and(|position| position > 0);

        let mut process = Process::start_reading(command, stdin.into())?;
        let loading = wait_until_loaded(&mut process)?;
        let (began, is_function) = (Instant::now(), parameters != Parameters::StandardInput);
        let mut turn = Turn::of(&mut process, limit, |_| {
            is_function && began.elapsed() > READER_LIMIT && has_read()
        })?;
        turn.stdout.insert_str(0, &loading.stdout);
        turn.stderr.insert_str(0, &loading.stderr);
        let reply = Reply::take(&mut turn.stdout);
        Ok(Run::of(case, limit, turn, reply, Some(has_read())))
    }
}

enum Sanitized {
    Clean,
    /// It found a fault in the student's code.
    Fault(Run),
    /// It gave neither an answer nor a fault.
    Failed,
}

/// The sanitizer's report in `stderr`, cut down to the kind of fault and the student's own lines.
fn fault_in(stderr: &str) -> Option<Crash> {
    let (before, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
    let kind = report.split_whitespace().next()?;
    // Of the library's assertions only the one on an index counts, as the others often do no harm.
    let assertion =
        before.lines().rfind(|line| line.contains("/c++/") && line.contains("ssertion"));
    if assertion.is_some_and(|line| !line.contains("operator[]")) {
        return None;
    }
    let mut lines = match (kind, assertion) {
        (_, Some(_)) => vec!["operator[]: index out of bounds".to_owned()],
        ("ABRT", None) => {
            let own =
                before.lines().filter(|line| !line.contains("==") && !line.contains("Sanitizer"));
            own.map(str::to_owned).collect()
        }
        _ => vec![kind.to_owned()],
    };
    let first_stack = report.lines().take_while(|line| !line.is_empty());
    let mut frames = Vec::new();
    for (_, place) in first_stack.filter_map(|line| line.split_once("solution.cpp:")) {
        let frame = format!("    at solution.cpp:{place}");
        if frames.len() < MAX_FRAMES && !frames.contains(&frame) {
            frames.push(frame);
        }
    }
    let is_out_of_bounds =
        assertion.is_some() || kind.contains("-buffer-") || kind == "container-overflow";
    // With no line of the student's, any other report may be about the sanitizer itself.
    if frames.is_empty() && !is_out_of_bounds {
        return None;
    }
    lines.extend(frames);
    let advice = is_out_of_bounds.then(|| phrase!("advice-out-of-bounds"));
    Some(Crash { message: lines.join("\n"), status: None, advice })
}
