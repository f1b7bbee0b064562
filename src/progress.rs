//! How far slow work has got, and a way to cancel it.
//!
//! Long loops call `tick`, which does nothing unless a [`Tracker`] watches their thread. That keeps
//! the progress bar and the cancel button out of every search's signature.

use std::cell::RefCell;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::phrase;
use crate::text::Phrase;

/// Iterations between checks for cancellation.
const CHECK_INTERVAL: usize = 1 << 16;

thread_local! {
    static TRACKER: RefCell<Option<Tracker>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Reading,
    Making,
    Solving,
    Searching,
    Exporting,
    Checking,
}

/// Follows one piece of work. Its clones all follow the same work, from any thread.
#[derive(Clone, Debug, Default)]
pub struct Tracker(Arc<Mutex<Status>>);

#[derive(Debug, Default)]
struct Status {
    /// The stage, and how many percent of it are done.
    reached: Option<(Stage, usize)>,
    is_cancelled: bool,
}

/// The panic payload that unwinds cancelled work.
struct Cancelled;

impl Tracker {
    /// Runs `work` on this thread. Returns `None` if it was cancelled before it finished.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let outer = TRACKER.replace(Some(self.clone()));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        TRACKER.set(outer);
        match result {
            Err(cause) if !cause.is::<Cancelled>() => panic::resume_unwind(cause),
            result => result.ok(),
        }
    }

    /// Stops the work at its next check for cancellation.
    pub fn cancel(&self) {
        self.status().is_cancelled = true;
    }

    /// What is being done, and how much of it.
    pub fn progress(&self) -> Phrase {
        self.status().reached.map_or(phrase!("progress-starting"), |(stage, percent)| {
            phrase!(format!("progress-{stage:?}").to_lowercase(), percent = percent)
        })
    }

    fn status(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reports that a loop has made `done` of at most `all` iterations. Call it in every one.
#[inline]
pub(crate) fn tick(stage: Stage, done: usize, all: usize) {
    if done % CHECK_INTERVAL == CHECK_INTERVAL - 1 {
        report(stage, done, all);
    }
}

/// Reports the iterations `done` all at once, for a loop that is too hot to call [`tick`].
pub(crate) fn tick_over(stage: Stage, done: Range<usize>, all: usize) {
    if done.start / CHECK_INTERVAL != done.end / CHECK_INTERVAL {
        report(stage, done.end, all);
    }
}

/// The progress callback to give an export that a [`Tracker`] watches.
pub fn exporting(done: usize, all: usize) {
    report(Stage::Exporting, done, all);
}

/// Reports how far the check of a solution, or of a folder of them, has got.
pub fn checking(done: usize, all: usize) {
    report(Stage::Checking, done, all);
}

/// Unwinds if the work has been cancelled. Call it often while waiting for something.
pub fn stop_if_cancelled() {
    if TRACKER.with_borrow(|tracker| tracker.as_ref().is_some_and(|it| it.status().is_cancelled)) {
        panic::resume_unwind(Box::new(Cancelled));
    }
}

/// Stores the progress, and unwinds if the work has been cancelled.
#[cold]
fn report(stage: Stage, done: usize, all: usize) {
    TRACKER.with_borrow(|tracker| {
        if let Some(tracker) = tracker {
            tracker.status().reached = Some((stage, (100 * done / all.max(1)).min(99)));
        }
    });
    stop_if_cancelled();
}
