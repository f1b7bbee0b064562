//! Stops a check in good order, so that its processes are ended and its folder is removed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use maze_escape::progress;

use super::temp_folder::TempFolder;
use crate::files::Failure;

/// The longest that the program's end is held up by a check that is stopping.
const STOPPING_TIME: Duration = Duration::from_secs(5);

static IS_GUARDED: AtomicBool = AtomicBool::new(false);
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// While this exists, Ctrl+C only sets a flag. Afterwards it ends the program as usual.
pub struct InterruptGuard;

impl InterruptGuard {
    pub fn new() -> Self {
        IS_GUARDED.store(true, SeqCst);
        // Without a handler the check still works, but Ctrl+C leaves its files behind.
        let _ = ctrlc::set_handler(|| {
            IS_STOPPING.store(true, SeqCst);
            if !IS_GUARDED.load(SeqCst) {
                stop_all();
                std::process::exit(Failure::INTERRUPTED_STATUS.into());
            }
        });
        Self
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        IS_GUARDED.store(false, SeqCst);
    }
}

/// Stops the checks on other threads for good, and waits until they have cleaned up. Call it before
/// the program ends, which would not wait for those threads.
fn stop_all() {
    IS_STOPPING.store(true, SeqCst);
    let began = Instant::now();
    while TempFolder::any_exists() && began.elapsed() < STOPPING_TIME {
        thread::sleep(Duration::from_millis(10));
    }
}

/// Fails after Ctrl+C, and unwinds if this thread's task has been cancelled.
pub fn stop_if_asked() -> Result<(), Failure> {
    progress::stop_if_cancelled();
    if IS_STOPPING.load(SeqCst) { Err(Failure::Interrupted) } else { Ok(()) }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;

    use maze_escape::check::PROBLEMS;
    use maze_escape::progress::Tracker;

    use super::*;
    use crate::files::solution::Submission;

    #[test]
    fn a_cancel_leaves_no_process_and_no_folder() {
        let note = tempfile::NamedTempFile::new().unwrap();
        let code = format!(
            "import os, time\ndef solution(maps):\n    \
             print(os.getpid(), os.getcwd(), file=open({:?}, 'w'), flush=True)\n    time.sleep(60)\n",
            note.path()
        );
        let submission = Submission::recognise(None, code.as_bytes()).unwrap();
        let tracker = Tracker::default();
        let watcher = tracker.clone();
        let task =
            thread::spawn(move || watcher.watch(|| submission.check(PROBLEMS[0], None, |_, _| {})));
        let mut noted = String::new();
        while !noted.ends_with('\n') && !task.is_finished() {
            thread::sleep(Duration::from_millis(10));
            noted = fs::read_to_string(note.path()).unwrap();
        }
        tracker.cancel();
        let result = task.join().unwrap();
        // Without Python there is nothing to cancel.
        if !matches!(result, Some(Err(Failure::Refused(_)))) {
            let (id, folder) = noted.trim().split_once(' ').unwrap();
            assert!(result.is_none());
            assert!(!fs::exists(format!("/proc/{id}")).unwrap() && !fs::exists(folder).unwrap());
        }
    }
}
