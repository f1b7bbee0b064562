//! How far from obvious a maze's best route is.
//!
//! The obvious route is the one found by a walker who always takes the turning that points most
//! nearly at the goal, and backs out of dead ends. Those dead ends are not counted against it.

use crate::maze::{Cell, Grid, Maze};
use crate::solve::Solver;

/// Higher is harder. Any maze whose obvious route is too long beats every maze where it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    misleads: bool,
    /// The best route's moves, plus what the obvious route loses, up to as much again.
    effort: usize,
}

pub(super) fn score(maze: &Maze) -> Score {
    let best = Solver::new(maze).moves_left(maze.start_state()).unwrap_or(0);
    let stops = [&[maze.start()], maze.levers(), maze.exits()].concat();
    let obvious: usize = stops.windows(2).map(|leg| obvious_moves(maze, leg[0], leg[1])).sum();
    let lost = obvious.saturating_sub(best);
    Score { misleads: lost > 0, effort: best + lost.min(best) }
}

fn obvious_moves(maze: &Maze, from: Cell, goal: Cell) -> usize {
    let mut seen = Grid::filled(maze.size(), false);
    let mut route = vec![from];
    while let Some(&cell) = route.last().filter(|&&cell| cell != goal) {
        seen[cell] = true;
        let unseen = maze.neighbours(cell).filter(|&next| !seen[next]);
        match unseen.min_by_key(|next| next.manhattan(goal)) {
            Some(next) => route.push(next),
            None => route.truncate(route.len() - 1),
        }
    }
    route.len().saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::parse;
    use crate::generate::Recipe;
    use crate::maze::{Rule, Size};

    #[test]
    fn a_maze_misleads_when_the_way_that_points_at_the_exit_is_longer() {
        let misleading =
            parse("OOOOOOO\nOXXXXXO\nOSOOOXE\nXXXXOXO\nXXXXOXO\nXXXXOXO\nXXXXOXO\nXXXXOOO");
        assert_eq!(score(&misleading.unwrap()), Score { misleads: true, effort: 15 });
        assert_eq!(score(&parse("SOO\nOXO\nOOE").unwrap()), Score { misleads: false, effort: 4 });
    }

    #[test]
    fn mazes_of_the_usual_size_mislead() {
        for &rule in Rule::ALL {
            let recipe = Recipe::new(rule, Size::small(9, 13));
            assert!(
                (0..50).all(|seed| score(&recipe.generate(seed).unwrap()).misleads),
                "{rule:?}"
            );
        }
    }
}
