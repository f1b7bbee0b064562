//! Slow work, done on a thread of its own so that no frame waits for it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Dropping it throws the result away.
pub struct Work<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Work<T> {
    pub fn begin(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (outbox, inbox) = mpsc::channel();
        thread::spawn(move || outbox.send(work()).is_ok());
        Self(Mutex::new(inbox))
    }

    /// The result, once and when it is there.
    pub fn result(&self) -> Option<T> {
        self.0.lock().ok()?.try_recv().ok()
    }
}
