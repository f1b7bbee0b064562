//! The backtracker and Kruskal's beside other crates', and every generator on a thin grid.

use amaze::generators::{Kruskal4, MazeGenerator2D, RecursiveBacktracker4};
use maze_escape::generate::{Algorithm, Recipe};
use maze_escape::maze::{Rule, Size};
use rand_08::{SeedableRng, rngs::SmallRng};

use crate::{BenchResult, print_heading, time};

pub fn run() -> BenchResult {
    print_heading(&[
        "Algorithm",
        "Rooms",
        "Carving",
        "Fastest peer",
        "Against it",
        "With a start and an exit",
    ]);
    for rooms in [500, 2000] {
        let walled = irrgarten::Maze::new(2 * rooms + 1, 2 * rooms + 1).map_err(|_| "bad size")?;
        let backtrackers = [
            ("irrgarten", time(|| walled.clone().generate(&mut SmallRng::seed_from_u64(1))).0),
            ("amaze", time(|| RecursiveBacktracker4::new_from_seed(1).generate(rooms, rooms)).0),
        ];
        let kruskals = [("amaze", time(|| Kruskal4::new_from_seed(1).generate(rooms, rooms)).0)];
        compare(Algorithm::Backtracker, rooms, &backtrackers)?;
        compare(Algorithm::Kruskal, rooms, &kruskals)?;
    }

    print_heading(&[
        "Algorithm",
        "Slowest of 1x10000, 10000x1, 3x10000 and 10000x3, a cell, against 1001x1001",
    ]);
    for &algorithm in Algorithm::ALL {
        let for_a_cell = |(rows, cols)| -> BenchResult<f64> {
            let recipe = recipe(algorithm, rows, cols)?;
            Ok(time(|| recipe.carve(1)).0 / (rows * cols) as f64)
        };
        let thin = [(1, 10_000), (10_000, 1), (3, 10_000), (10_000, 3)].map(for_a_cell);
        let slowest = thin.into_iter().try_fold(0.0, |most, it| it.map(|it| it.max(most)))?;
        println!("| {} | {:.1}x |", algorithm.name(), slowest / for_a_cell((1001, 1001))?);
    }
    Ok(())
}

fn compare(algorithm: Algorithm, rooms: usize, peers: &[(&str, f64)]) -> BenchResult {
    let (peer, theirs) = peers.iter().min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no peers")?;
    let recipe = recipe(algorithm, 2 * rooms as u64 - 1, 2 * rooms as u64 - 1)?;
    let (carving, whole) = (time(|| recipe.carve(1)).0, time(|| recipe.generate(1)).0);
    println!(
        "| {} | {rooms} | {:.1} ms | {peer} | {:.1}x | {:.1}x |",
        algorithm.name(),
        1e3 * carving,
        theirs / carving,
        theirs / whole
    );
    Ok(())
}

fn recipe(algorithm: Algorithm, rows: u64, cols: u64) -> BenchResult<Recipe> {
    Ok(Recipe::new(Rule::Shortest, Size::new(rows, cols)?).algorithm(algorithm).loops(0.0))
}
