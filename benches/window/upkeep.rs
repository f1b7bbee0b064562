//! What the window costs to start and to keep open.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, PROGRAM};
use crate::game::{Game, start};

/// By this frame, the page has been laid out and has reached the screen.
const FIRST_SHOWN: usize = 4;
const IDLE: Duration = Duration::from_secs(60);

pub fn run() {
    let empty = std::env::current_exe().unwrap();
    let (ours, empty) = (first_frame(PROGRAM, ""), first_frame(&empty.to_string_lossy(), "empty"));
    println!("First frame: {ours:.2} s, {:.2} times an empty program's", ours / empty);

    let game = Game::open(15);
    game.act(&format!("key {}", game.pacing(2)));
    let before = processor_seconds(&game);
    sleep(IDLE);
    let share = (processor_seconds(&game) - before) / IDLE.as_secs_f64();
    println!("The minute after a move: {:.1}% of a core", 100.0 * share);
    println!("A small maze: {:.0} MB", game.process.megabytes("VmRSS"));

    for made in [100, 200, 300, 400, 500, 600] {
        game.act(&format!("key --delay 20 {}", "n ".repeat(100)));
        println!("After {made} new mazes: {:.0} MB", game.process.megabytes("VmRSS"));
    }
}

/// The quickest of five starts, in seconds.
fn first_frame(program: &str, arguments: &str) -> f64 {
    let desktop = Desktop::new();
    let once = |_| {
        let began = Instant::now();
        let (_process, frames) = start(&desktop, program, arguments);
        frames.iter().nth(FIRST_SHOWN).unwrap();
        began.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(f64::MAX, f64::min)
}

/// Linux counts them in hundredths, for the program itself and for the system's work for it.
fn processor_seconds(game: &Game) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", game.process.0.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
