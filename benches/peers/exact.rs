//! Times the longest exact walk against one search plus writing its string.

use maze_escape::generate::Recipe;
use maze_escape::maze::{Rule, Size, limits};
use maze_escape::solve::Solver;

use crate::{BenchResult, print_heading, time};

pub fn run() -> BenchResult {
    let maze = Recipe::new(Rule::Lever, Size::new(1001, 1001)?).generate(1)?;
    let (search, solver) = time(|| Solver::new(&maze));
    let k = limits::EXACT_MOVES as usize - solver.route()?.len() % 2;
    let exact = maze.with_exact_moves(Some(k))?;
    let (whole, _) = time(|| Solver::new(&exact).answer().to_string());
    let walk = Solver::new(&exact).route()?;
    let (writing, _) = time(|| walk.to_string());

    print_heading(&["k", "Time", "One search", "Writing the string", "Against those two"]);
    let [whole, search, writing] = [whole, search, writing].map(|seconds| 1e3 * seconds);
    let ratio = whole / (search + writing);
    println!("| {k} | {whole:.0} ms | {search:.0} ms | {writing:.0} ms | {ratio:.1}x |");
    Ok(())
}
