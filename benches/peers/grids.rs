//! The seeded grids and ends that are searched.

use maze_escape::generate::Recipe;
use maze_escape::maze::{Cell, Draft, Maze, MazeError, Rule, Size};
use maze_escape::solve::Solver;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// The start and the goal of one search.
pub type Pair = (Cell, Cell);

#[derive(Clone, Copy, Debug)]
pub enum GridKind {
    Perfect,
    Loops,
    /// A quarter of the cells are walls.
    Scattered,
    Open,
}

#[derive(Clone, Copy, Debug)]
pub enum Ends {
    /// The cells nearest to opposite corners.
    Corners,
    Random,
}

impl GridKind {
    pub const ALL: [Self; 4] = [Self::Perfect, Self::Loops, Self::Scattered, Self::Open];

    pub fn grid(self, side: u32, seed: u64) -> Result<Maze, MazeError> {
        let size = Size::new(side.into(), side.into())?;
        let carved = |loops| Recipe::new(Rule::Shortest, size).loops(loops).generate(seed);
        match self {
            Self::Perfect => carved(0.0),
            Self::Loops => carved(0.2),
            Self::Scattered => scattered(size, 0.25, seed),
            Self::Open => scattered(size, 0.0, seed),
        }
    }
}

/// The exit is in the middle, in a clearing, so that most of the floor is joined to it.
fn scattered(size: Size, share: f64, seed: u64) -> Result<Maze, MazeError> {
    let (mut draft, mut random) = (Draft::new(size), ChaCha8Rng::seed_from_u64(seed));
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

/// Ends that have a route between them.
pub fn pairs(maze: &Maze, ends: Ends) -> Vec<Pair> {
    let solver = Solver::new(maze);
    let is_joined =
        |&cell: &Cell| solver.moves_left(maze.state_at(cell, Default::default())).is_some();
    let mut cells: Vec<Cell> = maze.size().cells().filter(is_joined).collect();
    if let Ends::Corners = ends {
        cells.sort_by_key(|cell| cell.row + cell.col);
        return vec![(cells[0], cells[cells.len() - 1])];
    }
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut any = || cells[random.random_range(0..cells.len())];
    (0..(20_000 / maze.size().rows()).min(20)).map(|_| (any(), any())).collect()
}
