//! The search for a puzzle: many small random changes to a board, then the removal of what is idle.

use super::prototype::Prototype;
use super::route::{Rivals, Shape};
use super::score::faults;
use super::{Difficulty, Feature, Figures, World};
use crate::generate::SeededRng;
use crate::maze::Maze;
use crate::progress::{self, Stage};
use crate::solve::Solver;

/// Fresh boards to try before giving up.
const ATTEMPTS: usize = 20;
/// Changes to try on one board, for each of its cells.
const CHANGES_PER_CELL: usize = 200;
/// How many faults an early change may add and still be kept. It falls to 0 by the last change.
const FIRST_TOLERANCE: usize = 16;
/// Judging a change counts as this many iterations of a simple loop when progress is reported.
const ITERATIONS_PER_CHANGE: usize = 1024;

/// A maze that [is a puzzle](Figures::is_puzzle), in which each of the world's features
/// [matters](Feature::matters_in). Its best route ranges over the board, seldom retraces itself,
/// and passes more decisions at a higher difficulty. The same arguments give the same maze on every system.
///
/// `None` if the search gives up, which is rare. It reports its progress, and can be cancelled.
pub fn find(world: World, difficulty: Difficulty, seed: u64) -> Option<Maze> {
    // Without the salt, one seed would give every difficulty the same features and symmetry.
    let salt = (world as u64) << 56 | (difficulty.number() as u64) << 48;
    let mut rng = SeededRng::new(seed ^ salt);
    let features = world.choose_features(&mut rng);
    (0..ATTEMPTS).find_map(|attempt| {
        let prototype = improved(features, difficulty, attempt, &mut rng)?;
        is_accepted(&prototype, features, difficulty)
            .then(|| pruned(prototype, features, difficulty).maze())?
    })
}

/// The board with the fewest faults that was met on the way from a bare one.
fn improved(
    features: &[Feature],
    difficulty: Difficulty,
    attempt: usize,
    rng: &mut SeededRng,
) -> Option<Prototype> {
    let changes = CHANGES_PER_CELL * difficulty.size()?.area();
    let mut current = (usize::MAX, Prototype::new(features, difficulty, rng)?);
    let mut best = current.clone();
    for left in (0..changes).rev() {
        tick((attempt + 1) * changes - left, changes);
        let changed = current.1.changed(rng);
        if changed == current.1 {
            continue;
        }
        let tolerance = rng.below(1 + (FIRST_TOLERANCE * left).div_ceil(changes) as u32) as usize;
        let most = current.0.saturating_add(tolerance);
        if let Some(faults) = faults(&changed, features, difficulty, most) {
            current = (faults, changed);
            if faults < best.0 {
                best = current.clone();
            }
        }
    }
    Some(best.1)
}

/// Any attempt may be the last, so the progress is 75% after the first and then slows down.
fn tick(changes_made: usize, changes_per_attempt: usize) {
    let done = changes_made * ITERATIONS_PER_CHANGE;
    let all = done + changes_per_attempt / 3 * ITERATIONS_PER_CHANGE;
    progress::tick_over(Stage::Making, done - ITERATIONS_PER_CHANGE..done, all);
}

/// Whether the board keeps every promise of [`find`].
fn is_accepted(prototype: &Prototype, features: &[Feature], difficulty: Difficulty) -> bool {
    let Some(maze) = prototype.maze() else { return false };
    let solver = Solver::new(&maze);
    let Some(route) = solver.route().ok().and_then(|it| maze.follow(&it).ok()) else {
        return false;
    };
    Shape::of(&maze, &route).is_sound()
        && Rivals::of(&solver, &route).are_enough(difficulty)
        && Figures::of(&solver).is_some_and(|figures| figures.is_puzzle())
        && features.iter().all(|it| it.matters_in(&solver))
}

/// Removes things and terrain for as long as that adds no fault.
fn pruned(mut prototype: Prototype, features: &[Feature], difficulty: Difficulty) -> Prototype {
    loop {
        let most = faults(&prototype, features, difficulty, usize::MAX).unwrap_or(0);
        let less =
            prototype.with_one_thing_less().chain(prototype.with_one_cell_bare()).find(|less| {
                faults(less, features, difficulty, most).is_some()
                    && is_accepted(less, features, difficulty)
            });
        match less {
            Some(less) => prototype = less,
            None => return prototype,
        }
    }
}
