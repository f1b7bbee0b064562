//! Times the library beside other crates, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --manifest-path benches/peers/Cargo.toml [-- NAME [SIDE]...]`

mod exact;
mod generators;
mod grids;
mod peers;
mod routes;
mod tables;
mod tile_peers;
mod tile_routes;

use std::error::Error;
use std::time::Instant;

const NAMES: [&str; 7] =
    ["memory", "tables", "rink", "routes", "tile-routes", "exact", "generators"];
const LEAST_SECONDS: f64 = 0.3;
const LEAST_ROUNDS: usize = 2;

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> BenchResult {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    match words.next() {
        Some(name) => run(&name, &words.map(|side| side.parse()).collect::<Result<Vec<_>, _>>()?),
        None => NAMES.into_iter().try_for_each(|name| run(name, &[])),
    }
}

fn run(name: &str, sides: &[u32]) -> BenchResult {
    let sides_or = |usual: &'static [u32]| if sides.is_empty() { usual } else { sides };
    match name {
        "memory" => tables::memory(sides_or(&[4097])),
        "tables" => tables::run(sides_or(&[1001, 4097])),
        "rink" => tables::rink(sides_or(&[1001, 2049, 4097])),
        "routes" => routes::run(sides_or(&[100, 1001, 4097])),
        "tile-routes" => tile_routes::run(sides_or(&[1001, 4097])),
        "exact" | "generators" if !sides.is_empty() => Err(format!("{name} takes no sides").into()),
        "exact" => exact::run(),
        "generators" => generators::run(),
        _ => Err(format!("no benchmark is called {name}; there are {}", NAMES.join(", ")).into()),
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
