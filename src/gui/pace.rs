//! How far animations move in a frame, and when the loop may sleep.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::Phase;
use super::settings::Settings;
use crate::files::output;

/// Frames that a change takes to get through layout and the renderer to the screen.
const SETTLING_FRAMES: u32 = 6;
/// A sleeping loop still wakes now and then, for the clock and for news of the saved files. Each
/// nap is twice as long as the last, up to the second of these.
const NAPS: (Duration, Duration) = (Duration::from_millis(500), Duration::from_secs(10));

pub fn plugin(app: &mut App) {
    app.insert_resource(Pace { awake_for: SETTLING_FRAMES, ..default() })
        .add_systems(PreUpdate, measure_frame);
}

pub fn sleeping(app: &mut App) {
    app.add_systems(Update, sleep_when_still.after(Phase::Draw));
    if std::env::var_os("MAZE_ESCAPE_FRAMES").is_some() {
        app.add_systems(PreUpdate, print_frame_time.before(measure_frame));
    }
}

#[derive(Resource, Default)]
pub struct Pace {
    seconds: f32,
    is_calm: bool,
    awake_for: u32,
    shows_a_clock: bool,
}

impl Pace {
    /// The time that this frame stands for.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Whether the player has asked for reduced motion.
    pub fn is_calm(&self) -> bool {
        self.is_calm
    }

    /// The time for motion that is only for show. Under reduced motion, that ends at once.
    pub fn flourish(&self) -> f32 {
        if self.is_calm { 1000.0 } else { self.seconds }
    }

    /// Anything that moves calls this in each frame.
    pub fn stay_awake(&mut self) {
        self.awake_for = SETTLING_FRAMES;
    }

    /// A clock that is running calls this in each frame.
    pub fn keep_time(&mut self) {
        self.shows_a_clock = true;
    }
}

fn measure_frame(time: Res<Time<Real>>, settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.is_calm = settings.chosen.reduced_motion;
    // Time spent asleep or stalled must not swallow the start of an animation.
    let longest = if pace.awake_for > 0 { 0.1 } else { 1.0 / 60.0 };
    pace.seconds = time.delta_secs().min(longest);
    pace.awake_for = pace.awake_for.saturating_sub(1);
}

/// In milliseconds, for the benchmarks. A frame that ends a nap says nothing about speed.
fn print_frame_time(pace: Res<Pace>, mut last: Local<Option<Instant>>) {
    // Bevy's own clock comes from the render thread, which would charge a nap to a later frame.
    let began = std::mem::replace(&mut *last, (pace.awake_for > 0).then(Instant::now));
    if let Some((began, ended)) = began.zip(*last) {
        let _ = output::print(format_args!("{:.2}\n", 1e3 * (ended - began).as_secs_f64()));
    }
}

fn sleep_when_still(
    mut events: MessageReader<WindowEvent>,
    mut pace: ResMut<Pace>,
    mut settings: ResMut<WinitSettings>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut nap: Local<Duration>,
) {
    let is_news = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    if events.read().filter(is_news).count() > 0 {
        pace.stay_awake();
    }
    // Without a graphics card, a frame for every second would take a twentieth of a core.
    let is_cheap = || adapter.is_some_and(|it| format!("{:?}", it.device_type) != "Cpu");
    let ticks = std::mem::take(&mut pace.shows_a_clock) && is_cheap();
    *nap =
        if pace.awake_for > 0 || ticks { Duration::ZERO } else { 2 * *nap }.clamp(NAPS.0, NAPS.1);
    let mode = if pace.awake_for > 0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(*nap)
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
