//! Sounds. The game asks for a [`Sound`]; a build with sound plays it.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
#[cfg(any(test, feature = "sound", not(target_os = "linux")))]
mod tunes;

use bevy::prelude::*;

pub const IS_BUILT: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

/// Plays the sounds, in a build that can.
pub fn devices(_app: &mut App) {
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    speaker::plugin(_app);
}

/// If several are asked for in one frame, only the one that is last in this list is played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Step,
    Mud,
    Slide,
    Bump,
    CaveIn,
    Dig,
    Door,
    Gates,
    Key,
    Lever,
    Star,
    Finish,
}
