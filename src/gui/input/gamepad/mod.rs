//! Puts a gamepad's buttons into the queue, and repeats a direction that is held.

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod device;

use bevy::prelude::*;
use maze_escape::maze::Direction;

use super::{Input, InputQueue, PadButton};
use crate::gui::base::{FrameClock, Phase};

/// Seconds until a held direction first repeats, and between its repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_INTERVAL: f32 = 0.12;

pub fn plugin(app: &mut App) {
    app.add_message::<PadEvent>()
        .init_resource::<HeldDirection>()
        .add_systems(Update, listen.in_set(Phase::Listen));
}

/// Listens to real gamepads, in a build that can.
pub fn devices(_app: &mut App) {
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    device::plugin(_app);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "a build without gamepads makes none")]
pub enum PadEvent {
    Pressed(PadButton),
    /// The stick or the cross no longer points this way.
    Released(Direction),
}

/// The direction that is held, and for how many seconds.
#[derive(Resource, Default)]
pub struct HeldDirection(Option<(Direction, f32)>);

impl HeldDirection {
    pub fn held_for(&self, seconds: f32) -> Option<PadButton> {
        let (direction, held) = self.0?;
        (held >= seconds).then_some(PadButton::Arrow(direction))
    }
}

fn listen(
    mut events: MessageReader<PadEvent>,
    mut held: ResMut<HeldDirection>,
    mut queue: ResMut<InputQueue>,
    mut clock: ResMut<FrameClock>,
) {
    for &event in events.read() {
        match event {
            PadEvent::Pressed(button) => {
                queue.push_input(Input::Pad(button), false);
                if let PadButton::Arrow(direction) = button {
                    held.0 = Some((direction, 0.0));
                }
            }
            PadEvent::Released(direction) => drop(held.0.take_if(|held| held.0 == direction)),
        }
    }
    if let Some((direction, seconds)) = &mut held.0 {
        let repeats = |seconds: f32| ((seconds - REPEAT_DELAY) / REPEAT_INTERVAL).floor().max(-1.0);
        let before = repeats(*seconds);
        *seconds += clock.seconds();
        clock.request_redraw();
        if repeats(*seconds) > before {
            queue.push_input(Input::Pad(PadButton::Arrow(*direction)), true);
        }
    }
}
