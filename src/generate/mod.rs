//! New mazes from a seed.
//!
//! A maze is made in four steps: carve corridors, open loops, place the start, lever and exit,
//! and keep the candidate whose best route is least obvious.

mod backtracker;
mod dice;
mod difficulty;
mod lattice;
mod placement;

use dice::Dice;

use crate::maze::{Maze, MazeError, Rule, Size};

/// Candidates are tried until they hold about this many cells together.
const CANDIDATE_CELLS: usize = 200_000;
const MOST_CANDIDATES: usize = 24;

/// What kind of maze to make.
///
/// ```
/// use maze_escape::{generate::Recipe, maze::{Rule, Size}, solve::Solver};
///
/// let recipe = Recipe::new(Rule::Lever, Size::new(9, 14)?).loops(0.3);
/// let maze = recipe.generate(7)?;
/// assert_eq!(maze, recipe.generate(7)?);
/// assert!(Solver::new(&maze).route().is_ok());
/// # Ok::<(), maze_escape::maze::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    rule: Rule,
    size: Size,
    loops: f64,
}

impl Recipe {
    /// A maze of exactly `size` cells under `rule`, with a few loops.
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { rule, size, loops: 0.2 }
    }

    /// The share, from 0 to 1, of the walls between corridors to open. With 0 there is only one
    /// way between any two cells. A share outside that range counts as the nearer end.
    #[must_use]
    pub fn loops(self, share: f64) -> Self {
        Self { loops: share.clamp(0.0, 1.0), ..self }
    }

    /// Makes the maze, which always has a way out. The same seed gives the same maze.
    ///
    /// # Errors
    /// If the size leaves no room for a start, an exit and any lever.
    pub fn generate(&self, seed: u64) -> Result<Maze, MazeError> {
        let mut dice = Dice::new(seed);
        let mut hardest = self.candidate(&mut dice)?;
        let mut hardest_score = None;
        for _ in 1..(CANDIDATE_CELLS / self.size.area()).min(MOST_CANDIDATES) {
            let to_beat = *hardest_score.get_or_insert_with(|| difficulty::score(&hardest));
            let maze = self.candidate(&mut dice)?;
            let score = difficulty::score(&maze);
            if score > to_beat {
                (hardest, hardest_score) = (maze, Some(score));
            }
        }
        Ok(hardest)
    }

    fn candidate(&self, dice: &mut Dice) -> Result<Maze, MazeError> {
        let mut walls = lattice::solid(self.size)?;
        backtracker::carve(&mut walls, dice);
        lattice::add_alcoves(&mut walls);
        lattice::open_loops(&mut walls, self.loops, dice);
        placement::furnish(lattice::stretch(walls, self.size, dice), self.rule, dice)
    }
}

/// A seed that differs from run to run, and is short enough to write on a blackboard.
#[doc(hidden)]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}
