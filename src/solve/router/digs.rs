//! A* through floor, walls that can be dug, and rock.
//!
//! Every move goes one cell and costs 1, so two stacks serve as they do in `two_stacks.rs`. A walker
//! who comes to a cell no sooner than another did, and with no more digs, can do nothing that the
//! other could not. So a cell is entered again only with more digs than ever before.

use std::mem;

use super::grid::few_cells;
use crate::maze::{Cell, Direction, Maze, Tile, TileKind};
use crate::progress::{Stage, tick};

/// The price of rock and of the border, which is more digs than any walker here has.
const NEVER: u8 = u8::MAX;

/// A move into a cell, which waits to be made.
#[derive(Clone, Copy, Debug)]
struct Step {
    row: u16,
    col: u16,
    /// The digs that are left before the cell is paid for.
    digs: u8,
    direction: Direction,
}

/// Its grids have a border all round, and are indexed by [`Self::index`].
#[derive(Debug)]
pub(super) struct Search {
    width: usize,
    digs: u8,
    /// The digs that entering each cell takes.
    prices: Vec<u8>,
    /// The fewest digs with which each cell is still worth entering.
    wanted: Vec<u8>,
    /// The first cells that the last search entered, so that after a short one only those are reset.
    entered: Vec<usize>,
    /// A search that enters more cells than this is not a short one.
    few: usize,
    /// A grid for each number of digs brought to a cell: the direction in which it was entered.
    entered_by: Vec<u8>,
    now: Vec<Step>,
    later: Vec<Step>,
}

impl Search {
    pub(super) fn suits(maze: &Maze) -> bool {
        maze.has_only(&[TileKind::Rock]) && maze.digs() < NEVER.into()
    }

    pub(super) fn new(maze: &Maze) -> Self {
        let width = maze.size().cols() as usize + 1;
        let mut prices = Vec::with_capacity(width * (maze.size().rows() as usize + 2));
        prices.resize(width, NEVER);
        for row in maze.tiles().rows() {
            prices.extend(row.iter().map(|tile| match tile {
                Tile::Rock => NEVER,
                Tile::Wall => 1,
                _ => 0,
            }));
            // One cell between two rows is the border of both.
            prices.push(NEVER);
        }
        prices.resize(prices.len() + width, NEVER);
        Self {
            width,
            digs: maze.start_state().digs_left,
            entered_by: vec![0; prices.len() * (maze.digs() + 1)],
            wanted: prices.clone(),
            prices,
            entered: Vec::new(),
            few: few_cells(maze.size()),
            now: Vec::new(),
            later: Vec::new(),
        }
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.width + cell.col as usize
    }

    /// `from` must be floor, and `to` on the grid.
    pub(super) fn route(&mut self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        let mut digs = self.find(from, to)?;
        let (mut cell, mut route) = (to, Vec::new());
        while cell != from {
            let state = usize::from(digs) * self.prices.len() + self.index(cell);
            let direction = Direction::ALL[usize::from(self.entered_by[state])];
            route.push(direction);
            cell = cell.moved(direction.opposite(), 1);
            digs += self.prices[self.index(cell)];
        }
        route.reverse();
        Some(route)
    }

    /// Returns the digs that a best route brings to `to`.
    fn find(&mut self, from: Cell, to: Cell) -> Option<u8> {
        if self.entered.len() > self.few {
            self.wanted.clone_from(&self.prices);
        }
        self.entered.drain(..).for_each(|index| self.wanted[index] = self.prices[index]);
        self.later.clear();
        self.now.clear();
        self.now.push(Step::new(from, self.digs, Direction::Down));
        let mut done = 0;
        while let Some(step) = self.pop() {
            let (cell, index) = (step.cell(), self.index(step.cell()));
            if step.digs < self.wanted[index] {
                continue;
            }
            self.wanted[index] = step.digs + 1;
            if self.entered.len() <= self.few {
                self.entered.push(index);
            }
            self.entered_by[usize::from(step.digs) * self.prices.len() + index] =
                step.direction as u8;
            if cell == to {
                return Some(step.digs);
            }

            let digs = step.digs - self.prices[index];
            let is_nearer =
                [cell.row < to.row, cell.col > to.col, cell.col < to.col, cell.row > to.row];
            let beside = [index + self.width, index - 1, index + 1, index - self.width];
            // The longer axis goes on the stack last, so that two moves towards the goal stay available.
            let is_tall = cell.row.abs_diff(to.row) > cell.col.abs_diff(to.col);
            for side in if is_tall { [1, 2, 0, 3] } else { [0, 3, 1, 2] } {
                if digs >= self.wanted[beside[side]] {
                    let direction = Direction::ALL[side];
                    let stack = if is_nearer[side] { &mut self.now } else { &mut self.later };
                    stack.push(Step::new(cell.moved(direction, 1), digs, direction));
                }
            }
            tick(Stage::Solving, done, self.entered_by.len());
            done += 1;
        }
        None
    }

    fn pop(&mut self) -> Option<Step> {
        if self.now.is_empty() {
            mem::swap(&mut self.now, &mut self.later);
        }
        self.now.pop()
    }

    pub(super) fn bytes(&self) -> usize {
        let steps = self.now.capacity() + self.later.capacity();
        self.prices.len() + self.wanted.len() + self.entered_by.len() + steps * size_of::<Step>()
    }
}

impl Step {
    fn new(cell: Cell, digs: u8, direction: Direction) -> Self {
        Self { row: cell.row as u16, col: cell.col as u16, digs, direction }
    }

    fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}
