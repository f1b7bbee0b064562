//! How much faster one route is found here than by the fastest peer and by a textbook search.

use maze_escape::maze::Maze;
use maze_escape::solve::Router;

use crate::grids::{self, Ends, GridKind};
use crate::peers::{Floor, Search};
use crate::{BenchResult, print_heading, time};

/// Repeating one small search trains the branch predictor, which no real use would do. So small
/// grids come in batches of about this many cells.
const BATCH_CELLS: u32 = 400_000;

pub fn run(sides: &[u32]) -> BenchResult {
    print_heading(&[
        "Grid",
        "Side",
        "Ends",
        "Time",
        "Fastest peer",
        "Against it",
        "Against the textbook",
        "Bytes a cell",
    ]);
    for &side in sides {
        for kind in GridKind::ALL {
            let seeds = 1..=u64::from((BATCH_CELLS / (side * side)).max(1));
            let mazes = seeds.map(|seed| kind.grid(side, seed)).collect::<Result<Vec<_>, _>>()?;
            for ends in [Ends::Corners, Ends::Random] {
                println!("| {kind:?} | {side} | {ends:?} | {} |", compare(&mazes, ends)?);
            }
        }
    }
    Ok(())
}

fn compare(mazes: &[Maze], ends: Ends) -> BenchResult<String> {
    let pairs: Vec<_> = mazes.iter().map(|maze| grids::pairs(maze, ends)).collect();
    let time_all = |mut searches: Vec<Search>| {
        time(|| {
            let each = searches.iter_mut().zip(&pairs);
            each.flat_map(|(search, pairs)| pairs.iter().copied().map(search)).collect::<Vec<_>>()
        })
    };
    let mut routers: Vec<_> = mazes.iter().map(Router::new).collect();
    let searches = routers.iter_mut().map(|router| -> Search {
        Box::new(|(from, to)| router.between(from, to).map(|route| route.len()))
    });
    let (ours, lengths) = time_all(searches.collect());

    let floors: Vec<_> = mazes.iter().map(Floor::of).collect();
    let mut ratios = Vec::new();
    for (name, search_of) in floors[0].peers() {
        let (theirs, their_lengths) = time_all(floors.iter().map(search_of).collect());
        if their_lengths != lengths {
            return Err(format!("{name} disagrees").into());
        }
        ratios.push((name, theirs / ours));
    }
    let (_, textbook) = ratios.remove(0);
    let (peer, ratio) = ratios.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no peers")?;
    let microseconds = 1e6 * ours / lengths.len() as f64;
    let bytes = routers[0].bytes() as f64 / mazes[0].size().area() as f64;
    Ok(format!("{microseconds:.1} µs | {peer} | {ratio:.1}x | {textbook:.1}x | {bytes:.1}"))
}
