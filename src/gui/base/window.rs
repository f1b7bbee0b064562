//! Opens the window and keeps it open.

use std::time::{Duration, Instant};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{InstanceFlags, WgpuSettings};
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode};
use maze_escape::phrase;
use maze_escape::text::Language;

use super::{Phase, Settings, drivers};
use crate::files::{Failure, console};

/// The most points of the screen's height that a title bar and a task bar take together.
const BARS: f32 = 90.0;
/// A driver that fails within this time is taken never to have worked.
const START_TIME: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    let apply_settings = apply_settings.run_if(resource_changed::<Settings>).in_set(Phase::Draw);
    app.add_observer(unlink_from_monitor).add_systems(Update, (fit_small_screen, apply_settings));
}

/// Bevy's own plugins, set up for this game.
pub fn new_app(language: Language) -> App {
    drivers::handle_missing_parts(language);
    let resize_constraints =
        WindowResizeConstraints { min_width: 320.0, min_height: 180.0, ..default() };
    let window = Window {
        title: language.say(&phrase!("game-name")),
        name: Some("maze-escape".into()),
        resolution: (1280, 720).into(),
        resize_constraints,
        ..default()
    };
    let windows = WindowPlugin { primary_window: Some(window), ..default() };
    let log = LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off,rfd=off".into(), ..default() };
    let graphics = WgpuSettings { instance_flags: InstanceFlags::empty().with_env(), ..default() };
    let renderer = RenderPlugin {
        render_creation: graphics.into(),
        // The loop sleeps when nothing moves, and would not wake for a late shader.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(windows).set(log).set(renderer));
    app
}

/// Bevy despawns a monitor that is unplugged, and with it every window that is `OnMonitor` of it.
fn unlink_from_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn apply_settings(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut clear: ResMut<ClearColor>,
) {
    window.title = settings.language.say(&phrase!("game-name"));
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.chosen.fullscreen { fullscreen } else { WindowMode::Windowed };
    clear.0 = settings.palette().backdrop;
}

/// A laptop scaled to 150% is only 720 points high, which would cut off the bottom bar of buttons.
fn fit_small_screen(
    screen: Single<&Monitor, Added<PrimaryMonitor>>,
    mut window: Single<&mut Window>,
) {
    let room = screen.physical_size().as_vec2() / screen.scale_factor as f32;
    if room.x < window.width() || room.y < window.height() + BARS {
        window.set_maximized(true);
    }
}

/// Returns when the window is closed. Bevy closes it too, if the driver reports an error.
pub fn run(app: &mut App, language: Language) -> Result<(), Failure> {
    let began = Instant::now();
    if app.run().is_success() {
        return Ok(());
    }
    if began.elapsed() < START_TIME {
        drivers::start_again_with_the_next(true);
    }
    let advice = phrase!("driver-failed");
    console::alert(&advice, language);
    Err(Failure::Refused(advice))
}
