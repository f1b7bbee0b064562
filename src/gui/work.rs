//! Slow work, done on a thread of its own so that no frame waits for it.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use maze_escape::progress::Tracker;
use maze_escape::text::Phrase;

/// Dropping it stops the work.
pub struct Work<T> {
    inbox: Mutex<Receiver<T>>,
    tracker: Tracker,
}

impl<T: Send + 'static> Work<T> {
    pub fn begin(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((outbox, inbox), tracker) = (mpsc::channel(), Tracker::default());
        let watcher = tracker.clone();
        thread::spawn(move || watcher.watch(work).is_some_and(|it| outbox.send(it).is_ok()));
        Self { inbox: Mutex::new(inbox), tracker }
    }

    /// The result, once and when it is there.
    pub fn result(&self) -> Option<T> {
        self.inbox.lock().ok()?.try_recv().ok()
    }

    pub fn progress(&self) -> Phrase {
        self.tracker.progress()
    }
}

impl<T> Drop for Work<T> {
    fn drop(&mut self) {
        self.tracker.cancel();
    }
}
