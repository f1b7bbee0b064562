//! A maze in the symbols of one problem. It may be outside that problem's rules and limits.

use super::problem::{Ends, Feature, Problem};
use crate::generate::SeededRng;
use crate::maze::{Cell, Draft, Maze, MazeError, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub problem: &'static Problem,
    /// One of the problem's symbols for each cell, row by row. It is never empty.
    pub ground: Vec<Vec<char>>,
    pub start: Cell,
    pub lever: Option<Cell>,
    pub exits: Vec<Cell>,
    pub k: Option<u32>,
}

impl Layout {
    /// A grid of open ground, with the start at the top left and the exit at the bottom right.
    pub fn open(problem: &'static Problem, rows: u32, cols: u32) -> Self {
        let ground = vec![vec![problem.open_ground(); cols as usize]; rows as usize];
        let (start, exits) = (Cell::new(0, 0), vec![Cell::new(rows - 1, cols - 1)]);
        Self { problem, ground, start, lever: None, exits, k: None }
    }

    /// Reads rows of the problem's symbols, with spaces between them.
    pub fn read(problem: &'static Problem, rows: &str) -> Self {
        let ground = rows.split_whitespace().map(|row| row.chars().collect()).collect();
        let mut layout = Self { ground, ..Self::open(problem, 1, 1) };
        layout.exits = vec![layout.last_cell()];
        if let Ends::Letters { start, exit } = problem.ends {
            let all = |letter| Vec::from_iter(layout.cells().filter(|&it| layout.at(it) == letter));
            (layout.start, layout.lever, layout.exits) =
                (all(start)[0], all(LEVER).pop(), all(exit));
        }
        layout
    }

    pub fn rows(&self) -> u32 {
        self.ground.len() as u32
    }

    pub fn cols(&self) -> u32 {
        self.ground[0].len() as u32
    }

    pub fn last_cell(&self) -> Cell {
        Cell::new(self.rows() - 1, self.cols() - 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub fn at(&self, cell: Cell) -> char {
        self.ground[cell.row as usize][cell.col as usize]
    }

    pub fn set(&mut self, cell: Cell, symbol: char) {
        self.ground[cell.row as usize][cell.col as usize] = symbol;
    }

    /// The start, the exits and any lever.
    pub fn landmarks(&self) -> Vec<Cell> {
        [self.start].into_iter().chain(self.exits.iter().copied()).chain(self.lever).collect()
    }

    /// The rows as the judge writes them, with any letters for the start, the lever and the exits.
    pub fn written_rows(&self) -> Vec<String> {
        let mut written = self.clone();
        if let Ends::Letters { start, exit } = self.problem.ends {
            written.set(self.start, start);
            self.exits.iter().for_each(|&cell| written.set(cell, exit));
            self.lever.iter().for_each(|&cell| written.set(cell, LEVER));
        }
        written.ground.iter().map(String::from_iter).collect()
    }

    /// The usual input of a whole program: a line with two numbers, and then the rows.
    pub fn text_after(&self, first: u32, second: u32) -> String {
        format!("{first} {second}\n{}\n", self.written_rows().join("\n"))
    }

    /// Makes each cell a wall with a chance of `percent` in 100.
    pub fn with_walls(mut self, percent: u32, rng: &mut SeededRng) -> Self {
        let wall = self.problem.hardest_ground();
        for symbol in self.ground.iter_mut().flatten().filter(|_| rng.below(100) < percent) {
            *symbol = wall;
        }
        self
    }

    /// Scatters so few walls that there is usually a way through.
    pub fn with_random_walls(self, rng: &mut SeededRng) -> Self {
        // A single wall cuts off a maze that is one cell wide.
        let percent = if self.rows().min(self.cols()) == 1 { rng.below(3) } else { rng.below(42) };
        self.with_walls(percent, rng)
    }

    pub fn random_cell(&self, rng: &mut SeededRng) -> Cell {
        Cell::new(rng.below(self.rows()), rng.below(self.cols()))
    }

    pub fn build(&self) -> Result<Maze, MazeError> {
        let problem = self.problem;
        let mut draft = Draft::new(Size::new(self.rows().into(), self.cols().into())?);
        for (row, symbols) in (0..).zip(&self.ground) {
            for (col, &symbol) in (0..).zip(symbols) {
                draft.set_tile(Cell::new(row, col), (problem.tile)(symbol))?;
            }
        }
        self.lever.iter().try_for_each(|&lever| draft.add_lever(lever))?;
        draft.set_start(self.start);
        self.exits.iter().for_each(|&exit| draft.add_exit(exit));
        draft.set_digs(problem.has(Feature::OneDig).into())?;
        draft.set_exact_moves(self.k.map(u64::from));
        draft.set_unit(problem.unit);
        draft.build()
    }
}

const LEVER: char = 'L';
