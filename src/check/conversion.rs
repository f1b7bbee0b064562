//! Puts any maze into a problem's symbols, or says why that problem's input cannot hold it.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::problem::{Ends, Feature, Problem};
use crate::maze::{Cell, Maze, Tile, TileKind};
use crate::phrase;
use crate::text::Phrase;

impl Layout {
    pub(super) fn of(problem: &'static Problem, maze: &Maze) -> Result<Self, Phrase> {
        if maze.digs() > usize::from(problem.has(Feature::OneDig)) {
            return Err(phrase!("unfit-digs", digs = maze.digs()));
        }
        if maze.levers().len() > 1 {
            return Err(phrase!("unfit-levers"));
        }
        let mut layout = Self {
            start: maze.start(),
            lever: maze.levers().first().copied(),
            exits: maze.exits().to_vec(),
            k: maze.exact_moves().map(|k| k as u32),
            ..Self::open(problem, maze.size().rows(), maze.size().cols())
        };
        layout.check_rules()?;
        for cell in maze.size().cells() {
            let symbol = symbol_for(problem, maze, cell);
            layout.set(cell, symbol.ok_or_else(|| phrase!("unfit-tile", cell = cell))?);
        }
        let is_covered = |&end: &Cell| layout.at(end) != problem.open_ground();
        match layout.landmarks().into_iter().find(is_covered) {
            Some(cell) if problem.has_open_ends() => Err(phrase!("unfit-covered", cell = cell)),
            _ => Ok(layout),
        }
    }

    /// Checks what the form of the problem's input demands. Its limits on size are not checked.
    pub(super) fn check_rules(&self) -> Result<(), Phrase> {
        let has = |feature| self.problem.has(feature);
        let landmarks = self.landmarks();
        let needs_corners = matches!(self.problem.ends, Ends::OpenCorners | Ends::AnyCorners);
        let are_corners = self.start == Cell::new(0, 0) && self.exits == [self.last_cell()];
        let are_apart = BTreeSet::from_iter(&landmarks).len() == landmarks.len();
        let faults = [
            (self.exits.is_empty(), "unfit-no-exit"),
            (self.exits.len() > 1 && !has(Feature::SeveralExits), "unfit-exits"),
            (self.lever.is_some() && !has(Feature::Lever), "unfit-lever"),
            (self.lever.is_none() && has(Feature::Lever), "unfit-no-lever"),
            (self.k.is_some() && !has(Feature::ExactMoves), "unfit-k"),
            (self.k.is_none() && has(Feature::ExactMoves), "unfit-no-k"),
            (self.rows() != self.cols() && has(Feature::Square), "unfit-not-square"),
            (needs_corners && !are_corners, "unfit-corners"),
            (!needs_corners && !are_apart, "unfit-same-cell"),
        ];
        match faults.into_iter().find(|&(is_present, _)| is_present) {
            Some((_, id)) => Err(Phrase::new(id)),
            None => Ok(()),
        }
    }
}

/// In a maze without costs or ice, floor and walls become whatever the problem has in their place.
fn symbol_for(problem: &Problem, maze: &Maze, cell: Cell) -> Option<char> {
    let has_walls = problem.has(Feature::Walls);
    let is_converted = has_walls && !maze.has_costs() && !maze.has(TileKind::Ice);
    let is_end = cell == maze.start() || maze.is_exit(cell);
    let same = |tile| problem.symbols.chars().find(|&symbol| (problem.tile)(symbol) == tile);
    match maze.tile(cell) {
        Tile::Lever(_) => Some(problem.open_ground()),
        // A start or an exit that was read from a letter stands on floor, whatever is around it.
        Tile::Floor if is_converted || (is_end && has_walls) => Some(problem.open_ground()),
        Tile::Wall if is_converted => Some(problem.hardest_ground()),
        Tile::Rock if !problem.has(Feature::OneDig) => same(Tile::Wall),
        tile => same(tile),
    }
}
