//! Mud: one stretch across the best routes that is worth going around, and puddles elsewhere, of
//! which some are cheaper to cross.

use super::detour::BestRoutes;
use super::patches;
use crate::generate::SeededRng;
use crate::maze::{Draft, Grid, Maze, Tile, limits};

/// The most that mud can add to the cost of a move.
const MOST_ADDED: usize = limits::COST - 1;

pub(super) fn add(maze: &Maze, share: f64, rng: &mut SeededRng) -> Option<Maze> {
    let routes = BestRoutes::of(maze)?;
    let detour =
        routes.detour(maze, |_| true, |avoided, extra| avoided * MOST_ADDED > extra, rng)?;
    let mut draft = Draft::of(maze);
    let mut is_free = Grid::filled(maze.size(), false);
    maze.size().cells().for_each(|cell| is_free[cell] = maze.is_bare(cell));
    detour.cells.iter().for_each(|&cell| is_free[cell] = false);
    if let Some(wall) = detour.wall {
        draft.set_ground(wall, Tile::Floor);
    }

    // The stretch costs only a little more than the detour, so that the choice has to be worked out.
    let needed = detour.extra + 1;
    let length =
        (rng.within(1..4) as usize).clamp(needed.div_ceil(MOST_ADDED), detour.avoids.len());
    let mud = Tile::Ground(1 + needed.div_ceil(length) as u8);
    let mut wanted = super::share_of_floor(maze, share);
    for &moves in &detour.avoids[(detour.avoids.len() - length) / 2..][..length] {
        for state in routes.after(moves) {
            if std::mem::take(&mut is_free[state.cell]) {
                draft.set_ground(state.cell, mud);
                wanted = wanted.saturating_sub(1);
            }
        }
    }
    // The lesser of two draws makes shallow mud more common than deep.
    let depth = |rng: &mut SeededRng| rng.within(2..limits::COST as u32 + 1) as u8;
    patches::scatter(&mut draft, is_free, wanted, rng, |rng| {
        Tile::Ground(depth(rng).min(depth(rng)))
    });
    draft.build().ok()
}
