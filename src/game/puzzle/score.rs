//! How far a board is from a good puzzle. The search keeps the changes that lower it.

use super::plans::{crow_distance, is_slide};
use super::prototype::{Prototype, is_barrier};
use super::route::{Rivals, Shape};
use super::{Difficulty, Feature, Figures, Outcome};
use crate::maze::{Cell, Direction, Grid, Maze, State, Tile};
use crate::solve::Solver;

/// The board's faults, weighted and added up. `None` if it has no way out, or the sum is over `most`.
pub(super) fn faults(
    prototype: &Prototype,
    features: &[Feature],
    difficulty: Difficulty,
    most: usize,
) -> Option<usize> {
    let within = |faults: usize| (faults <= most).then_some(faults);
    let maze = prototype.maze()?;
    let terrain = prototype.corners() + prototype.coverage() / 6 + prototype.blank_blocks();
    let looks = within(terrain + 8 * loose_barriers(&maze))?;

    let solver = Solver::new(&maze);
    let route = maze.follow(&solver.route().ok()?).ok()?;
    let dull = within(looks + dullness(&maze, &route, features, difficulty))?;

    let rivals = Rivals::of(&solver, &route);
    let easy = within(dull + few_decisions(&rivals, difficulty))?;

    let (figures, mut trails) = Figures::with_trails(&solver)?;
    trails.push(route);
    let judged =
        within(easy + weak_traps(&figures) + 2 * idle_cells(&maze, &trails, &rivals.cells))?;
    within(judged + 40 * features.iter().filter(|it| !it.matters_in(&solver)).count())
}

/// The search aims for more decisions than a board must have.
fn few_decisions(rivals: &Rivals, difficulty: Difficulty) -> usize {
    8 * (difficulty.least_decisions() + 2).saturating_sub(rivals.decisions)
        + 10 * usize::from(!rivals.are_enough(difficulty))
}

/// How far the figures are from those of a puzzle. One best route and a near miss are best.
fn weak_traps(figures: &Figures) -> usize {
    let (least, most) = Figures::NEAR_MISS.into_inner();
    let too_good = figures.plans.iter().map(|&(_, outcome)| match outcome {
        Outcome::Cost(cost) => (figures.par + least).saturating_sub(cost),
        Outcome::Stuck => 0,
    });
    let too_bad = figures.least_loss().map_or(2, |loss| loss.saturating_sub(most).min(6));
    let ties = (figures.best_routes - 1).min(4) + figures.best_routes.ilog2() as usize;
    8 * too_good.sum::<usize>() + 3 * too_bad + 2 * ties + 15 * usize::from(!figures.is_puzzle())
}

/// How far the best route falls short of the length, shape, surprises and use of tiles that are wanted.
fn dullness(maze: &Maze, route: &[State], features: &[Feature], difficulty: Difficulty) -> usize {
    let number = difficulty.number();
    let count = |test: &dyn Fn(State, State) -> bool| {
        route.windows(2).filter(|pair| test(pair[0], pair[1])).count()
    };
    let short_of = |feature: &Feature| match feature {
        Feature::Mud => {
            let muddy = count(&|_, to| maze.tile(to.cell()).cost() > 1);
            // A trail of free ground would point out the route.
            let free = count(&|_, to| maze.tile(to.cell()).cost() == 0);
            (1 + number / 3).saturating_sub(muddy) + free.saturating_sub(route.len() / 4)
        }
        Feature::Digs => route.last().map_or(0, |last| last.digs_left()),
        Feature::Ice => (4 + number).saturating_sub(count(&|from, to| is_slide(maze, from, to))),
        Feature::Gates => {
            let presses = count(&|_, to| maze.tile(to.cell()) == Tile::Switch);
            let gates = count(&|_, to| is_barrier(maze.tile(to.cell())));
            (1 + number / 2).saturating_sub(presses) + (2 + number / 3).saturating_sub(gates)
        }
        Feature::Levers => 0,
        Feature::Keys => {
            1_usize.saturating_sub(count(&|_, to| matches!(maze.tile(to.cell()), Tile::Door(_))))
        }
    };
    // A surprise is a move that passes up a new cell nearer to the goal.
    let surprises = count(&|from, to| {
        let distance = crow_distance(maze, from, to);
        maze.moves(from).any(|other| {
            route.iter().all(|state| state.cell() != other.to.cell())
                && crow_distance(maze, from, other.to) < distance
        })
    });
    let moves = if features.contains(&Feature::Ice) { 5 + number * 3 / 2 } else { 9 + number * 2 };
    let shape = Shape::of(maze, route);
    8 * features.iter().map(short_of).sum::<usize>()
        + 4 * (1 + number / 2).saturating_sub(surprises)
        + 6 * (shape.cramped + shape.retraced)
        + 10 * usize::from(!shape.is_sound())
        + 4 * (1 + number / 2).saturating_sub(shape.bends)
        + 3 * moves.abs_diff(route.len() - 1).saturating_sub(1)
}

/// Counts the gates and doors that do not stand in a gap of a wall.
fn loose_barriers(maze: &Maze) -> usize {
    let size = maze.size();
    let is_loose = |cell| {
        let [down, left, right, up] = Direction::ALL.map(|direction| {
            size.neighbour(cell, direction).is_none_or(|next| maze.tile(next).is_solid())
        });
        !(down == up && left == right && down != left)
    };
    size.cells().filter(|&cell| is_barrier(maze.tile(cell)) && is_loose(cell)).count()
}

/// Counts the cells that are neither on nor beside one of `trails` or `rivals`.
fn idle_cells(maze: &Maze, trails: &[Vec<State>], rivals: &[Cell]) -> usize {
    let size = maze.size();
    let mut is_near = Grid::filled(size, false);
    let pairs = trails.iter().flat_map(|trail| trail.windows(2));
    let walked = pairs.flat_map(|pair| pair[0].cell().line_to(pair[1].cell()));
    for cell in walked.chain(rivals.iter().copied()) {
        is_near[cell] = true;
        for next in Direction::ALL.into_iter().filter_map(|it| size.neighbour(cell, it)) {
            is_near[next] = true;
        }
    }
    size.cells().filter(|&cell| !is_near[cell]).count()
}
