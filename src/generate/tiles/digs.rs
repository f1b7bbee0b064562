//! Digs, and the hard rock that limits where they can be spent.

use super::detour::BestRoutes;
use super::{patches, zones};
use crate::generate::SeededRng;
use crate::maze::{Draft, Grid, Maze, Tile};

/// One wall in this many becomes rock, unless more are needed to seal the zones.
const WALLS_PER_ROCK: usize = 3;

pub(super) fn add(maze: &Maze, digs: usize, rng: &mut SeededRng) -> Option<Maze> {
    let (size, zones) = (maze.size(), zones::of_all_cells(maze));
    let mut draft = Draft::of(maze);
    draft.set_digs(digs as u64).ok()?;

    let mut is_soft = Grid::filled(size, false);
    let mut rocks = (size.area() - maze.floor_count()).div_ceil(WALLS_PER_ROCK);
    for wall in size.cells().filter(|&cell| !maze.is_floor(cell)) {
        // Where two walls of different zones meet, it is enough that one of them is rock.
        let leads_out = |next| {
            if maze.is_floor(next) { zones[next] != zones[wall] } else { zones[next] > zones[wall] }
        };
        if size.neighbours(wall).any(leads_out) {
            draft.set_ground(wall, Tile::Rock);
            rocks = rocks.saturating_sub(1);
        } else {
            is_soft[wall] = true;
        }
    }
    patches::scatter(&mut draft, is_soft, rocks, rng, |_| Tile::Rock);

    // With many loops there may be no shortcut to dig. A new wall across the best routes makes one.
    let routes = BestRoutes::of(maze)?;
    if super::least_cost(&draft.clone().build().ok()?)? == routes.moves() {
        let detour =
            routes.detour(maze, |_| true, |_, _| true, rng).filter(|it| it.wall.is_none())?;
        let moves = rng.pick(detour.avoids.iter().copied())?;
        routes.after(moves).iter().for_each(|state| draft.set_ground(state.cell, Tile::Wall));
    }
    draft.build().ok()
}
