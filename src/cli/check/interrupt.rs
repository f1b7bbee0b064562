//! Lets Ctrl+C unwind a check, so that its processes are ended and its folder is removed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::files::Failure;

static IS_GUARDED: AtomicBool = AtomicBool::new(false);
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// While this lives, Ctrl+C is only noted. Afterwards it ends the program as usual.
pub struct Guard;

impl Guard {
    pub fn new() -> Self {
        IS_GUARDED.store(true, SeqCst);
        // If the system refuses, the check can still run, and only Ctrl+C is less tidy.
        let _ = ctrlc::set_handler(|| {
            WAS_PRESSED.store(true, SeqCst);
            if !IS_GUARDED.load(SeqCst) {
                std::process::exit(Failure::INTERRUPTED_STATUS.into());
            }
        });
        Self
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        IS_GUARDED.store(false, SeqCst);
    }
}

pub fn stop_if_pressed() -> Result<(), Failure> {
    if WAS_PRESSED.load(SeqCst) { Err(Failure::Interrupted) } else { Ok(()) }
}
