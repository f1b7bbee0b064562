//! The mazes of one worksheet: unlike each other, and unlike those of a neighbouring seed.

use std::collections::HashSet;

use crate::export::ExportError;
use crate::generate::Recipe;
use crate::maze::{Cell, Maze};

/// The distance between the seeds of a series. Series that start closer than this never meet.
const SEED_STRIDE: u64 = 1_000_000;
/// With fewer cells than this, different seeds often give the same maze.
const SMALL_AREA: usize = 50;
/// Small mazes are dealt into this many groups, and consecutive seeds draw from different groups.
const GROUPS: u64 = 4;
/// After this many unusable mazes in a row, the series asks for less.
const MAX_REJECTED: usize = 200;

/// What a maze must be to join the series. Each asks for less than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    /// In the seed's group, and its walls are new even when they are mirrored or turned.
    NewWalls,
    /// In the seed's group, and not the same as an earlier maze.
    NewInGroup,
    New,
}

pub(super) struct Series {
    recipe: Recipe,
    seed: u64,
    group: u64,
    demand: Demand,
    mazes: Vec<Maze>,
    walls: HashSet<Vec<bool>>,
}

impl Series {
    pub(super) fn new(recipe: Recipe, seed: u64) -> Self {
        let (mazes, walls) = Default::default();
        Self { recipe, seed, group: seed % GROUPS, demand: Demand::NewWalls, mazes, walls }
    }

    /// The next maze and its seed. `on_attempt` is called before each maze that is tried.
    pub(super) fn next_maze(
        &mut self,
        on_attempt: &mut dyn FnMut(),
    ) -> Result<(u64, Maze), ExportError> {
        loop {
            for _ in 0..MAX_REJECTED {
                on_attempt();
                let seed = self.seed;
                self.seed = seed.wrapping_add(SEED_STRIDE);
                let maze = self.recipe.generate(seed).map_err(ExportError::Maze)?;
                if self.accepts(&maze) {
                    self.walls.insert(canonical_walls(&maze));
                    self.mazes.push(maze.clone());
                    return Ok((seed, maze));
                }
            }
            self.demand = match self.demand {
                Demand::NewWalls => Demand::NewInGroup,
                Demand::NewInGroup => Demand::New,
                Demand::New => return Err(ExportError::TooFewPuzzles(self.mazes.len())),
            };
        }
    }

    fn accepts(&self, maze: &Maze) -> bool {
        let is_in_group = || maze.size().area() >= SMALL_AREA || group_of(maze) == self.group;
        match self.demand {
            Demand::NewWalls => is_in_group() && !self.walls.contains(&canonical_walls(maze)),
            Demand::NewInGroup => is_in_group() && !self.mazes.contains(maze),
            Demand::New => !self.mazes.contains(maze),
        }
    }
}

/// It depends only on the walls and the start, since those alone decide a table of distances.
fn group_of(maze: &Maze) -> u64 {
    let code = |cell| u8::from(maze.tile(cell).is_solid()) + 2 * u8::from(cell == maze.start());
    let cells: Vec<u8> = maze.size().cells().map(code).collect();
    u64::from(crc32fast::hash(&cells)) % GROUPS
}

/// The walls, in a form that is the same for every mirrored or turned copy of the same size.
fn canonical_walls(maze: &Maze) -> Vec<bool> {
    let size = maze.size();
    let copy = |flips: u8| {
        let is_wall = |Cell { row, col }| {
            let (row, col) = if flips & 4 == 0 { (row, col) } else { (col, row) };
            let row = if flips & 1 == 0 { row } else { size.rows() - 1 - row };
            let col = if flips & 2 == 0 { col } else { size.cols() - 1 - col };
            maze.tile(Cell::new(row, col)).is_solid()
        };
        size.cells().map(is_wall).collect::<Vec<_>>()
    };
    let copies = if size.rows() == size.cols() { 8 } else { 4 };
    (0..copies).map(copy).min().unwrap_or_default()
}
