//! Lets Ctrl+C unwind a check, so that its processes are ended and its folder is removed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::files::Failure;

static IS_GUARDED: AtomicBool = AtomicBool::new(false);
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// While this exists, Ctrl+C only sets a flag. Afterwards it ends the program as usual.
pub struct InterruptGuard;

impl InterruptGuard {
    pub fn new() -> Self {
        IS_GUARDED.store(true, SeqCst);
        // Without a handler the check still works, but Ctrl+C leaves its files behind.
        let _ = ctrlc::set_handler(|| {
            WAS_PRESSED.store(true, SeqCst);
            if !IS_GUARDED.load(SeqCst) {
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

pub fn stop_if_pressed() -> Result<(), Failure> {
    if WAS_PRESSED.load(SeqCst) { Err(Failure::Interrupted) } else { Ok(()) }
}
