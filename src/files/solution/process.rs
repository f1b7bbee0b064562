//! A child process that cannot block us, fill our memory or outlive us.
//!
//! Each of its three pipes has a thread, and dropping it kills it and its descendants.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::RecvTimeoutError::{Disconnected, Timeout};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use maze_escape::phrase;
use maze_escape::text::{Explain, printable};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::interrupt;
use crate::files::Failure;

/// A longer line arrives in pieces.
const MAX_LINE_BYTES: u64 = 1 << 16;
/// The time between checks for Ctrl+C and for a cancel.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long the pipes may stay open after the end. Only a child that has left the group keeps them so.
const DRAINING_TIME: Duration = Duration::from_secs(1);

pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<ProcessEvent>,
    /// How it ended, and when that was noticed.
    ending: Option<(ExitStatus, Instant)>,
}

pub enum ProcessEvent {
    /// One or more whole lines, as with `Stderr`.
    Stdout(String),
    Stderr(String),
    Ended(ExitStatus),
    OutOfTime,
}

impl Process {
    /// Its standard input is a pipe, for [`Self::send`].
    pub fn start(command: Command) -> Result<Self, Failure> {
        Self::start_reading(command, Stdio::piped())
    }

    pub fn start_reading(mut command: Command, stdin: Stdio) -> Result<Self, Failure> {
        let name = printable(&Path::new(command.get_program()).to_string_lossy(), 300);
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = spawn_as_a_group(command).map_err(|error| {
            let cause = error.explain();
            Failure::Refused(phrase!("check-cannot-start", program = name, cause = cause))
        })?;

        let (input, lines) = mpsc::channel::<String>();
        if let Some(mut stdin) = child.stdin().take() {
            thread::spawn(move || lines.iter().try_for_each(|it| stdin.write_all(it.as_bytes())));
        }
        let (events, output) = mpsc::sync_channel(16);
        listen(child.stdout().take(), ProcessEvent::Stdout, events.clone());
        listen(child.stderr().take(), ProcessEvent::Stderr, events);
        Ok(Self { child, input, output, ending: None })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a line to its standard input. If it has ended, [`Self::next`] reports that.
    pub fn send(&self, line: String) {
        let _ = self.input.send(line + "\n");
    }

    pub fn next(&mut self, deadline: Instant) -> Result<ProcessEvent, Failure> {
        loop {
            interrupt::stop_if_asked()?;
            if Instant::now() > deadline {
                return Ok(ProcessEvent::OutOfTime);
            }
            match (self.output.recv_timeout(POLL_INTERVAL), self.ending) {
                (Ok(event), _) => return Ok(event),
                (Err(Timeout), Some((status, at))) if at.elapsed() > DRAINING_TIME => {
                    return Ok(ProcessEvent::Ended(status));
                }
                (Err(Disconnected), Some((status, _))) => return Ok(ProcessEvent::Ended(status)),
                (Err(Disconnected), None) => thread::sleep(POLL_INTERVAL / 200),
                (Err(Timeout), _) => {}
            }
            if self.ending.is_none()
                && let Ok(Some(status)) = self.child.inner_mut().try_wait()
            {
                // Its children would keep its pipes open.
                let _ = self.child.start_kill();
                self.ending = Some((status, Instant::now()));
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.ending.is_some() {
            return;
        }
        #[cfg(unix)]
        super::system::kill_descendants(self.id());
        // Killing fails if the processes have all ended already, which is fine.
        let _ = self.child.start_kill();
        // The wrapper is never waited for. On Windows its `wait` blocks until the job object sends
        // a message, and its `try_wait` may have taken the last one.
        let _ = self.child.inner_mut().wait();
    }
}

#[cfg(unix)]
fn spawn_as_a_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(process_wrap::std::ProcessGroup::leader()).spawn()
}

/// The job object overwrites any flags that were set before it, so they are set last.
#[cfg(windows)]
fn spawn_as_a_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    use std::os::windows::process::CommandExt;

    // The job object resumes the process once it has joined.
    const CREATE_SUSPENDED: u32 = 0x4;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    CommandWrap::from(command)
        .wrap(process_wrap::std::JobObject)
        .spawn_with(|command| command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn())
}

fn listen(
    pipe: Option<impl Read + Send + 'static>,
    event: fn(String) -> ProcessEvent,
    events: SyncSender<ProcessEvent>,
) {
    let Some(pipe) = pipe else { return };
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        loop {
            // Send everything that has arrived as one event, after completing its last line.
            let mut lines = pipe.fill_buf().ok().filter(|bytes| !bytes.is_empty())?.to_vec();
            pipe.consume(lines.len());
            if !lines.ends_with(b"\n") {
                pipe.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut lines).ok()?;
            }
            if events.send(event(String::from_utf8_lossy(&lines).into_owned())).is_err() {
                return Some(());
            }
        }
    });
}
