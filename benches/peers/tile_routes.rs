//! How much faster one route with costs, a dig or ice is found here than by `pathfinding`.

use maze_escape::maze::Maze;
use maze_escape::solve::Router;

use crate::grids::{self, Ends, TileGrid};
use crate::tile_peers::{Board, peers};
use crate::{BenchResult, print_heading, time};

pub fn run(sides: &[u32]) -> BenchResult {
    print_heading(&["Grid", "Side", "Ends", "Time", "Fastest peer", "Its time", "Against it"]);
    for &side in sides {
        for kind in TileGrid::ALL {
            let maze = kind.grid(side)?;
            for ends in [Ends::Corners, Ends::Random] {
                println!("| {kind:?} | {side} | {ends:?} | {} |", compare(&maze, ends)?);
            }
        }
    }
    Ok(())
}

fn compare(maze: &Maze, ends: Ends) -> BenchResult<String> {
    let (pairs, mut router) = (grids::pairs(maze, ends), Router::new(maze));
    let (ours, routes) =
        time(|| pairs.iter().map(|&(from, to)| router.between(from, to)).collect::<Vec<_>>());
    let costs = pairs.iter().zip(routes).map(|(&(from, to), route)| {
        let states = maze.with_start(from)?.follow(&route?).ok()?;
        (states.last()?.cell() == to).then(|| maze.cost_along(&states) as u32)
    });
    let costs: Vec<_> = costs.collect();

    let (board, mut fastest) = (Board::of(maze), ("", f64::MAX));
    for (name, search) in peers(maze) {
        let (theirs, their_costs) =
            time(|| pairs.iter().map(|&pair| search(&board, pair)).collect::<Vec<_>>());
        if their_costs != costs || costs.contains(&None) {
            return Err(format!("{name} disagrees").into());
        }
        if theirs < fastest.1 {
            fastest = (name, theirs);
        }
    }
    let [ours, theirs] = [ours, fastest.1].map(|seconds| 1e3 * seconds / pairs.len() as f64);
    Ok(format!("{ours:.2} ms | {} | {theirs:.2} ms | {:.1}x", fastest.0, theirs / ours))
}
