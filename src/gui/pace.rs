//! How far animations move in a frame, and when the loop may sleep.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::Phase;
use super::settings::Settings;

/// Frames that a change takes to get through layout and the renderer to the screen.
const SETTLING_FRAMES: u32 = 6;
/// A sleeping loop still wakes this often, for the clock.
const NAP: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.insert_resource(Pace { seconds: 0.0, is_calm: false, awake_for: SETTLING_FRAMES })
        .add_systems(PreUpdate, measure_frame);
}

pub fn sleeping(app: &mut App) {
    app.add_systems(Update, sleep_when_still.after(Phase::Draw));
}

#[derive(Resource)]
pub struct Pace {
    seconds: f32,
    is_calm: bool,
    awake_for: u32,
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
}

fn measure_frame(time: Res<Time<Real>>, settings: Res<Settings>, mut pace: ResMut<Pace>) {
    pace.is_calm = settings.chosen.reduced_motion;
    // Time spent asleep or stalled must not swallow the start of an animation.
    let longest = if pace.awake_for > 0 { 0.1 } else { 1.0 / 60.0 };
    pace.seconds = time.delta_secs().min(longest);
    pace.awake_for = pace.awake_for.saturating_sub(1);
}

fn sleep_when_still(
    mut events: MessageReader<WindowEvent>,
    mut pace: ResMut<Pace>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_news = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    if events.read().filter(is_news).count() > 0 {
        pace.stay_awake();
    }
    let mode = if pace.awake_for > 0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(NAP)
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
