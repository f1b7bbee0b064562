//! Slow work, done on a thread of its own so that no frame waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::progress::Tracker;
use maze_escape::text::{Phrase, printable};

use super::{FrameClock, Toast};

/// Seconds until a task's progress is shown. A banner that came sooner would only flicker.
const SHOWN_AFTER: f32 = 0.25;

pub fn plugin(app: &mut App) {
    // `PreUpdate` is before state transitions. If a result changes the screen, the next key
    // therefore goes to the new screen.
    app.add_systems(PreUpdate, finish_tasks);
}

/// Work that is running on another thread. Add it to the world with `commands.queue` or
/// `commands.spawn`, or its result is never delivered. Despawning it cancels the work.
#[derive(Component)]
pub struct Task {
    result: Mutex<Receiver<Finish>>,
    thread: Option<JoinHandle<()>>,
    is_awaited: bool,
    tracker: Tracker,
    seconds: f32,
    pub blocks_input: bool,
    /// Whether the player is offered a Cancel button.
    pub is_cancellable: bool,
}

type Finish = Box<dyn FnOnce(&mut World) + Send>;

impl Task {
    /// Starts `work` while play goes on, and later calls `then` with its result. If `work` panics,
    /// the player sees an error instead.
    pub fn background<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Self {
        let ((sender, result), tracker) = (mpsc::channel(), Tracker::default());
        let watcher = tracker.clone();
        let thread = thread::spawn(move || {
            let finish: Finish = match panic::catch_unwind(AssertUnwindSafe(|| watcher.watch(work)))
            {
                Ok(None) => return,
                Ok(Some(value)) => Box::new(|world| then(value, world)),
                Err(payload) => Box::new(move |world| world.trigger(toast_for_panic(&*payload))),
            };
            let _ = sender.send(finish);
        });
        Self {
            result: Mutex::new(result),
            thread: Some(thread),
            is_awaited: false,
            tracker,
            seconds: 0.0,
            blocks_input: false,
            is_cancellable: true,
        }
    }

    /// Like [`Self::background`], but input waits in its queue until the result is in. Keys that
    /// are pressed meanwhile then apply to the result.
    pub fn blocking<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Self {
        let mut task = Self::background(work, then);
        task.blocks_input = true;
        task
    }

    /// For work that the player did not ask for, and that the game needs finished.
    pub fn uncancellable(mut self) -> Self {
        self.is_cancellable = false;
        self
    }

    /// For work that starts processes. Cancelling it, or closing the window, waits until it has ended
    /// them and removed their files.
    pub fn awaited(mut self) -> Self {
        self.is_awaited = true;
        self
    }

    /// Whether it has run for long enough to be noticed.
    pub fn is_slow(&self) -> bool {
        self.seconds > SHOWN_AFTER
    }

    /// The text for the banner. It is `None` at first, and always for a task that neither blocks
    /// input nor can be cancelled.
    pub fn progress(&self) -> Option<Phrase> {
        let is_shown = self.is_slow() && (self.blocks_input || self.is_cancellable);
        is_shown.then(|| self.tracker.progress())
    }
}

impl Command for Task {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.spawn(self);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.tracker.cancel();
        if let Some(thread) = self.thread.take().filter(|_| self.is_awaited) {
            // The thread catches its own panics, so there is no error to report.
            let _ = thread.join();
        }
    }
}

/// Wraps `then` for work that returns an `Option`. It does nothing for `None`.
pub fn if_some<T>(then: impl FnOnce(T, &mut World)) -> impl FnOnce(Option<T>, &mut World) {
    |result, world| {
        if let Some(value) = result {
            then(value, world);
        }
    }
}

/// Cancels every task that blocks input and may be cancelled.
pub fn cancel_blocking_tasks(tasks: Query<(Entity, &Task)>, mut commands: Commands) {
    for (entity, task) in &tasks {
        if task.blocks_input && task.is_cancellable {
            commands.entity(entity).despawn();
        }
    }
}

fn finish_tasks(
    mut tasks: Query<(Entity, &mut Task)>,
    mut clock: ResMut<FrameClock>,
    mut commands: Commands,
) {
    for (entity, mut task) in &mut tasks {
        task.seconds += clock.seconds();
        clock.request_redraw();
        if let Ok(finish) = task.result.lock().unwrap_or_else(PoisonError::into_inner).try_recv() {
            commands.entity(entity).try_despawn();
            commands.queue(finish);
        }
    }
}

fn toast_for_panic(payload: &(dyn std::any::Any + Send)) -> Toast {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref().copied()).unwrap_or_default();
    Toast::failure(phrase!("task-panicked", cause = printable(message, 200)))
}
