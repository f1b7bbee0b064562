//! What a frame costs on large mazes, as a multiple of the same on a 5x5 one.

use crate::game::Game;

/// Cell sizes in pixels: the whole maze, the most tiles, drawn tiles, and numbered ones.
const ZOOMS: [f64; 4] = [0.0, 3.0, 10.0, 30.0];
/// About the side of a whole maze, in play and as one of the classroom's two boards.
const BOARDS: [f64; 2] = [490.0, 400.0];
const ZOOM_STEP: f64 = 1.25;

pub fn run(sides: Vec<u64>) {
    println!(
        "| Side | Cell | Walking | Revealing | Scrubbing | Longest frame |\n|{}",
        "---|".repeat(6)
    );
    for side in if sides.is_empty() { vec![100, 1001, 4097] } else { sides } {
        // The machine's speed drifts, so the small maze is timed between every two rows.
        let (small, large) = (Game::open(5), Game::open(side));
        for zoom in ZOOMS.into_iter().filter(|&zoom| zoom == 0.0 || zoom > BOARDS[0] / side as f64)
        {
            let (base, frames) = (play(&small, 5, 0.0), play(&large, side, zoom));
            let ratio = |doing: usize| {
                let (large, small) = (mean(&frames[doing]), mean(&base[doing]));
                format!("{:.2} ({small:.0} ms)", large / small)
            };
            let longest = frames.concat().into_iter().fold(0.0, f64::max);
            let zoom = if zoom > 0.0 { format!("{zoom} px") } else { "whole".into() };
            println!(
                "| {side} | {zoom} | {} | {longest:.0} ms |",
                [0, 1, 2].map(ratio).join(" | ")
            );
        }
        println!("| {side} | at most {:.0} MB |", large.process.megabytes("VmHWM"));
    }
}

/// The frames of a walk, of the reveal, and of a drag along the timeline of a search.
fn play(game: &Game, side: u64, zoom: f64) -> [Vec<f64>; 3] {
    let [closer, closer_in_class] = BOARDS.map(|board| {
        let presses = (zoom * side as f64 / board).log(ZOOM_STEP).ceil().max(0.0);
        "equal ".repeat(presses as usize)
    });
    let whole = "minus ".repeat(30);

    game.act(&format!("key --delay 1 {whole} {closer}"));
    let walking = game.act(&format!("key --delay 70 {}", game.pacing(40)));
    // The reveal shows the whole maze, so it has to be zoomed again as it begins.
    let revealing = game.act(&format!("key --delay 1 space {closer}"));

    game.act("key space c");
    game.act(&format!("key --delay 1 {whole} {closer_in_class}"));
    let drag: String =
        (0..100).map(|at| format!("mousemove {} 658 sleep 0.02 ", 400 + 8 * at)).collect();
    let scrubbing = game.act(&format!("mousemove 400 658 sleep 0.2 mousedown 1 {drag} mouseup 1"));
    game.act("key c");
    [walking, revealing, scrubbing]
}

fn mean(frames: &[f64]) -> f64 {
    frames.iter().sum::<f64>() / frames.len() as f64
}
