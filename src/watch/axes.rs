//! Works out which two numbers are a cell, and how the student counts.

use std::collections::HashSet;

use crate::maze::{Cell, Maze, TileKind};
use crate::phrase;
use crate::text::Phrase;

/// Two numbers as the student wrote them.
pub(super) type Point = (i64, i64);

/// How two numbers name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    is_column_first: bool,
    /// The number of the top row and of the left column.
    first: u8,
}

impl Axes {
    /// The most usual come first.
    pub const ALL: [Self; 4] = [
        Self { is_column_first: false, first: 0 },
        Self { is_column_first: true, first: 0 },
        Self { is_column_first: false, first: 1 },
        Self { is_column_first: true, first: 1 },
    ];

    pub fn describe(self) -> Phrase {
        if self.is_column_first {
            phrase!("watch-axes-x-y", first = u32::from(self.first))
        } else {
            phrase!("watch-axes-row-column", first = u32::from(self.first))
        }
    }

    /// `cell` as the student would write it.
    pub fn name_of(self, cell: Cell) -> String {
        let [row, col] = [cell.row, cell.col].map(|number| number + u32::from(self.first));
        if self.is_column_first { format!("({col}, {row})") } else { format!("({row}, {col})") }
    }

    /// The row and the column from 0, which may be off the grid.
    fn row_and_col(self, (one, other): Point) -> Point {
        let (row, col) = if self.is_column_first { (other, one) } else { (one, other) };
        (row - i64::from(self.first), col - i64::from(self.first))
    }

    pub(super) fn cell(self, point: Point, maze: &Maze) -> Option<Cell> {
        cell_at(self.row_and_col(point), maze)
    }

    /// How much `points`, which are all different, look like the order in which a search reaches
    /// cells. `None` if they do not.
    pub(super) fn fit(self, points: &[Point], maze: &Maze) -> Option<i64> {
        let mut reached = Reached::new(maze);
        let (mut score, mut jumps) = (0, 0);
        for (index, &point) in points.iter().enumerate() {
            let place = self.row_and_col(point);
            let is_jump = !reached.add(place);
            jumps += usize::from(is_jump);
            score += match cell_at(place, maze) {
                _ if is_jump => -4,
                Some(cell) if index == 0 && cell == maze.start() => 10,
                Some(cell) if index == 0 && is_landmark(cell, maze) => 7,
                Some(cell) if maze.is_floor(cell) || maze.digs() > 0 => 4,
                // Some searches step onto a wall or off the grid, and only then check.
                _ => -1,
            };
        }
        (score > 0 && 3 * jumps <= points.len()).then_some(score)
    }

    /// The axes that fit best, and their fit.
    pub(super) fn best(points: &[Point], maze: &Maze) -> Option<(Self, i64)> {
        let fits = Self::ALL.into_iter().filter_map(|axes| Some((axes, axes.fit(points, maze)?)));
        first_best(fits, |&(_, fit)| fit)
    }
}

/// The places that a search has reached. It may begin at any landmark.
pub(super) struct Reached {
    places: HashSet<Point>,
    /// On ice, the rows and the columns of those places.
    lines: Option<(HashSet<i64>, HashSet<i64>)>,
}

impl Reached {
    pub fn new(maze: &Maze) -> Self {
        let lines = maze.has(TileKind::Ice).then(Default::default);
        let mut reached = Self { places: HashSet::new(), lines };
        for cell in landmarks(maze) {
            reached.add(point_of(cell));
        }
        reached
    }

    /// Returns whether `place` was reached already, or is one move from a place that was.
    pub fn add(&mut self, place @ (row, col): Point) -> bool {
        let around = [place, (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
        let is_near = around.iter().any(|near| self.places.contains(near));
        self.places.insert(place);
        match &mut self.lines {
            Some((rows, cols)) => !(rows.insert(row) & cols.insert(col)),
            None => is_near,
        }
    }
}

pub(super) fn point_of(cell: Cell) -> Point {
    (cell.row.into(), cell.col.into())
}

fn cell_at((row, col): Point, maze: &Maze) -> Option<Cell> {
    let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
    maze.size().contains(cell).then_some(cell)
}

/// Where a search may begin: the start, the levers and the exits.
pub(super) fn landmarks(maze: &Maze) -> impl Iterator<Item = Cell> {
    [maze.start()].into_iter().chain(maze.levers().iter().chain(maze.exits()).copied())
}

pub(super) fn is_landmark(cell: Cell, maze: &Maze) -> bool {
    landmarks(maze).any(|landmark| landmark == cell)
}

/// Whether one move could join the two, walls aside. It does not depend on the axes.
pub(super) fn are_neighbours(one: Point, other: Point, maze: &Maze) -> bool {
    let (down, across) = (one.0.abs_diff(other.0), one.1.abs_diff(other.1));
    if maze.has(TileKind::Ice) { (down == 0) != (across == 0) } else { down + across == 1 }
}

/// The two numbers from `position` on. A lone number is taken for `row * columns + column`.
pub(super) fn point_in(numbers: &[i64], position: usize, maze: &Maze) -> Option<Point> {
    let cols = i64::from(maze.size().cols());
    match numbers {
        [index] if position == 0 => Some((index.div_euclid(cols), index.rem_euclid(cols))),
        _ => Some((*numbers.get(position)?, *numbers.get(position + 1)?)),
    }
}

/// Where the cell is among the numbers of each of `items`, by its fit plus `bonus(position)`.
pub(super) fn position_of_cell(
    items: &[&[i64]],
    maze: &Maze,
    bonus: impl Fn(usize) -> i64,
) -> Option<usize> {
    let longest = items.iter().map(|numbers| numbers.len()).max()?;
    let scores = (0..longest.saturating_sub(1).max(1)).filter_map(|position| {
        let points = distinct(items.iter().filter_map(|item| point_in(item, position, maze)));
        Some((position, Axes::best(&points, maze)?.1 + bonus(position)))
    });
    first_best(scores, |&(_, score)| score).map(|(position, _)| position)
}

pub(super) fn distinct<T: Copy + Eq + std::hash::Hash>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    all.filter(|&item| seen.insert(item)).collect()
}

/// The first of those with the highest score.
pub(super) fn first_best<T>(all: impl Iterator<Item = T>, score: impl Fn(&T) -> i64) -> Option<T> {
    all.min_by_key(|item| -score(item))
}
