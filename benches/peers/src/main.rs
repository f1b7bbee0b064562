//! How much faster one route is found here than by the fastest peer and by a textbook search.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml [SIDE]...`

mod grids;
mod rivals;

use std::error::Error;
use std::time::Instant;

use maze_escape::maze::{Cell, Maze};
use maze_escape::solve::Router;

use rivals::Floor;

const LEAST_SECONDS: f64 = 0.2;

type Pair = (Cell, Cell);

fn main() -> Result<(), Box<dyn Error>> {
    let sides =
        std::env::args().skip(1).map(|side| side.parse()).collect::<Result<Vec<u32>, _>>()?;
    println!(
        "| Grid | Side | Ends | Time | Fastest peer | Against it | Against the textbook | Bytes a cell |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for side in if sides.is_empty() { vec![100, 1001, 4097] } else { sides } {
        for (kind, maze) in grids::of_each_kind(side)? {
            for (ends, pairs) in grids::pairs(&maze) {
                println!("| {kind} | {side} | {ends} | {} |", compare(&maze, &pairs)?);
            }
        }
    }
    Ok(())
}

fn compare(maze: &Maze, pairs: &[Pair]) -> Result<String, Box<dyn Error>> {
    let (floor, mut router) = (Floor::of(maze), Router::new(maze));
    let (ours, lengths) =
        time(pairs, |(from, to)| router.route(&maze.with_ends(from, to)?).map(|it| it.len()));
    let mut ratios = Vec::new();
    for (name, search) in floor.searches() {
        let (theirs, their_lengths) = time(pairs, search);
        if their_lengths != lengths {
            return Err(format!("{name} disagrees").into());
        }
        ratios.push((name, theirs / ours));
    }
    let (_, textbook) = ratios.remove(0);
    let (peer, ratio) = ratios.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no peers")?;
    let (microseconds, bytes) = (1e6 * ours, router.bytes() as f64 / maze.size().area() as f64);
    Ok(format!("{microseconds:.1} µs | {peer} | {ratio:.1}x | {textbook:.1}x | {bytes:.1}"))
}

/// The seconds that a route takes in the quickest round, and the routes' lengths.
fn time(
    pairs: &[Pair],
    mut search: impl FnMut(Pair) -> Option<usize>,
) -> (f64, Vec<Option<usize>>) {
    let (began, mut quickest) = (Instant::now(), f64::MAX);
    loop {
        let round = Instant::now();
        let lengths = pairs.iter().map(|&pair| search(pair)).collect();
        quickest = quickest.min(round.elapsed().as_secs_f64());
        if began.elapsed().as_secs_f64() > LEAST_SECONDS {
            return (quickest / pairs.len() as f64, lengths);
        }
    }
}
