//! Flood fill: breadth-first search forwards from one cell.

use crate::maze::{Cell, DirectionSet, Grid, Maze, Size, State, Tile};
use crate::progress::{Stage, tick};

/// Stored in place of a distance: for floor not reached yet, and for what cannot be entered.
const UNVISITED: u32 = u32::MAX;
const BLOCKED: u32 = u32::MAX - 1;

/// The distance from one cell to each cell that the search reached.
#[derive(Clone, Debug)]
pub struct Flood {
    size: Size,
    /// Row by row, with a blocked border, so that the search needs no check for the edge.
    distances: Vec<u32>,
    depth: u32,
}

impl Flood {
    /// Spreads from `source` until the wave that holds `goal`, or with no goal as far as it can.
    /// It passes only those doors whose keys are held at the source.
    pub fn new(maze: &Maze, source: State, goal: Option<Cell>) -> Self {
        let mut flood = Self::unvisited(maze, source);
        let (first, goal) = (flood.index(source.cell), goal.map(|goal| flood.index(goal)));
        flood.distances[first] = 0;
        if maze.is_floor(source.cell) {
            flood.spread(first, goal, maze.floor_count());
        }
        flood
    }

    fn unvisited(maze: &Maze, source: State) -> Self {
        let (size, width) = (maze.size(), maze.size().cols() as usize + 1);
        let mut distances = Vec::with_capacity(width * (size.rows() as usize + 2));
        distances.resize(width, BLOCKED);
        for row in maze.tiles().rows() {
            distances.extend(
                row.iter().map(|tile| if matches!(tile, Tile::Wall) { BLOCKED } else { UNVISITED }),
            );
            distances.push(BLOCKED);
        }
        distances.resize(distances.len() + width, BLOCKED);

        let mut flood = Self { size, distances, depth: 0 };
        for &door in maze.doors().iter().filter(|&&door| !maze.can_enter(door, source.collected)) {
            let index = flood.index(door);
            flood.distances[index] = BLOCKED;
        }
        flood
    }

    fn spread(&mut self, first: usize, goal: Option<usize>, floor: usize) {
        let (distances, width) = (&mut self.distances[..], self.size.cols() as isize + 1);
        let strides = [width, -1, 1, -width];
        let (mut wave, mut next_wave, mut done) = (vec![first], Vec::new(), 0);

        while goal.is_none_or(|goal| distances[goal] != self.depth) {
            for &index in &wave {
                let beside = |direction| index.wrapping_add_signed(strides[direction as usize]);
                for &direction in
                    DirectionSet::from_fn(|direction| distances[beside(direction)] == UNVISITED)
                        .as_slice()
                {
                    distances[beside(direction)] = self.depth + 1;
                    next_wave.push(beside(direction));
                }
                tick(Stage::Solving, done, floor);
                done += 1;
            }
            if next_wave.is_empty() {
                return;
            }
            (wave, next_wave) = (next_wave, wave);
            next_wave.clear();
            self.depth += 1;
        }
    }

    /// Spreads from the start, through every door whose key can be fetched.
    pub fn of_all_in_reach(maze: &Maze) -> Self {
        let mut source = maze.start_state();
        loop {
            let flood = Self::new(maze, source, None);
            let reached = maze.keys().iter().filter(|&&key| flood.distance(key).is_some());
            let collected =
                reached.fold(source.collected, |held, &key| maze.state_at(key, held).collected);
            if collected == source.collected {
                return flood;
            }
            source.collected = collected;
        }
    }

    /// The fewest moves from the source to `cell`, if the flood got there.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.distances[self.index(cell)]).filter(|&distance| distance < BLOCKED)
    }

    /// The distance of the last wave.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Every cell's distance, with 0 where the flood did not get.
    pub(crate) fn into_grid(mut self) -> Grid<u32> {
        let cols = self.size.cols() as usize;
        for row in 0..self.size.rows() {
            let first = self.index(Cell::new(row, 0));
            self.distances.copy_within(first..first + cols, row as usize * cols);
        }
        self.distances.iter_mut().for_each(|it| *it = if *it < BLOCKED { *it } else { 0 });
        Grid::of_values(self.size, self.distances)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * (self.size.cols() as usize + 1) + cell.col as usize
    }
}
