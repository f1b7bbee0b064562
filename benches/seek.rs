//! How long the classroom's longest seeks take, beside the time to record the same search.
//!
//! `cargo bench --no-default-features --bench seek`

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use maze_escape::format;
use maze_escape::trace::{Cursor, Trace};

fn main() -> Result<(), Box<dyn Error>> {
    let maze = format::parse(&format!("{}\n", "1".repeat(1000)).repeat(1000))?;
    println!("open 1000x1000   steps  bytes a step  slowest seek  as a share of recording");
    for plan in
        ["bfs", "astar", "bfs ties", "dfs-relax", "dijkstra", "zero-one-bfs", "dfs-recursive"]
    {
        let began = Instant::now();
        let trace = Trace::record(&maze, plan.parse()?)?;
        let recording = began.elapsed();
        let (steps, bytes) = (trace.steps(), trace.bytes() + 4 * maze.size().area());

        let mut cursor = Cursor::new(trace);
        let seeks = [steps, 0, steps, steps / 2, 0].map(|position| {
            let began = Instant::now();
            cursor.seek(position);
            black_box(cursor.frontier_entries(10));
            began.elapsed()
        });
        let slowest = seeks.into_iter().max().unwrap_or_default();
        let (size, share) = (bytes as f64 / steps as f64, slowest.div_duration_f64(recording));
        println!("{plan:<12} {steps:>9} {size:>13.1} {slowest:>13.0?} {share:>24.2}");
    }
    Ok(())
}
