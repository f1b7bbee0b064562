//! Which side a board's gates are on. They all rise and fall together.

use bevy::prelude::*;
use maze_escape::art::LAST_FRAME;

use crate::gui::base::{FrameClock, Phase};

const SWAP_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_gates.after(Phase::Describe).before(Phase::Draw));
}

/// Whether to show every gate as the opposite of how it was at first.
#[derive(Component, Default, PartialEq)]
#[require(GateMotion, GateFrame)]
pub struct GatesSwapped(pub bool);

/// How far the gates have swapped, from 0 to 1. `None` until they are first shown.
#[derive(Component, Default)]
struct GateMotion(Option<f32>);

/// The frame of the art that shows how far the gates have swapped.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct GateFrame(pub u8);

fn move_gates(
    mut boards: Query<(&GatesSwapped, &mut GateMotion, &mut GateFrame)>,
    mut clock: ResMut<FrameClock>,
) {
    for (swapped, mut motion, mut frame) in &mut boards {
        let (goal, step) = (f32::from(swapped.0), clock.effect_seconds() / SWAP_SECONDS);
        let share = motion.0.map_or(goal, |old| goal.clamp(old - step, old + step));
        if motion.0.replace(share) != Some(share) {
            clock.request_redraw();
        }
        frame.set_if_neq(GateFrame((share * f32::from(LAST_FRAME)).round() as u8));
    }
}
