//! Gets a window and a graphics driver, or says what to install.

use std::panic::{self, PanicHookInfo};
use std::process;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{InstanceFlags, WgpuSettings};
use bevy::window::{Monitor, PrimaryMonitor};
use maze_escape::phrase;
use maze_escape::text::{Language, Phrase};

use crate::files::{Failure, output};

/// What a title bar and a task bar take of the screen's height, at most.
const BARS: f32 = 90.0;

/// Bevy's own plugins, set up for this game.
pub fn windowed_app(language: Language) -> App {
    explain_missing_parts(language);
    let window = Window {
        title: language.say(&phrase!("game-name")),
        name: Some("maze-escape".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 180.0,
            ..default()
        },
        ..default()
    };
    let graphics = WgpuSettings { instance_flags: InstanceFlags::empty().with_env(), ..default() };

    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "wgpu_hal=off,rfd=off".into(),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: graphics.into(),
                // The loop sleeps when nothing moves, and would not wake for a late shader.
                synchronous_pipeline_compilation: true,
                ..default()
            }),
    );
    app.add_systems(Update, fit_small_screen);
    app
}

/// A laptop at 150% has just 720 points, where the row of keys would hang below the screen.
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
#[cfg_attr(not(windows), expect(unused_variables))]
pub fn run(app: &mut App, language: Language) -> Result<(), Failure> {
    if app.run().is_success() {
        return Ok(());
    }
    let advice = phrase!("driver-failed");
    #[cfg(windows)]
    crate::files::console::alert(&advice, language);
    Err(Failure::Refused(advice))
}

/// Bevy and winit report a missing display, library or driver only by panicking. Those panics
/// become advice; any other is a bug, and is left alone.
fn explain_missing_parts(language: Language) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match advice(panic) {
        Some(advice) => {
            #[cfg(windows)]
            crate::files::console::alert(&advice, language);
            output::tell(&phrase!("error", cause = advice), language);
            process::exit(Failure::STATUS.into())
        }
        None => usual(panic),
    }));
}

fn advice(panic: &PanicHookInfo) -> Option<Phrase> {
    let message = panic.payload_as_str()?;
    let mentions = |clues: &[&str]| clues.iter().any(|clue| message.contains(clue));
    if mentions(&["Failed to build event loop", "xkbcommon"]) {
        Some(phrase!("no-display"))
    } else if mentions(&[
        "Unable to find a GPU",
        "Failed to create wgpu surface",
        "RequestDeviceError",
    ]) {
        Some(phrase!("no-driver"))
    } else {
        None
    }
}
