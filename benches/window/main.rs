//! Times the real window under Xvfb, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --bench window -- [frames [SIDE]... | upkeep]`, on Linux, once `scripts/test-window`
//! has installed what it needs.

#[path = "../../tests/desktop/mod.rs"]
mod desktop;
mod frames;
mod game;
mod upkeep;

use bevy::prelude::*;

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let sides = || words.iter().filter_map(|side| side.parse().ok()).collect();
    match words.first().map(String::as_str) {
        Some("empty") => empty_program(),
        Some("frames") => frames::run(sides()),
        Some("upkeep") => upkeep::run(),
        _ => {
            frames::run(Vec::new());
            upkeep::run();
        }
    }
}

/// What the first frame is compared with. Like the game, it prints a line in each frame.
fn empty_program() {
    App::new()
        .add_plugins(DefaultPlugins.build().disable::<bevy::log::LogPlugin>())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(Update, || println!("0"))
        .run();
}
