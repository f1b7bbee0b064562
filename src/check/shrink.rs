//! Makes a failing case smaller, one change at a time, for as long as it still fails.

use std::iter::successors;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::problem::Feature;
use super::{Case, layout::Layout};
use crate::maze::Cell;

/// After this long, shrinking stops at the smallest case so far.
const TIME_BUDGET: Duration = Duration::from_secs(10);
/// Cells are changed one at a time only in a maze with no more than this many that are not open.
const FEW_CELLS: usize = 40;

/// Each of these makes a case simpler, so the shrinking comes to an end.
#[derive(Clone, Debug)]
enum Simplification {
    /// Leaves one maze out of an input that holds several.
    DropMaze,
    /// Drops these rows and these columns. Either may be none.
    Drop(Range<u32>, Range<u32>),
    /// Drops rows or columns and lowers k by one, which keeps the parity if the ends came nearer.
    DropAndLowerK(Box<Self>),
    LowerK(u32),
    DropExit(usize),
    /// Opens the cells with these numbers among those that are not open.
    Clear(Range<u32>),
    /// Lowers the cost of a cell by one.
    LowerCost(Cell),
}

pub(super) fn shrink<Error>(
    mut case: Case,
    mut still_fails: impl FnMut(&Case) -> Result<bool, Error>,
) -> Result<Case, Error> {
    let began = Instant::now();
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        for (maze, simplification) in simplifications(&case) {
            // Repeat it for as long as the case still fails.
            while let Some(smaller) = simplification.apply_to_maze(&case, maze)
                && began.elapsed() < TIME_BUDGET
                && still_fails(&smaller)?
            {
                (case, has_shrunk) = (smaller, true);
            }
            if began.elapsed() >= TIME_BUDGET {
                return Ok(case);
            }
        }
    }
    Ok(case)
}

/// Each with the number of the maze that it changes. Those that remove the most come first.
fn simplifications(case: &Case) -> Vec<(usize, Simplification)> {
    let parts = case.parts();
    let mut all =
        Vec::from_iter((0..parts.len()).rev().map(|maze| (maze, Simplification::DropMaze)));
    for (maze, part) in parts.iter().enumerate() {
        all.extend(simplifications_of(&part.layout).into_iter().map(|change| (maze, change)));
    }
    all
}

fn simplifications_of(layout: &Layout) -> Vec<Simplification> {
    use Simplification::*;
    let halves = |whole: u32| successors(Some(whole), |&n| (n > 1).then_some(n / 2));
    let mut simplifications = Vec::new();
    if let Some(k) = layout.k {
        simplifications.extend(halves(k).map(|by| LowerK(by / 2 * 2)).chain([LowerK(1)]));
    }
    for drop in halves(layout.rows().max(layout.cols())).flat_map(|length| drops(layout, length)) {
        if layout.k.is_some() {
            simplifications.push(DropAndLowerK(Box::new(drop.clone())));
        }
        simplifications.push(drop);
    }
    simplifications.extend((0..layout.exits.len()).map(DropExit));
    // Only the six longest runs are tried, so single cells are cleared only when few are covered.
    let covered = covered_cells(layout);
    for length in halves(covered.len() as u32).take(6) {
        simplifications.extend(runs(covered.len() as u32, length).map(Clear));
    }
    if covered.len() <= FEW_CELLS {
        simplifications.extend(covered.into_iter().map(LowerCost));
    }
    simplifications
}

/// The ways to drop `length` rows or columns. A square loses both at once.
fn drops(layout: &Layout, length: u32) -> Vec<Simplification> {
    let (rows, cols) = (runs(layout.rows(), length), runs(layout.cols(), length));
    let pairs: Vec<_> = if !layout.problem.has(Feature::Square) {
        rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect()
    } else if layout.rows() > 8 * length {
        rows.zip(cols).collect()
    } else {
        rows.flat_map(|rows| cols.clone().map(move |cols| (rows.clone(), cols))).collect()
    };
    pairs.into_iter().map(|(rows, cols)| Simplification::Drop(rows, cols)).collect()
}

fn runs(all: u32, length: u32) -> impl Iterator<Item = Range<u32>> + Clone {
    (0..all).step_by(length.max(1) as usize).map(move |first| first..first + length)
}

fn covered_cells(layout: &Layout) -> Vec<Cell> {
    let open = layout.problem.open_ground();
    layout.cells().filter(|&cell| layout.at(cell) != open).collect()
}

impl Simplification {
    /// `None` if it would change nothing, or cannot be made within the problem's limits.
    fn apply_to_maze(&self, case: &Case, maze: usize) -> Option<Case> {
        let mut parts = case.parts();
        let layout = &parts.get(maze)?.layout;
        if let Self::DropMaze = self {
            parts.remove(maze);
        } else {
            parts[maze] = Case::new(self.apply(layout)?).filter(|it| it.layout != *layout)?;
        }
        Case::joining(parts)
    }

    fn apply(&self, layout: &Layout) -> Option<Layout> {
        let mut changed = layout.clone();
        match self {
            Self::DropMaze => return None,
            Self::Drop(rows, cols) => return without(changed, rows, cols),
            Self::DropAndLowerK(drop) => return Self::LowerK(1).apply(&drop.apply(layout)?),
            Self::LowerK(by) => changed.k = Some(layout.k?.checked_sub(*by)?),
            Self::DropExit(number) => {
                layout.exits.get(*number)?;
                changed.exits.remove(*number);
            }
            Self::Clear(numbers) => {
                let cells = covered_cells(layout).into_iter().skip(numbers.start as usize);
                for cell in cells.take(numbers.len()) {
                    changed.set(cell, layout.problem.open_ground());
                }
            }
            Self::LowerCost(cell) => {
                let symbol = layout.ground.get(cell.row as usize)?.get(cell.col as usize)?;
                let cost = symbol.to_digit(10).filter(|&cost| cost > 1)?;
                changed.set(*cell, char::from_digit(cost - 1, 10)?);
            }
        }
        Some(changed)
    }
}

/// A start, lever or exit in those rows or columns moves to the nearest that is left.
fn without(mut layout: Layout, rows: &Range<u32>, cols: &Range<u32>) -> Option<Layout> {
    let leaves_some =
        |dropped: &Range<u32>, all| dropped.end <= all && (dropped.len() as u32) < all;
    if !leaves_some(rows, layout.rows()) || !leaves_some(cols, layout.cols()) {
        return None;
    }
    layout.ground.drain(rows.start as usize..rows.end as usize);
    for row in &mut layout.ground {
        row.drain(cols.start as usize..cols.end as usize);
    }
    let last = layout.last_cell();
    let shifted = |line: u32, gap: &Range<u32>| line - (line.clamp(gap.start, gap.end) - gap.start);
    let moved = |cell: Cell| {
        Cell::new(shifted(cell.row, rows).min(last.row), shifted(cell.col, cols).min(last.col))
    };
    let exits = layout.exits.iter().copied().map(moved).collect();
    Some(Layout { start: moved(layout.start), lever: layout.lever.map(moved), exits, ..layout })
}
