//! Makes a failing case smaller, one change at a time, for as long as it still fails.

use std::iter::successors;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::case::{Case, Layout};
use crate::maze::Cell;

/// After this long, shrinking stops at the smallest case so far.
const TIME_BUDGET: Duration = Duration::from_secs(10);

/// Each of these makes a case simpler, so the shrinking comes to an end.
#[derive(Clone, Debug)]
enum Simplification {
    DropRows(Range<u32>),
    DropCols(Range<u32>),
    /// Drops rows or columns and lowers k by one, which keeps the parity if the ends came nearer.
    DropAndLowerK(Box<Self>),
    LowerK(u32),
    ClearWalls(Range<u32>),
}

pub(super) fn shrink<Error>(
    mut case: Case,
    mut still_fails: impl FnMut(&Case) -> Result<bool, Error>,
) -> Result<Case, Error> {
    let began = Instant::now();
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        for simplification in simplifications(&case.layout) {
            // Repeat it for as long as the case still fails.
            while let Some(smaller) = simplification.apply(&case.layout)
                && let Some(smaller) = Case::new(case.problem, smaller)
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

/// Those that remove the most come first.
fn simplifications(layout: &Layout) -> Vec<Simplification> {
    use Simplification::*;
    let halves = |whole: u32| successors(Some(whole), |&n| (n > 1).then_some(n / 2));
    let runs = |all: u32, length: u32| {
        (0..all).step_by(length.max(1) as usize).map(move |first| first..first + length)
    };
    let mut simplifications = Vec::new();
    if let Some(k) = layout.k {
        simplifications.extend(halves(k).map(|by| LowerK(by / 2 * 2)).chain([LowerK(1)]));
    }
    for length in halves(layout.rows.max(layout.cols)) {
        let rows = runs(layout.rows, length).map(DropRows);
        for drop in rows.chain(runs(layout.cols, length).map(DropCols)) {
            if layout.k.is_some() {
                simplifications.push(DropAndLowerK(Box::new(drop.clone())));
            }
            simplifications.push(drop);
        }
    }
    // With at most six lengths, walls are cleared singly only once there are few.
    let walls = layout.walls.len() as u32;
    for length in halves(walls).take(6) {
        simplifications.extend(runs(walls, length).map(ClearWalls));
    }
    simplifications
}

impl Simplification {
    /// `None` if it would change nothing, or cannot be made.
    fn apply(&self, layout: &Layout) -> Option<Layout> {
        let changed = match self {
            Self::DropRows(rows) => without_rows(layout, rows)?,
            Self::DropCols(cols) => transposed(&without_rows(&transposed(layout), cols)?),
            Self::DropAndLowerK(drop) => Self::LowerK(1).apply(&drop.apply(layout)?)?,
            Self::LowerK(by) => Layout { k: Some(layout.k?.checked_sub(*by)?), ..layout.clone() },
            Self::ClearWalls(numbers) => {
                let kept = (0..).zip(&layout.walls).filter(|(number, _)| !numbers.contains(number));
                Layout { walls: kept.map(|(_, &wall)| wall).collect(), ..layout.clone() }
            }
        };
        (changed != *layout).then_some(changed)
    }
}

/// A start, lever or exit in those rows moves to the nearest row that is left.
fn without_rows(layout: &Layout, dropped: &Range<u32>) -> Option<Layout> {
    if dropped.end > layout.rows || dropped.len() as u32 == layout.rows {
        return None;
    }
    let rows = layout.rows - dropped.len() as u32;
    let moved = |cell: Cell| {
        let dropped_above = cell.row.clamp(dropped.start, dropped.end) - dropped.start;
        Cell::new((cell.row - dropped_above).min(rows - 1), cell.col)
    };
    let mut rest = layout.clone();
    rest.walls.retain(|wall| !dropped.contains(&wall.row));
    Some(Layout { rows, ..with_each_cell(&rest, moved) })
}

fn transposed(layout: &Layout) -> Layout {
    let transposed = with_each_cell(layout, |cell| Cell::new(cell.col, cell.row));
    Layout { rows: layout.cols, cols: layout.rows, ..transposed }
}

fn with_each_cell(layout: &Layout, moved: impl Fn(Cell) -> Cell) -> Layout {
    Layout {
        walls: layout.walls.iter().copied().map(&moved).collect(),
        start: moved(layout.start),
        lever: layout.lever.map(&moved),
        exit: moved(layout.exit),
        ..*layout
    }
}
