//! Sounds. The game asks for a [`Cue`]; a build with sound plays it.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
#[cfg(any(test, feature = "sound", not(target_os = "linux")))]
mod tunes;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::settings::Choice;

pub const IS_BUILT: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, try_volume.in_set(Phase::Act));
}

/// Plays the cues, in a build that can.
pub fn devices(_app: &mut App) {
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    speaker::plugin(_app);
}

/// From the least notable to the most.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Step,
    Bump,
    Door,
    Key,
    Lever,
    Finish,
}

fn try_volume(mut actions: MessageReader<Action>, mut cues: MessageWriter<Cue>) {
    let changes = actions.read().filter(|action| matches!(action, Action::Set(Choice::Volume(_))));
    cues.write_batch(changes.map(|_| Cue::Key));
}
