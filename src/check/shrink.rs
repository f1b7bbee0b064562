//! Makes a failing case smaller, one change at a time, for as long as it still fails.

use std::iter::successors;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::case::{Case, Layout};
use crate::maze::Cell;

/// After this long, the smallest case so far will do.
const PATIENCE: Duration = Duration::from_secs(10);

/// Each of these makes a case simpler, so the shrinking comes to an end.
#[derive(Clone, Debug)]
enum Change {
    DropRows(Range<u32>),
    DropCols(Range<u32>),
    /// The same, with k lowered by one, which keeps the parity if the ends came nearer.
    AndAMove(Box<Self>),
    LowerK(u32),
    ClearWalls(Range<u32>),
}

pub(super) fn shrink<Stop>(
    mut case: Case,
    mut still_fails: impl FnMut(&Case) -> Result<bool, Stop>,
) -> Result<Case, Stop> {
    let began = Instant::now();
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        for change in changes(&case.layout) {
            // What helped once often helps again.
            while let Some(smaller) = change.made_to(&case.layout)
                && let Some(smaller) = Case::new(case.problem, smaller)
                && began.elapsed() < PATIENCE
                && still_fails(&smaller)?
            {
                (case, has_shrunk) = (smaller, true);
            }
            if began.elapsed() >= PATIENCE {
                return Ok(case);
            }
        }
    }
    Ok(case)
}

/// The boldest come first.
fn changes(layout: &Layout) -> Vec<Change> {
    let halves = |whole: u32| successors(Some(whole), |&n| (n > 1).then_some(n / 2));
    let runs = |all: u32, length: u32| {
        (0..all).step_by(length.max(1) as usize).map(move |first| first..first + length)
    };
    let mut changes = Vec::new();
    changes.extend(layout.k.into_iter().flat_map(halves).map(|by| Change::LowerK(by / 2 * 2)));
    changes.extend(layout.k.map(|_| Change::LowerK(1)));
    for length in halves(layout.rows.max(layout.cols)) {
        let rows = runs(layout.rows, length).map(Change::DropRows);
        for drop in rows.chain(runs(layout.cols, length).map(Change::DropCols)) {
            changes.extend(layout.k.map(|_| Change::AndAMove(Box::new(drop.clone()))));
            changes.push(drop);
        }
    }
    // Clearing walls one by one is for when the maze is small.
    let walls = layout.walls.len() as u32;
    for length in halves(walls).take(6) {
        changes.extend(runs(walls, length).map(Change::ClearWalls));
    }
    changes
}

impl Change {
    /// `None` if it would change nothing, or cannot be made.
    fn made_to(&self, layout: &Layout) -> Option<Layout> {
        let changed = match self {
            Self::DropRows(rows) => without_rows(layout, rows)?,
            Self::DropCols(cols) => flipped(&without_rows(&flipped(layout), cols)?),
            Self::AndAMove(drop) => Self::LowerK(1).made_to(&drop.made_to(layout)?)?,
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

fn flipped(layout: &Layout) -> Layout {
    let flipped = with_each_cell(layout, |cell| Cell::new(cell.col, cell.row));
    Layout { rows: layout.cols, cols: layout.rows, ..flipped }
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
