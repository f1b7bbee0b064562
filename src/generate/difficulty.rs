//! How far from obvious a maze's best route is.
//!
//! The tempting route is that of a walker who makes for whichever lever, or else exit, looks
//! nearest, and fetches a key only when doors leave no other choice. It always takes the turning
//! that points most nearly at its goal, and backs out of dead ends, which are not counted.

use crate::maze::{Cell, Grid, Maze, State};
use crate::solve::Solver;

/// Higher is harder. Any maze whose tempting route is too long beats every maze where it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    misleads: bool,
    /// The best route's moves, plus what the tempting route loses, up to as much again.
    effort: usize,
}

pub(super) fn score(maze: &Maze) -> Score {
    let best = Solver::new(maze).moves_left(maze.start_state()).unwrap_or(0);
    let lost = tempting_moves(maze).unwrap_or(0).saturating_sub(best);
    Score { misleads: lost > 0, effort: best + lost.min(best) }
}

/// The length of the tempting route, if there is a way out. `None` too if the maze is not
/// [plain](Maze::is_plain): the walker backs out of dead ends, which ice, digs and gates can prevent.
pub fn tempting_moves(maze: &Maze) -> Option<usize> {
    if !maze.is_plain() {
        return None;
    }
    let (mut state, mut moves) = (maze.start_state(), 0);
    while !maze.is_finish(state) {
        let nearest_first = |mut cells: Vec<Cell>| {
            cells.sort_by_key(|cell| cell.manhattan(state.cell));
            cells
        };
        let keys = maze.uncollected(state.collected).collect();
        let goals = [maze.goals(state.collected), keys].map(nearest_first).concat();
        let leg = goals.into_iter().find_map(|goal| head_for(maze, state, goal))?;
        moves += leg.iter().position(|&state| maze.is_finish(state)).unwrap_or(leg.len() - 1);
        state = *leg.iter().find(|&&state| maze.is_finish(state)).or(leg.last())?;
    }
    Some(moves)
}

/// The states of the walker's way to `goal`, through the doors that are open as it sets out.
fn head_for(maze: &Maze, from: State, goal: Cell) -> Option<Vec<State>> {
    let mut seen = Grid::filled(maze.size(), false);
    let mut route = vec![from];
    while let Some(&state) = route.last() {
        if state.cell == goal {
            return Some(route);
        }
        seen[state.cell] = true;
        let onward = maze.moves(state).map(|step| step.to);
        let unseen = onward.filter(|next| !seen[next.cell] && maze.can_enter(next.cell, from));
        match unseen.min_by_key(|next| next.cell.manhattan(goal)) {
            Some(next) => route.push(next),
            None => route.truncate(route.len() - 1),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::parse;

    #[test]
    fn a_maze_misleads_when_the_way_that_points_at_the_exit_is_longer() {
        let misleading =
            parse("OOOOOOO\nOXXXXXO\nOSOOOXE\nXXXXOXO\nXXXXOXO\nXXXXOXO\nXXXXOXO\nXXXXOOO");
        assert_eq!(score(&misleading.unwrap()), Score { misleads: true, effort: 15 });
        assert_eq!(score(&parse("SOO\nOXO\nOOE").unwrap()), Score { misleads: false, effort: 4 });
    }

    #[test]
    fn the_tempted_walker_takes_the_nearest_lever_and_only_the_keys_that_it_must() {
        let moves = |text| tempting_moves(&parse(text).unwrap());
        assert_eq!(moves("LOSLOE"), Some(9));
        assert_eq!(moves("format: keys\nb.a@A>"), Some(4));
        assert_eq!(moves("format: keys\nb.@A>"), None);
    }
}
