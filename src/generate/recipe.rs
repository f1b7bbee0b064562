//! The options for a new maze, and the choice of the hardest among several candidates.

use super::construction::Construction;
use super::lattice::{self, DoubledLines};
use super::placement::{self, Contents};
use super::tiles::TileOptions;
use super::{Algorithm, CarvingGrid, SeededRng, StepKind, caves, difficulty};
use crate::maze::{Maze, MazeError, Rule, Size, limits};

/// Candidates are compared until they hold about this many states together.
const CANDIDATE_STATES: usize = 600_000;
/// The most candidates to try, including those that turn out to have no room for everything.
const MAX_CANDIDATES: usize = 24;
/// A candidate with tiles takes about ten searches, so fewer of them are compared.
const TILE_CANDIDATE_STATES: usize = 100_000;
const MAX_TILE_CANDIDATES: usize = 12;
/// Tiles are tried on more mazes, until these hold about this many states together.
const TILE_ATTEMPT_STATES: usize = 2_000_000;
/// The fewest and the most mazes that tiles are tried on before they are refused.
const TILE_ATTEMPTS: (usize, usize) = (12, 2000);

/// What kind of maze to make.
///
/// ```
/// use maze_escape::generate::{Algorithm, Recipe};
/// use maze_escape::{maze::{Rule, Size}, solve::Solver};
///
/// let recipe = Recipe::new(Rule::Lever, Size::new(9, 14)?).algorithm(Algorithm::Prim).keys(2);
/// let maze = recipe.generate(7)?;
/// assert_eq!(maze, recipe.generate(7)?);
/// assert!(Solver::new(&maze).route().is_ok());
/// # Ok::<(), maze_escape::maze::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    size: Size,
    algorithm: Algorithm,
    loops: f64,
    contents: Contents,
    tiles: TileOptions,
}

impl Recipe {
    /// A maze of exactly `size` cells under `rule`, carved by the backtracker, with a few loops
    /// and one exit. Under the lever rule it has one lever.
    pub fn new(rule: Rule, size: Size) -> Self {
        let (levers, is_exact) = ((rule == Rule::Lever).into(), rule == Rule::Exact);
        let contents = Contents { levers, keys: 0, exits: 1, is_exact };
        Self {
            size,
            algorithm: Algorithm::Backtracker,
            loops: 0.2,
            contents,
            tiles: TileOptions::default(),
        }
    }

    /// How to carve it.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// The share, from 0 to 1, of the walls between corridors to open. With 0 there is only one
    /// way between any two cells, except across halls and caves. A share outside that range
    /// counts as the nearer end.
    #[must_use]
    pub fn loops(self, share: f64) -> Self {
        Self { loops: share.clamp(0.0, 1.0), ..self }
    }

    /// How many levers it has, whatever the rule.
    #[must_use]
    pub fn levers(self, levers: usize) -> Self {
        Self { contents: Contents { levers, ..self.contents }, ..self }
    }

    /// How many keys it has, each with doors of its own colour.
    #[must_use]
    pub fn keys(self, keys: usize) -> Self {
        Self { contents: Contents { keys, ..self.contents }, ..self }
    }

    /// How many exits it has. With none, the goal is to collect every lever and key.
    #[must_use]
    pub fn exits(self, exits: u8) -> Self {
        Self { contents: Contents { exits, ..self.contents }, ..self }
    }

    /// About what share of the floor, from 0 to 1, is mud. The best route then takes more moves than
    /// it would without mud. If the maze has no way around the mud, one wall is opened to make one.
    /// A share outside that range counts as the nearer end.
    ///
    /// ```
    /// use maze_escape::{generate::Recipe, maze::{Rule, Size}, solve::Solver};
    ///
    /// let maze = Recipe::new(Rule::Shortest, Size::new(9, 13)?).mud(0.2).digs(1).generate(7)?;
    /// assert!(maze.has_costs() && maze.digs() == 1);
    /// assert!(Solver::new(&maze).route().is_ok());
    /// # Ok::<(), maze_escape::maze::MazeError>(())
    /// ```
    #[must_use]
    pub fn mud(self, share: f64) -> Self {
        Self { tiles: TileOptions { mud: from_0_to_1(share), ..self.tiles }, ..self }
    }

    /// About how much ice it has, as a share of the floor from 0 to 1. Walls are cleared to make
    /// rinks, and the best route takes a way that would not be best if they were floor. A share outside
    /// that range counts as the nearer end.
    #[must_use]
    pub fn ice(self, share: f64) -> Self {
        Self { tiles: TileOptions { ice: from_0_to_1(share), ..self.tiles }, ..self }
    }

    /// How many walls a walker may dig through. Some walls become hard rock, and the best route digs
    /// at least once. If the maze has no shortcut to dig, a wall is built across its best route.
    #[must_use]
    pub fn digs(self, digs: usize) -> Self {
        Self { tiles: TileOptions { digs, ..self.tiles }, ..self }
    }

    /// How many switches it has, each with gates across the way to a goal. The best route has to go
    /// out of its way for a switch.
    #[must_use]
    pub fn switches(self, switches: usize) -> Self {
        Self { tiles: TileOptions { switches, ..self.tiles }, ..self }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Makes the maze, which always has a way out. The same seed gives the same maze.
    ///
    /// # Errors
    /// If the size leaves no room for everything, there is no goal, or the maze would be past the
    /// [`limits`]. With mud, ice, digs or switches, also under the exact rule, or if no maze is found
    /// in which each of them changes the best route.
    pub fn generate(&self, seed: u64) -> Result<Maze, MazeError> {
        Ok(self.hardest(seed, false)?.maze)
    }

    /// The same maze as [`Self::generate`] makes, with every step of its making.
    #[doc(hidden)]
    pub fn construct(&self, seed: u64) -> Result<Construction, MazeError> {
        let Candidate { maze, grid, doubled_lines } = self.hardest(seed, true)?;
        Ok(Construction::new(maze, self.algorithm, grid, doubled_lines))
    }

    fn hardest(&self, seed: u64, records: bool) -> Result<Candidate, MazeError> {
        let items = self.contents.levers.saturating_add(self.contents.keys);
        if items > limits::ITEMS {
            return Err(MazeError::TooManyItemsAsked);
        }
        if items == 0 && self.contents.exits == 0 {
            return Err(MazeError::NoGoal);
        }
        if !self.tiles.are_plain() {
            return self.hardest_with_tiles(items, seed, records);
        }
        let wanted = (CANDIDATE_STATES / self.size.states(1 << items)?).max(1);
        let mut rng = SeededRng::new(seed);
        let candidates = (0..MAX_CANDIDATES).filter_map(|_| self.candidate(&mut rng, records));
        let score = |it: &Candidate| (wanted > 1).then(|| difficulty::score(&it.maze));
        candidates.take(wanted).max_by_key(score).ok_or(MazeError::TooSmall(self.size))
    }

    fn hardest_with_tiles(
        &self,
        items: usize,
        seed: u64,
        records: bool,
    ) -> Result<Candidate, MazeError> {
        if self.contents.is_exact {
            return Err(MazeError::ExactNeedsPlainTiles);
        }
        let digs = u8::try_from(self.tiles.digs).map_err(|_| MazeError::TooManyDigs)?;
        let states = self.size.states(limits::layers(items, digs, self.tiles.switches > 0))?;
        // Each switch takes a cell, and so does its gate.
        if self.tiles.switches > self.size.area() / 2 {
            return Err(MazeError::NoRoomForTiles(self.size));
        }
        let wanted = (TILE_CANDIDATE_STATES / states).clamp(1, MAX_TILE_CANDIDATES);
        let attempts = (TILE_ATTEMPT_STATES / states).clamp(TILE_ATTEMPTS.0, TILE_ATTEMPTS.1);

        let (mut rng, mut found) = (SeededRng::new(seed), Vec::new());
        let mut error = MazeError::TooSmall(self.size);
        for attempt in 0..attempts {
            // Where few attempts succeed, the first that does is good enough.
            if found.len() == wanted || (!found.is_empty() && attempt >= 4 * wanted) {
                break;
            }
            let Some(plain) = self.candidate(&mut rng, records) else { continue };
            error = MazeError::NoRoomForTiles(self.size);
            if let Some((maze, score)) = self.tiles.add_to(plain.maze, &mut rng) {
                found.push((score, Candidate { maze, ..plain }));
            }
        }
        Ok(found.into_iter().max_by_key(|(score, _)| *score).ok_or(error)?.1)
    }

    /// Carves and does nothing else, for benchmarks against other crates' generators.
    #[doc(hidden)]
    pub fn carve(&self, seed: u64) -> impl Sized + use<> {
        self.carved(&mut SeededRng::new(seed), false)
    }

    fn carved(&self, rng: &mut SeededRng, records: bool) -> CarvingGrid {
        let is_cave = self.algorithm == Algorithm::Caves;
        let mut grid =
            CarvingGrid::new(if is_cave { self.size } else { lattice::size(self.size) }, records);
        self.algorithm.carve(&mut grid, rng);
        if !is_cave {
            lattice::add_alcoves(&mut grid);
        }
        if self.loops > 0.0 {
            let walls = if is_cave { caves::thin_walls(&grid) } else { lattice::thin_walls(&grid) };
            grid.open_loops(walls, self.loops, rng);
        }
        grid
    }

    fn candidate(&self, rng: &mut SeededRng, records: bool) -> Option<Candidate> {
        let mut grid = self.carved(rng, records);
        grid.begin_step(StepKind::PlaceGoals, None);

        let doubled_lines = DoubledLines::new(grid.size(), self.size, rng);
        let maze =
            placement::place_contents(doubled_lines.walls(&grid, self.size), self.contents, rng)?;
        Some(Candidate { maze, grid, doubled_lines })
    }
}

/// Anything that is not above 0, NaN included, is 0.
fn from_0_to_1(share: f64) -> f64 {
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}

struct Candidate {
    maze: Maze,
    grid: CarvingGrid,
    doubled_lines: DoubledLines,
}
