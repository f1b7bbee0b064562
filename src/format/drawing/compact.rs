//! Drawings in which each line is a row of posts, and box-drawing characters show their walls.
//!
//! ```text
//! ┌───┬─┐
//! ├─╴ ╵ │
//! └─────┘
//! ```

use std::collections::BTreeSet;

use super::lattice::{GridLines, LineDrawing};
use crate::format::error::ReadError;
use crate::format::grid::line_symbol;
use crate::maze::{Grid, Size};

/// The characters with a line from their middle down.
const DOWN: &str = "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻";

pub(super) fn goes_down(line: &str) -> bool {
    !line.is_ascii() && line.contains(|symbol| DOWN.contains(symbol))
}

/// Whether two lines in a row have posts, so that there are no lines of rooms between them.
pub(super) fn is_compact(lines: &[&str]) -> bool {
    let has_posts =
        |line: &str| line.contains(|it: char| !it.is_ascii() && "+-".contains(line_symbol(it)));
    lines.windows(2).any(|pair| has_posts(pair[0]) && has_posts(pair[1]))
}

pub(super) fn walls(drawing: &LineDrawing) -> Result<Grid<bool>, ReadError> {
    let is_post = |symbol| "+|".contains(line_symbol(symbol));
    let posts = |line: &&str| -> Vec<usize> {
        line.chars().enumerate().filter(|it| is_post(it.1)).map(|it| it.0).collect()
    };
    let lines = &drawing.lines;
    let columns: BTreeSet<usize> = lines.iter().flat_map(posts).collect();
    let across = GridLines::of(&columns, true).map_err(|x| {
        drawing.error(lines.iter().position(|line| posts(line).contains(&x)).unwrap_or(0), x)
    })?;
    let size = Size::new(2 * lines.len() as u64 - 1, 2 * across.spaces as u64 + 1)?;

    let mut walls = Vec::with_capacity(size.area());
    for row in 0..size.rows() as usize {
        let line: Vec<char> = lines[row / 2].chars().collect();
        walls.extend((0..size.cols() as usize).map(|col| {
            let symbol = line.get(across.first + col / 2 * across.pitch + col % 2).copied();
            match (row % 2, col % 2) {
                (0, 0) => true,
                (0, _) => symbol.is_some_and(|symbol| line_symbol(symbol) == '-'),
                (_, 0) => symbol.is_some_and(|symbol| DOWN.contains(symbol)),
                _ => false,
            }
        }));
    }
    Ok(Grid::of_values(size, walls))
}
