//! `pathfinding`'s searches on mazes with costs, a dig or ice. Each knows only the rule that it needs.

use maze_escape::maze::{Cell, Maze, Tile, TileKind};
use pathfinding::prelude::{astar, bfs, dijkstra, dijkstra_all};

use crate::grids::Pair;

/// Returns the cost of a best route, if there is one.
type Search = fn(&Board, Pair) -> Option<u32>;

const ICE: u8 = 10;
const WALL: u8 = 11;
const ROCK: u8 = 12;

/// A byte for each cell, row by row, with rock all round. A byte below [`ICE`] is a cost.
pub struct Board {
    cells: Vec<u8>,
    width: u32,
}

/// The searches that give the right answer on `maze`. Breadth-first search cannot count costs, and
/// the Manhattan distance overestimates where a slide crosses many cells.
pub fn peers(maze: &Maze) -> [(&'static str, Search); 2] {
    if maze.has_costs() {
        [("dijkstra", Board::dijkstra_with_costs), ("astar", Board::astar_with_costs)]
    } else if maze.has(TileKind::Ice) {
        [("bfs", Board::bfs_on_ice), ("dijkstra", Board::dijkstra_on_ice)]
    } else {
        [("bfs", Board::bfs_with_a_dig), ("astar", Board::astar_with_a_dig)]
    }
}

impl Board {
    pub fn of(maze: &Maze) -> Self {
        let width = maze.size().cols() + 2;
        let cells = vec![ROCK; (width * (maze.size().rows() + 2)) as usize];
        let mut board = Self { cells, width };
        for cell in maze.size().cells() {
            let index = board.index(cell) as usize;
            board.cells[index] = match maze.tile(cell) {
                Tile::Ice => ICE,
                Tile::Wall => WALL,
                tile => tile.cost() as u8,
            };
        }
        board
    }

    /// The least cost from each cell to `exit`, by a search backwards.
    pub fn costs_to(&self, exit: Cell) -> impl Fn(Cell) -> Option<u32> {
        let costs = dijkstra_all(&self.index(exit), |&at| {
            self.steps(at).map(move |(before, _)| (before, u32::from(self.at(at))))
        });
        move |cell| if cell == exit { Some(0) } else { costs.get(&self.index(cell)).map(|it| it.1) }
    }

    fn index(&self, cell: Cell) -> u32 {
        (cell.row + 1) * self.width + cell.col + 1
    }

    fn at(&self, index: u32) -> u8 {
        self.cells[index as usize]
    }

    fn strides(&self) -> [u32; 4] {
        [self.width, u32::MAX, 1, self.width.wrapping_neg()]
    }

    fn manhattan(&self, at: u32, to: Cell) -> u32 {
        (at / self.width).abs_diff(to.row + 1) + (at % self.width).abs_diff(to.col + 1)
    }

    fn steps(&self, at: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        self.strides().into_iter().filter_map(move |stride| {
            let next = at.wrapping_add(stride);
            (self.at(next) < WALL).then(|| (next, self.at(next).into()))
        })
    }

    /// A state is twice its cell's index, plus the digs left.
    fn steps_or_digs(&self, state: u32) -> impl Iterator<Item = u32> + use<'_> {
        self.strides().into_iter().filter_map(move |stride| {
            let (next, digs) = ((state / 2).wrapping_add(stride), state % 2);
            match self.at(next) {
                ROCK => None,
                WALL => (digs == 1).then_some(2 * next),
                _ => Some(2 * next + digs),
            }
        })
    }

    fn slides(&self, from: u32) -> impl Iterator<Item = u32> + use<'_> {
        self.strides().into_iter().filter_map(move |stride| {
            let mut at = from;
            while self.at(at.wrapping_add(stride)) < WALL {
                at = at.wrapping_add(stride);
                if self.at(at) != ICE {
                    break;
                }
            }
            (at != from).then_some(at)
        })
    }

    fn dijkstra_with_costs(&self, (from, to): Pair) -> Option<u32> {
        let goal = self.index(to);
        Some(dijkstra(&self.index(from), |&at| self.steps(at), |&at| at == goal)?.1)
    }

    fn astar_with_costs(&self, (from, to): Pair) -> Option<u32> {
        let (goal, estimate) = (self.index(to), |&at: &u32| self.manhattan(at, to));
        Some(astar(&self.index(from), |&at| self.steps(at), estimate, |&at| at == goal)?.1)
    }

    fn bfs_with_a_dig(&self, (from, to): Pair) -> Option<u32> {
        let (start, goal) = (2 * self.index(from) + 1, self.index(to));
        Some(bfs(&start, |&it| self.steps_or_digs(it), |&it| it / 2 == goal)?.len() as u32 - 1)
    }

    fn astar_with_a_dig(&self, (from, to): Pair) -> Option<u32> {
        let (start, goal) = (2 * self.index(from) + 1, self.index(to));
        let onward = |&state: &u32| self.steps_or_digs(state).map(|next| (next, 1));
        Some(astar(&start, onward, |&it| self.manhattan(it / 2, to), |&it| it / 2 == goal)?.1)
    }

    fn bfs_on_ice(&self, (from, to): Pair) -> Option<u32> {
        let goal = self.index(to);
        Some(bfs(&self.index(from), |&at| self.slides(at), |&at| at == goal)?.len() as u32 - 1)
    }

    fn dijkstra_on_ice(&self, (from, to): Pair) -> Option<u32> {
        let (goal, onward) = (self.index(to), |&at: &u32| self.slides(at).map(|next| (next, 1)));
        Some(dijkstra(&self.index(from), onward, |&at| at == goal)?.1)
    }
}
