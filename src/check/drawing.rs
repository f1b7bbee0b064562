//! A case's maze as text, with the right route on it.

use std::collections::HashSet;

use super::Case;
use super::problem::Feature;
use crate::maze::{Cell, Tile};
use crate::phrase;
use crate::solve::Solver;
use crate::text::{Explain, Language, printable};

/// A longer answer or route is cut to this many letters.
pub(super) const MAX_LETTERS: usize = 100;

/// A maze with a longer side is described, not drawn.
const MAX_DRAWN_SIDE: u32 = 40;

/// The maze, and a line that says how to read it. `None` if it is too large.
pub(super) fn drawing(case: &Case, language: Language) -> Option<String> {
    let (maze, layout, problem) = (case.maze(), &case.layout, case.problem());
    if layout.rows().max(layout.cols()) > MAX_DRAWN_SIDE {
        return None;
    }
    let route = Solver::new(maze).route();
    let states = route.iter().flat_map(|route| maze.follow(route).unwrap_or_default());
    let on_route: HashSet<Cell> = states.map(|state| state.cell).collect();

    // Where the route can cross more than floor, its mark goes beside the judge's own symbol.
    let is_plain = !problem.has(Feature::OneDig)
        && problem.tiles().all(|tile| matches!(tile, Tile::Floor | Tile::Wall));
    let draw = |cell: Cell, symbol: char| match (is_plain, on_route.contains(&cell)) {
        (true, is_on_route) => format!("{} ", plain_symbol(case, cell, is_on_route)),
        (false, true) => format!("{symbol}* "),
        (false, false) => format!("{symbol}  "),
    };
    let mut text = String::new();
    for (row, symbols) in (0..).zip(layout.written_rows()) {
        let cells = (0..).zip(symbols.chars()).map(|(col, it)| draw(Cell::new(row, col), it));
        text += &format!("    {}\n", String::from_iter(cells).trim_end());
    }
    let caption = match route.map(|route| printable(&route.to_string(), MAX_LETTERS)) {
        Ok(route) if route.is_empty() => phrase!("check-no-moves"),
        Ok(route) if is_plain => phrase!("check-route", route = route),
        Ok(route) if case.earlier.is_empty() => phrase!("check-marked-route", route = route),
        Ok(route) => phrase!("check-last-route", route = route),
        Err(obstacle) => obstacle.explain(),
    };
    Some(format!("{text}\n{}", language.say(&caption)))
}

fn plain_symbol(case: &Case, cell: Cell, is_on_route: bool) -> char {
    let maze = case.maze();
    match maze.tile(cell) {
        _ if cell == maze.start() => 'S',
        _ if maze.is_exit(cell) => 'E',
        Tile::Lever(_) => 'L',
        Tile::Wall => '#',
        _ if is_on_route => '*',
        _ => '.',
    }
}
