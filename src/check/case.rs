//! One test case. A [`Layout`] may be anything; a [`Case`] is within its problem's limits.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::problem::{MOST_MOVES, Problem};
use crate::maze::{Cell, Draft, Maze, Size, Unit};
use crate::solve::Solver;
use crate::trace::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub rows: u32,
    pub cols: u32,
    /// One under the start, the lever or the exit does not count.
    pub walls: BTreeSet<Cell>,
    pub start: Cell,
    pub lever: Option<Cell>,
    pub exit: Cell,
    pub k: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub(super) problem: Problem,
    pub(super) layout: Layout,
    maze: Maze,
    expected: Verdict,
}

impl Layout {
    /// No walls, from the first corner to the last.
    pub fn open(rows: u32, cols: u32) -> Self {
        let (start, exit) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        Self { rows, cols, walls: BTreeSet::new(), start, lever: None, exit, k: None }
    }

    pub fn of(maze: &Maze) -> Option<Self> {
        Some(Self {
            rows: maze.size().rows(),
            cols: maze.size().cols(),
            walls: maze.size().cells().filter(|&cell| !maze.is_floor(cell)).collect(),
            start: maze.start(),
            lever: maze.levers().first().copied(),
            exit: *maze.exits().first()?,
            k: maze.exact_moves().map(|k| k as u32),
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    fn landmarks(&self) -> Vec<Cell> {
        [self.start, self.exit].into_iter().chain(self.lever).collect()
    }

    fn is_legal(&self, problem: Problem) -> bool {
        let landmarks = self.landmarks();
        let fits = [self.rows, self.cols].iter().all(|side| problem.sides().contains(side))
            && landmarks.iter().all(|cell| cell.row < self.rows && cell.col < self.cols)
            && BTreeSet::from_iter(&landmarks).len() == landmarks.len();
        fits && match (problem, self.lever, self.k) {
            (Problem::Shortest, None, None) => {
                landmarks == Self::open(self.rows, self.cols).landmarks()
            }
            (Problem::Lever, Some(_), None) => true,
            (Problem::Exact, None, Some(1..=MOST_MOVES)) => self.walls.is_empty(),
            _ => false,
        }
    }

    fn build(&self, unit: Unit) -> Option<Maze> {
        let mut draft = Draft::new(Size::new(self.rows.into(), self.cols.into()).ok()?);
        self.walls.iter().try_for_each(|&wall| draft.add_wall(wall)).ok()?;
        self.lever.iter().try_for_each(|&lever| draft.add_lever(lever)).ok()?;
        draft.set_start(self.start);
        draft.add_exit(self.exit);
        draft.set_exact_moves(self.k.map(u64::from));
        draft.set_unit(unit);
        draft.build().ok()
    }
}

impl Case {
    /// `None` if the judge could not ask this.
    pub(super) fn new(problem: Problem, mut layout: Layout) -> Option<Self> {
        for landmark in layout.landmarks() {
            layout.walls.remove(&landmark);
        }
        let unit = if problem == Problem::Shortest { Unit::Cells } else { Unit::Moves };
        let maze = layout.is_legal(problem).then(|| layout.build(unit))??;
        let expected = Solver::new(&maze).answer().into();
        Some(Self { problem, layout, maze, expected })
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn expected(&self) -> &Verdict {
        &self.expected
    }

    /// Whether `answer` is right.
    pub(crate) fn accepts(&self, answer: &Value) -> bool {
        is_same(&self.expected, answer)
    }

    /// The arguments of the judge's function, as a JSON array.
    pub fn arguments(&self) -> Value {
        let Layout { rows, cols, ref walls, start, lever, exit, k } = self.layout;
        let row = |row| (0..cols).map(move |col| Cell::new(row, col));
        let digit = |cell| u8::from(!walls.contains(&cell));
        let letter = |cell| match cell {
            _ if cell == start => 'S',
            _ if cell == exit => 'E',
            _ if Some(cell) == lever => 'L',
            _ if walls.contains(&cell) => 'X',
            _ => 'O',
        };
        match self.problem {
            Problem::Shortest => {
                json!([Vec::from_iter((0..rows).map(|at| Vec::from_iter(row(at).map(digit))))])
            }
            Problem::Lever => {
                json!([Vec::from_iter((0..rows).map(|at| String::from_iter(row(at).map(letter))))])
            }
            Problem::Exact => {
                json!([rows, cols, start.row + 1, start.col + 1, exit.row + 1, exit.col + 1, k])
            }
        }
    }

    /// The arguments as they stand between the brackets of a call.
    pub fn spelled(&self) -> String {
        let array = self.arguments().to_string();
        let inside = &array[1..array.len() - 1];
        if self.problem == Problem::Exact { inside.replace(',', ", ") } else { inside.to_owned() }
    }
}

/// 11.0 is 11, as it is in JavaScript and Python, but "11" is not.
pub(super) fn is_same(verdict: &Verdict, answer: &Value) -> bool {
    match verdict {
        Verdict::Number(number) => answer.as_f64() == Some(*number as f64),
        Verdict::Text(text) => answer.as_str() == Some(text),
    }
}
