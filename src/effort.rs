//! How far slow work has got, and a way to stop it.
//!
//! The long loops call `tick`, which does nothing unless their thread is being watched. That keeps
//! the progress bar and the cancel button out of every search's signature.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::phrase;
use crate::text::Phrase;

/// A loop looks up from its work once in this many rounds.
const ROUNDS: usize = 1 << 16;

thread_local! {
    static WATCHER: RefCell<Option<Effort>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Reading,
    Making,
    Solving,
    Searching,
}

/// Its clones all watch the same work.
#[derive(Clone, Debug, Default)]
pub struct Effort(Arc<Mutex<Report>>);

#[derive(Debug, Default)]
struct Report {
    /// The stage, and how many percent of it are done.
    reached: Option<(Stage, usize)>,
    is_cancelled: bool,
}

/// What cancelled work unwinds with.
struct Cancelled;

impl Effort {
    /// Does `work` on this thread. `None` if it was cancelled on the way.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let outer = WATCHER.replace(Some(self.clone()));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        WATCHER.set(outer);
        match result {
            Err(cause) if !cause.is::<Cancelled>() => panic::resume_unwind(cause),
            result => result.ok(),
        }
    }

    /// Stops the work at its next tick.
    pub fn cancel(&self) {
        self.report().is_cancelled = true;
    }

    /// What is being done, and how much of it.
    pub fn progress(&self) -> Phrase {
        self.report().reached.map_or(phrase!("effort-beginning"), |(stage, percent)| {
            phrase!(format!("effort-{stage:?}").to_lowercase(), percent = percent)
        })
    }

    fn report(&self) -> MutexGuard<'_, Report> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Says that a loop has made `done` of at most `all` rounds. Call it in every one.
#[inline]
pub(crate) fn tick(stage: Stage, done: usize, all: usize) {
    if done % ROUNDS == ROUNDS - 1 {
        look_up(stage, (100 * done / all.max(1)).min(99));
    }
}

#[cold]
fn look_up(stage: Stage, percent: usize) {
    let is_cancelled = WATCHER.with_borrow(|watcher| {
        watcher.as_ref().is_some_and(|effort| {
            let mut report = effort.report();
            report.reached = Some((stage, percent));
            report.is_cancelled
        })
    });
    if is_cancelled {
        panic::resume_unwind(Box::new(Cancelled));
    }
}
