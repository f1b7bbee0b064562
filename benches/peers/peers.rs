//! The other searches. Each finds the route itself, and reuses whatever memory it can.

use std::collections::VecDeque;

use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, Path, UCoord};
use maze_escape::maze::{Cell, Maze};
use pathfinding::prelude::{astar, bfs};

use crate::grids::Pair;

/// Returns the length of a shortest route, if there is one.
pub type Search<'a> = Box<dyn FnMut(Pair) -> Option<usize> + 'a>;
type Peer = (&'static str, fn(&Floor) -> Search<'_>);

/// Where the floor is, row by row, with a wall all round.
pub struct Floor {
    cells: Vec<bool>,
    width: u32,
}

impl Floor {
    pub fn of(maze: &Maze) -> Self {
        let width = maze.size().cols() + 2;
        let cell = |index: u32| {
            Cell::new((index / width).wrapping_sub(1), (index % width).wrapping_sub(1))
        };
        let cells = (0..width * (maze.size().rows() + 2)).map(|index| maze.is_floor(cell(index)));
        Self { cells: cells.collect(), width }
    }

    /// The textbook's first, and then the peers. Jump points are left out where there are pillars,
    /// among which that search has run out of memory.
    pub fn peers(&self) -> Vec<Peer> {
        let mut peers: Vec<Peer> = vec![
            ("textbook", Self::textbook),
            ("pathfinding bfs", |floor| Box::new(|pair| floor.bfs(pair))),
            ("pathfinding astar", |floor| Box::new(|pair| floor.astar(pair))),
            ("cardinal", |floor| floor.cardinal(expand::Sequential)),
        ];
        if !self.has_loose_walls() {
            peers.push(("cardinal jump", |floor| floor.cardinal(expand::JumpPoint)));
        }
        peers
    }

    fn has_loose_walls(&self) -> bool {
        let mut inside = self.width + 1..self.cells.len() as u32 - self.width - 1;
        inside.any(|index| !self.cells[index as usize] && self.beside(index).count() == 4)
    }

    pub fn index(&self, cell: Cell) -> u32 {
        (cell.row + 1) * self.width + cell.col + 1
    }

    fn beside(&self, index: u32) -> impl Iterator<Item = u32> + use<'_> {
        let around = [index + self.width, index - 1, index + 1, index - self.width];
        around.into_iter().filter(|&next| self.cells[next as usize])
    }

    fn textbook(&self) -> Search<'_> {
        let (mut parents, mut queue) = (vec![0; self.cells.len()], VecDeque::new());
        Box::new(move |(from, to)| {
            let (from, to) = (self.index(from), self.index(to));
            parents.fill(0);
            parents[from as usize] = from;
            queue.clear();
            queue.push_back(from);
            while let Some(index) = queue.pop_front() {
                if index == to {
                    let back = |&at: &u32| (at != from).then(|| parents[at as usize]);
                    let route: Vec<_> = std::iter::successors(Some(to), back).collect();
                    return Some(route.len() - 1);
                }
                for next in self.beside(index) {
                    if parents[next as usize] == 0 {
                        parents[next as usize] = index;
                        queue.push_back(next);
                    }
                }
            }
            None
        })
    }

    /// The moves from every cell to `exit`, or `u32::MAX`.
    pub fn textbook_table(&self, exit: Cell) -> Vec<u32> {
        let mut moves = vec![u32::MAX; self.cells.len()];
        let mut queue = VecDeque::from([self.index(exit)]);
        moves[self.index(exit) as usize] = 0;
        while let Some(index) = queue.pop_front() {
            for next in self.beside(index) {
                if moves[next as usize] == u32::MAX {
                    moves[next as usize] = moves[index as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        moves
    }

    fn bfs(&self, (from, to): Pair) -> Option<usize> {
        let to = self.index(to);
        bfs(&self.index(from), |&at| self.beside(at), |&at| at == to).map(|route| route.len() - 1)
    }

    fn astar(&self, (from, to): Pair) -> Option<usize> {
        let estimate = |&at: &u32| {
            (at / self.width).abs_diff(to.row + 1) + (at % self.width).abs_diff(to.col + 1)
        };
        let (from, to) = (self.index(from), self.index(to));
        let onward = |&at: &u32| self.beside(at).map(|next| (next, 1));
        astar(&from, onward, estimate, |&at| at == to).map(|(route, _)| route.len() - 1)
    }

    fn cardinal(&self, mode: impl expand::Expand + Copy + 'static) -> Search<'_> {
        let size = UCoord::new(self.width, self.cells.len() as u32 / self.width);
        let (mut context, mut path) = (Context::new(size), Path::default());
        let coord = |cell: Cell| ICoord::new(cell.col as i32 + 1, cell.row as i32 + 1);
        Box::new(move |(from, to)| {
            context
                .point_to_point_search_path(mode, self, coord(from), coord(to), &mut path)
                .ok()?;
            Some(path.len())
        })
    }
}

impl CanEnter for Floor {
    fn can_enter(&self, coord: ICoord) -> bool {
        let index = coord.y * self.width as i32 + coord.x;
        self.cells.get(index as usize).is_some_and(|&is_floor| is_floor)
    }
}
