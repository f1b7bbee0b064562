//! Times the library beside other crates, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --manifest-path benches/peers/Cargo.toml [-- routes [SIDE]... | exact | generators]`

mod exact;
mod generators;
mod grids;
mod peers;
mod routes;

use std::error::Error;
use std::time::Instant;

const LEAST_SECONDS: f64 = 0.3;
const LEAST_ROUNDS: usize = 2;

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> BenchResult {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    match words.next().as_deref() {
        Some("routes") => routes::run(words.map(|side| side.parse()).collect::<Result<_, _>>()?),
        Some("exact") => exact::run(),
        Some("generators") => generators::run(),
        Some(other) => Err(format!("no benchmark is called {other}").into()),
        None => {
            routes::run(Vec::new()).and_then(|()| exact::run()).and_then(|()| generators::run())
        }
    }
}

/// The seconds that `work` takes in its quickest round, and what it gives.
fn time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut quickest, mut rounds) = (Instant::now(), f64::MAX, 0);
    loop {
        let round = Instant::now();
        let result = std::hint::black_box(work());
        quickest = quickest.min(round.elapsed().as_secs_f64());
        rounds += 1;
        if rounds >= LEAST_ROUNDS && began.elapsed().as_secs_f64() > LEAST_SECONDS {
            return (quickest, result);
        }
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
