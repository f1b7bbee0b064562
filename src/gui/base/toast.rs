//! Short messages to the player, which the banner above the screen shows.

use bevy::prelude::*;
use maze_escape::text::Phrase;

/// Seconds until a success message disappears.
const SUCCESS_SECONDS: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_observer(add).add_systems(PreUpdate, expire);
}

/// A message for the banner. `commands.trigger` shows it.
#[derive(Event, Clone)]
pub struct Toast {
    pub lines: Vec<Phrase>,
    pub kind: ToastKind,
    seconds: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToastKind {
    Success,
    /// It stays until it is closed or replaced, or its screen is left.
    Failure,
    /// It stays until it is closed. A later toast only covers it.
    Warning,
}

/// The open toasts. The banner shows the last.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    /// Closes the failures of the screen that is being left. One from this frame is about the next.
    pub fn leave_screen(&mut self) {
        self.retain(|toast| toast.kind != ToastKind::Failure || toast.seconds == 0.0);
    }
}

impl Toast {
    pub fn success(lines: Vec<Phrase>) -> Self {
        Self { lines, kind: ToastKind::Success, seconds: 0.0 }
    }

    pub fn failure(cause: Phrase) -> Self {
        Self { lines: vec![cause], kind: ToastKind::Failure, seconds: 0.0 }
    }

    pub fn warning(cause: Phrase) -> Self {
        Self { kind: ToastKind::Warning, ..Self::failure(cause) }
    }
}

fn add(toast: On<Toast>, mut toasts: ResMut<Toasts>) {
    toasts.retain(|old| old.kind == ToastKind::Warning);
    toasts.push(toast.clone());
}

fn expire(mut toasts: ResMut<Toasts>, time: Res<Time<Real>>) {
    toasts.retain_mut(|toast| {
        toast.seconds += time.delta_secs();
        toast.kind != ToastKind::Success || toast.seconds < SUCCESS_SECONDS
    });
}
