//! Whether each kind of tile changes the best route, and by how much.

use super::{TileOptions, least_cost};
use crate::maze::{Draft, Maze, State, Tile, TileKind};

/// The best route's moves, plus the difference that each kind of tile makes, up to as much again.
/// `None` if there is no way out, or a kind that was asked for makes no difference.
pub(super) fn score(maze: &Maze, asked: TileOptions) -> Option<usize> {
    let route = super::best_route(maze)?;
    let moves = route.len() - 1;
    let mut differences = Vec::new();
    if asked.digs > 0 {
        let mut draft = Draft::of(maze);
        draft.set_digs(0).ok()?;
        let without = least_cost(&draft.build().ok()?).unwrap_or(usize::MAX);
        differences.push(without - maze.cost_along(&route));
    }
    if asked.switches > 0 && !route.iter().any(|state| state.gates_swapped) {
        return None;
    }
    for (is_asked, kinds) in [
        (asked.ice > 0.0, &[TileKind::Ice][..]),
        (asked.mud > 0.0, &[TileKind::Mud]),
        (asked.switches > 0, &[TileKind::Switch, TileKind::Gate]),
    ] {
        if differences.contains(&0) {
            return None;
        }
        if is_asked {
            differences.push(waste(&made_floor(maze, kinds)?, maze, &route)?);
        }
    }
    let bonus: usize = differences.iter().map(|&difference| difference.min(moves)).sum();
    (!differences.contains(&0)).then_some(moves + bonus)
}

/// How much more than its own best route it costs in `plainer` to cross the same cells as `route`
/// does in `maze`. `None` if they cannot be crossed there.
fn waste(plainer: &Maze, maze: &Maze, route: &[State]) -> Option<usize> {
    let keeps_ice = plainer.has(TileKind::Ice) == maze.has(TileKind::Ice);
    let mut walk = Vec::new();
    for pair in route.windows(2) {
        let direction = maze.moves(pair[0]).find(|step| step.to == pair[1])?.direction;
        let moves = if keeps_ice { 1 } else { pair[0].cell.manhattan(pair[1].cell) };
        walk.extend((0..moves).map(|_| direction));
    }
    let states = plainer.follow(&walk).ok().filter(|it| plainer.is_finish(it[walk.len()]))?;
    Some(plainer.cost_along(&states) - least_cost(plainer)?)
}

fn made_floor(maze: &Maze, kinds: &[TileKind]) -> Option<Maze> {
    let mut draft = Draft::of(maze);
    for cell in maze.size().cells().filter(|&cell| kinds.contains(&maze.tile(cell).kind())) {
        draft.set_tile(cell, Tile::Floor).ok()?;
    }
    draft.build().ok()
}
