//! One test case. A [`Layout`] may be anything; a [`Case`] is within its problem's limits.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Parameters, Problem};
use crate::generate::SeededRng;
use crate::maze::{Cell, Draft, Maze, Size, Unit};
use crate::solve::Solver;
use crate::trace::AnswerValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub rows: u32,
    pub cols: u32,
    /// [`Case::new`] removes any that lie under the start, the lever or the exit.
    pub walls: BTreeSet<Cell>,
    pub start: Cell,
    pub lever: Option<Cell>,
    pub exit: Cell,
    pub k: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub(super) problem: &'static Problem,
    pub(super) layout: Layout,
    maze: Maze,
    expected: AnswerValue,
}

impl Layout {
    /// A grid with no walls, with the start at the top left and the exit at the bottom right.
    pub fn open(rows: u32, cols: u32) -> Self {
        let (start, exit) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        Self { rows, cols, walls: BTreeSet::new(), start, lever: None, exit, k: None }
    }

    /// `None` if the maze has anything that a layout cannot hold, since no judge could be given it.
    pub fn of(maze: &Maze) -> Option<Self> {
        let has_keys = !maze.keys().is_empty() || !maze.doors().is_empty();
        if !maze.is_plain() || has_keys || maze.levers().len() > 1 || maze.exits().len() > 1 {
            return None;
        }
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

    /// The symbols of each row, from the top.
    pub fn map_rows<T, Row: FromIterator<T>>(&self, symbol: impl Fn(Cell) -> T) -> Vec<Row> {
        let row = |row| (0..self.cols).map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.rows).map(row).collect()
    }

    /// The start, the exit and any lever.
    pub fn landmarks(&self) -> Vec<Cell> {
        [self.start, self.exit].into_iter().chain(self.lever).collect()
    }

    pub fn letter_at(&self, cell: Cell) -> Option<char> {
        let letters = [(Some(self.start), 'S'), (Some(self.exit), 'E'), (self.lever, 'L')];
        letters.into_iter().find(|&(place, _)| place == Some(cell)).map(|(_, letter)| letter)
    }

    pub fn with_random_walls(self, rng: &mut SeededRng) -> Self {
        // A single wall cuts off a maze that is one cell wide.
        let percent = if self.rows.min(self.cols) == 1 { rng.below(3) } else { rng.below(42) };
        Self { walls: self.cells().filter(|_| rng.below(100) < percent).collect(), ..self }
    }

    fn is_legal(&self, problem: &Problem) -> bool {
        let landmarks = self.landmarks();
        [self.rows, self.cols].iter().all(|side| problem.sides.contains(side))
            && landmarks.iter().all(|cell| cell.row < self.rows && cell.col < self.cols)
            && BTreeSet::from_iter(&landmarks).len() == landmarks.len()
            && (problem.allows)(self)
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
    /// `None` if `layout` is outside the problem's limits.
    pub(super) fn new(problem: &'static Problem, mut layout: Layout) -> Option<Self> {
        for landmark in layout.landmarks() {
            layout.walls.remove(&landmark);
        }
        if !layout.is_legal(problem) {
            return None;
        }
        let maze = layout.build(problem.unit)?;
        let expected = Solver::new(&maze).answer().into();
        Some(Self { problem, layout, maze, expected })
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn expected(&self) -> &AnswerValue {
        &self.expected
    }

    /// Whether `answer` is right.
    pub(crate) fn accepts(&self, answer: &Value) -> bool {
        is_same(&self.expected, answer)
    }

    /// The arguments of the judge's function, as a JSON array.
    pub fn arguments(&self) -> Value {
        (self.problem.arguments)(&self.layout)
    }

    /// The arguments as they are written between the brackets of a call.
    pub fn input_text(&self) -> String {
        let array = self.arguments().to_string();
        let inside = &array[1..array.len() - 1];
        let has_several = self.problem.parameters == Parameters::SevenNumbers;
        if has_several { inside.replace(',', ", ") } else { inside.to_owned() }
    }
}

/// 11.0 equals 11, as it does in JavaScript and Python, but the string "11" does not.
pub(super) fn is_same(expected: &AnswerValue, answer: &Value) -> bool {
    match expected {
        AnswerValue::Number(number) => answer.as_f64() == Some(*number as f64),
        AnswerValue::Text(text) => answer.as_str() == Some(text),
    }
}
