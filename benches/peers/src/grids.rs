//! The seeded grids and ends that are searched.

use maze_escape::generate::Recipe;
use maze_escape::maze::{Cell, Draft, Maze, MazeError, Rule, Size};
use maze_escape::solve::Solver;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::Pair;

pub fn of_each_kind(side: u32) -> Result<[(&'static str, Maze); 4], MazeError> {
    let size = Size::new(side.into(), side.into())?;
    let carved = |loops| Recipe::new(Rule::Shortest, size).loops(loops).generate(1);
    Ok([
        ("perfect", carved(0.0)?),
        ("loops", carved(0.2)?),
        ("25% walls", scattered(size, 0.25)?),
        ("open", scattered(size, 0.0)?),
    ])
}

/// The exit is in the middle, in a clearing, so that most of the floor is joined to it.
fn scattered(size: Size, share: f64) -> Result<Maze, MazeError> {
    let (mut draft, mut random) = (Draft::new(size), ChaCha8Rng::seed_from_u64(1));
    let middle = Cell::new(size.rows() / 2, size.cols() / 2);
    for cell in size.cells() {
        if random.random_bool(share)
            && cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col) > 3
        {
            draft.add_wall(cell)?;
        }
    }
    draft.set_start(middle);
    draft.add_exit(middle);
    draft.build()
}

/// Ends that have a route between them: those nearest to opposite corners, and random ones.
pub fn pairs(maze: &Maze) -> [(&'static str, Vec<Pair>); 2] {
    let solver = Solver::new(maze);
    let is_joined =
        |&cell: &Cell| solver.moves_left(maze.state_at(cell, Default::default())).is_some();
    let mut cells: Vec<Cell> = maze.size().cells().filter(is_joined).collect();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut any = || cells[random.random_range(0..cells.len())];
    let count = (20_000 / maze.size().rows()).min(50);
    let random_pairs = (0..count).map(|_| (any(), any())).collect();
    cells.sort_by_key(|cell| cell.row + cell.col);
    [("corners", vec![(cells[0], cells[cells.len() - 1])]), ("random", random_pairs)]
}
