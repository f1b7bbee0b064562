//! Breadth-first search of a [plain](Maze::is_plain) maze, one layer at a time.
//!
//! There every move goes to the next cell and can be taken back, so a layer is a flat array in
//! which a neighbour is a fixed step away. A border of blocked cells saves testing for the edge.

use crate::maze::{Cell, Maze, Size, State};
use crate::progress::{Stage, tick_over};

/// A cell that has been reached holds one more than its moves.
const BLOCKED: u32 = 0;
const UNVISITED: u32 = u32::MAX;
/// The least room that the queue is given to grow into.
const SPARE: usize = 1024;

/// A cell to spread from, and the entry that it counts as having.
#[derive(Clone, Copy)]
struct Source {
    entry: u32,
    index: usize,
}

/// The entries of a table of moves to a finish on one of `cells`.
///
/// Nothing collected is ever lost, so each layer depends only on those that hold more.
pub(super) fn to_finish(maze: &Maze, cells: impl Iterator<Item = Cell> + Clone) -> Vec<u32> {
    let (size, everything) = (maze.size(), maze.everything());
    let mut search = Search::new(maze, maze.layers());
    for collected in everything.subsets().rev() {
        let layer = State { collected, ..maze.start_state() };
        search.add_layer(layer);

        let mut sources = Vec::new();
        if maze.may_finish(collected) {
            for cell in cells.clone().filter(|&cell| maze.is_finish(State { cell, ..layer })) {
                sources.push(search.mark(cell, 1, 1));
            }
        }
        // Stepping onto something new leads into a layer that is done already.
        for cell in maze.uncollected(collected) {
            let above = everything.index() - maze.collect(cell, collected).index();
            let entry = search.table[above * size.area() + size.index(cell)];
            sources.push(search.mark(cell, BLOCKED, entry));
        }
        sources.retain(|source| source.entry != BLOCKED);
        sources.sort_unstable_by_key(|source| source.entry);
        search.spread(&sources, None);
        search.remove_border();
    }
    search.table
}

/// For each cell, one more than its moves from `source`, or 0. It stops soon after it reaches
/// `goal`, and passes only those doors whose keys are held at the source.
pub(in crate::solve) fn flood(maze: &Maze, source: State, goal: Option<Cell>) -> Vec<u32> {
    let mut search = Search::new(maze, 1);
    search.add_layer(source);
    let source_cell = search.mark(source.cell, 1, 1);
    if maze.is_floor(source.cell) {
        search.spread(&[source_cell], goal.map(|goal| search.index(goal)));
    }
    search.remove_border();
    search.table
}

struct Search<'a> {
    maze: &'a Maze,
    size: Size,
    /// The finished layers, and then the one being searched, which has its border.
    table: Vec<u32>,
    /// Where the layer being searched begins.
    base: usize,
    queue: Vec<u32>,
    /// For the progress bar: the cells expanded, and the most that there can be.
    done: usize,
    all: usize,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze, layers: usize) -> Self {
        let size = maze.size();
        let with_border = (size.cols() as usize + 1) * (size.rows() as usize + 2);
        let table = Vec::with_capacity((layers - 1) * size.area() + with_border);
        let all = layers * maze.floor_count();
        Self { maze, size, table, base: 0, queue: Vec::new(), done: 0, all }
    }

    /// One blocked cell between rows is the border of both.
    fn width(&self) -> usize {
        self.size.cols() as usize + 1
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.width() + cell.col as usize
    }

    fn add_layer(&mut self, layer: State) {
        self.base = self.table.len();
        self.table.resize(self.base + self.width(), BLOCKED);
        for row in self.maze.tiles().rows() {
            self.table
                .extend(row.iter().map(|tile| if tile.is_solid() { BLOCKED } else { UNVISITED }));
            self.table.push(BLOCKED);
        }
        self.table.resize(self.table.len() + self.width(), BLOCKED);
        for &door in self.maze.doors().iter().filter(|&&door| !self.maze.can_enter(door, layer)) {
            let index = self.base + self.index(door);
            self.table[index] = BLOCKED;
        }
    }

    /// Stores `stored` for `cell`, and returns it as a source that counts as having `entry`.
    fn mark(&mut self, cell: Cell, stored: u32, entry: u32) -> Source {
        let index = self.index(cell);
        self.table[self.base + index] = stored;
        Source { entry, index }
    }

    /// Spreads from each of `sources`, nearest first, once the search has got as far as it is.
    fn spread(&mut self, mut sources: &[Source], goal: Option<usize>) {
        let (width, goal) = (self.width(), goal.unwrap_or(usize::MAX));
        let cells = &mut self.table[self.base..];
        self.queue.clear();
        while !self.queue.is_empty() || !sources.is_empty() {
            let (mut front, mut back) = (0, self.queue.len());
            self.queue.resize(2 * back + SPARE, 0);
            let queue = &mut self.queue[..];
            while back + 4 <= queue.len() {
                let queued = queue[front] as usize;
                let next = if front < back { cells[queued] } else { UNVISITED };
                let Source { entry, index } = match sources.split_first() {
                    Some((&source, rest)) if source.entry <= next => {
                        sources = rest;
                        source
                    }
                    _ if front == back => break,
                    _ => {
                        front += 1;
                        Source { entry: next, index: queued }
                    }
                };
                if index == goal {
                    return;
                }
                // Which neighbours are new is unpredictable, so each is written to the queue, and
                // the queue grows only by those that were. That needs no branch.
                for beside in [index + width, index - 1, index + 1, index - width] {
                    let old = cells[beside];
                    cells[beside] = old.min(entry + 1);
                    queue[back] = beside as u32;
                    back += usize::from(old == UNVISITED);
                }
            }
            self.queue.truncate(back);
            self.queue.drain(..front);
            tick_over(Stage::Solving, self.done..self.done + front, self.all);
            self.done += front;
        }
    }

    /// Closes the rows up, and gives 0 to the cells that were not reached.
    fn remove_border(&mut self) {
        let cols = self.size.cols() as usize;
        for row in 0..self.size.rows() {
            let (from, to) =
                (self.base + self.index(Cell::new(row, 0)), self.base + row as usize * cols);
            let (before, after) = self.table.split_at_mut(from);
            for (entry, &found) in before[to..].iter_mut().zip(&after[..cols]) {
                *entry = if found == UNVISITED { BLOCKED } else { found };
            }
        }
        self.table.truncate(self.base + self.size.area());
    }
}
