//! The seeded grids and ends that are searched.

use maze_escape::generate::Recipe;
use maze_escape::maze::{Cell, Draft, Maze, MazeError, Rule, Size, Tile, TileKind};
use maze_escape::solve::{Flood, Solver};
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
pub enum TileGrid {
    /// An open field in which each cell costs from 1 to 9.
    Costs,
    DigPerfect,
    DigLoops,
    DigScattered,
    /// Ice, with a wall on one cell in ten and floor on one in fifty.
    Ice,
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

impl TileGrid {
    pub const ALL: [Self; 5] =
        [Self::Costs, Self::DigPerfect, Self::DigLoops, Self::DigScattered, Self::Ice];

    pub fn grid(self, side: u32) -> Result<Maze, MazeError> {
        let size = Size::new(side.into(), side.into())?;
        match self {
            Self::Costs => field(size, 1, |random| Tile::Ground(random.random_range(1..=9))),
            Self::DigPerfect => with_a_dig(&GridKind::Perfect.grid(side, 1)?),
            Self::DigLoops => with_a_dig(&GridKind::Loops.grid(side, 1)?),
            Self::DigScattered => with_a_dig(&GridKind::Scattered.grid(side, 1)?),
            Self::Ice => field(size, 1, |random| match random.random_range(0..50) {
                0 => Tile::Floor,
                1..=5 => Tile::Wall,
                _ => Tile::Ice,
            }),
        }
    }
}

/// Nothing but ice, from one corner to the opposite one.
pub fn rink(side: u32) -> Result<Maze, MazeError> {
    let size = Size::new(side.into(), side.into())?;
    let mut draft = Draft::new(size);
    size.cells().try_for_each(|cell| draft.set_tile(cell, Tile::Ice))?;
    draft.set_start(Cell::new(0, 0));
    draft.add_exit(Cell::new(side - 1, side - 1));
    draft.build()
}

fn with_a_dig(maze: &Maze) -> Result<Maze, MazeError> {
    let mut draft = Draft::new(maze.size());
    maze.size().cells().try_for_each(|cell| draft.set_tile(cell, maze.tile(cell)))?;
    draft.set_start(maze.start());
    draft.add_exit(maze.exits()[0]);
    draft.set_digs(1)?;
    draft.build()
}

fn scattered(size: Size, share: f64, seed: u64) -> Result<Maze, MazeError> {
    field(size, seed, |random| if random.random_bool(share) { Tile::Wall } else { Tile::Floor })
}

/// The exit is in the middle, in a clearing, so that most of the floor is joined to it.
fn field(size: Size, seed: u64, draw: impl Fn(&mut ChaCha8Rng) -> Tile) -> Result<Maze, MazeError> {
    let (mut draft, mut random) = (Draft::new(size), ChaCha8Rng::seed_from_u64(seed));
    let middle = Cell::new(size.rows() / 2, size.cols() / 2);
    for cell in size.cells() {
        let tile = draw(&mut random);
        if cell.manhattan(middle) > 3 {
            draft.set_tile(cell, tile)?;
        }
    }
    draft.set_start(middle);
    draft.add_exit(middle);
    draft.build()
}

/// Ends that have a route between them.
pub fn pairs(maze: &Maze, ends: Ends) -> Vec<Pair> {
    // A slide cannot be taken back, so on ice an end must also be in reach from the exit.
    let from_exit = maze.state_at(maze.exits()[0], Default::default());
    let flood = maze.has(TileKind::Ice).then(|| Flood::new(maze, from_exit, None));
    let solver = Solver::new(maze);
    let is_joined = |&cell: &Cell| {
        solver.moves_left(maze.state_at(cell, Default::default())).is_some()
            && flood.as_ref().is_none_or(|flood| flood.distance(cell).is_some())
    };
    let mut cells: Vec<Cell> = maze.size().cells().filter(is_joined).collect();
    if let Ends::Corners = ends {
        cells.sort_by_key(|cell| cell.row + cell.col);
        return vec![(cells[0], cells[cells.len() - 1])];
    }
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut any = || cells[random.random_range(0..cells.len())];
    (0..(20_000 / maze.size().rows()).min(20)).map(|_| (any(), any())).collect()
}
