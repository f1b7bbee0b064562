//! How far animations move in a frame, and when the loop may sleep.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::{Phase, Settings};
use crate::files::output;

/// Frames that a change takes to get through layout and the renderer to the screen.
const SETTLING_FRAMES: u32 = 6;
/// An idle loop still wakes now and then, to hear of failed saves. Each
/// sleep is twice as long as the last, within these bounds.
const SHORTEST_SLEEP: Duration = Duration::from_millis(500);
const LONGEST_SLEEP: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.insert_resource(FrameClock { frames_to_draw: SETTLING_FRAMES, ..default() })
        .add_systems(First, measure_frame.after(bevy::time::TimeSystems));
}

pub fn sleeping(app: &mut App) {
    app.add_systems(Update, sleep_when_idle.after(Phase::Draw));
    if std::env::var_os("MAZE_ESCAPE_FRAMES").is_some() {
        app.add_systems(First, print_frame_time.before(measure_frame));
    }
}

#[derive(Resource, Default)]
pub struct FrameClock {
    seconds: f32,
    reduces_motion: bool,
    frames_to_draw: u32,
}

impl FrameClock {
    /// Seconds by which animations advance in this frame.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Whether the player has asked for reduced motion.
    pub fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    /// The time for decorative motion. Under reduced motion it is so long that the motion ends at once.
    pub fn effect_seconds(&self) -> f32 {
        if self.reduces_motion { 1000.0 } else { self.seconds }
    }

    /// Keeps the loop awake for the next few frames. An animation calls this in each of its frames.
    pub fn request_redraw(&mut self) {
        self.frames_to_draw = SETTLING_FRAMES;
    }
}

fn measure_frame(time: Res<Time<Real>>, settings: Res<Settings>, mut clock: ResMut<FrameClock>) {
    clock.reduces_motion = settings.chosen.reduced_motion;
    // The step is capped, so that an animation does not jump ahead after a sleep or a stall.
    let longest = if clock.frames_to_draw > 0 { 0.1 } else { 1.0 / 60.0 };
    clock.seconds = time.delta_secs().min(longest);
    clock.frames_to_draw = clock.frames_to_draw.saturating_sub(1);
}

/// Prints each frame's milliseconds for the benchmarks, except for a frame that ends a sleep.
fn print_frame_time(clock: Res<FrameClock>, mut last: Local<Option<Instant>>) {
    // Bevy's own clock comes from the render thread, which would charge a sleep to a later frame.
    let began = std::mem::replace(&mut *last, (clock.frames_to_draw > 0).then(Instant::now));
    if let Some((began, ended)) = began.zip(*last) {
        let _ = output::print(format_args!("{:.2}\n", 1e3 * (ended - began).as_secs_f64()));
    }
}

fn sleep_when_idle(
    mut events: MessageReader<WindowEvent>,
    mut clock: ResMut<FrameClock>,
    mut settings: ResMut<WinitSettings>,
    mut sleep: Local<Duration>,
) {
    let needs_a_frame = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    if events.read().filter(needs_a_frame).count() > 0 {
        clock.request_redraw();
    }
    let is_active = clock.frames_to_draw > 0;
    *sleep = if is_active { SHORTEST_SLEEP } else { (2 * *sleep).min(LONGEST_SLEEP) };
    let mode =
        if is_active { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(*sleep) };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
