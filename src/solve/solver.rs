//! Best routes, read from the table of what is left.

use super::table::{Distance, Table};
use super::{Answer, Obstacle, Review, exact};
use crate::maze::{Direction, Maze, State, Walk, WalkError};

/// A maze with the least cost to the finish worked out for every state.
///
/// ```
/// use maze_escape::{format, solve::Solver};
///
/// let solver = Solver::new(&format::parse("3 4 2 3 3 1 5")?);
/// assert_eq!(solver.moves_left(solver.maze().start_state()), Some(3));
/// assert_eq!(solver.answer().to_string(), "dllrl");
/// # Ok::<(), format::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    maze: Maze,
    table: Table,
}

impl Solver {
    /// Searches the whole maze. Time and memory grow with its states: four bytes each, or eight
    /// in a maze with costs.
    pub fn new(maze: &Maze) -> Self {
        let table = match maze.exact_moves() {
            Some(k) => exact::moves_left(maze, k),
            None => Table::to_finish(maze),
        };
        Self { maze: maze.clone(), table }
    }

    /// The maze that was solved.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The moves of a best route from `state` to the finish, or `None` if there is no way. In a maze
    /// with costs, a costlier route may have fewer.
    ///
    /// Under the exact rule, exits that k moves cannot end on count only if no other is in reach.
    pub fn moves_left(&self, state: State) -> Option<usize> {
        Some(self.table.get(state)?.moves)
    }

    /// The least cost from `state` to the finish, or `None` if there is no way. Where every move
    /// costs 1, it equals [`Self::moves_left`].
    pub fn cost_left(&self, state: State) -> Option<usize> {
        Some(self.table.get(state)?.cost)
    }

    /// How many moves the best route has from `state`, for a walker who has `made` some moves
    /// already. Only the exact rule cares how many.
    ///
    /// # Errors
    /// With the reason, if there is no such route.
    pub fn best_length_from(&self, state: State, made: usize) -> Result<usize, Obstacle> {
        Ok(self.best_distance_from(state, made)?.moves)
    }

    pub(crate) fn best_distance_from(
        &self,
        state: State,
        made: usize,
    ) -> Result<Distance, Obstacle> {
        let cause = if self.maze.is_plain() { Obstacle::CutOff } else { Obstacle::NoRoute };
        let distance = self.table.get(state).ok_or(cause)?;
        let (Some(k), needed) = (self.maze.exact_moves(), distance.moves) else {
            return Ok(distance);
        };
        let left = k.checked_sub(made).ok_or(Obstacle::TooFar { needed, left: 0 })?;
        exact::check(&self.maze, state, needed, left)?;
        Ok(Distance::of_moves(left))
    }

    /// A best route from `state`, for a walker who has `made` some moves already: one of least cost,
    /// or under the exact rule the alphabetically first that makes the total k.
    ///
    /// # Errors
    /// With the reason, if there is no such route.
    pub fn route_from(&self, state: State, made: usize) -> Result<Walk, Obstacle> {
        Ok(self.best_moves(state, made)?.collect())
    }

    /// A best route from the start.
    ///
    /// # Errors
    /// With the reason, if there is no way out.
    pub fn route(&self) -> Result<Walk, Obstacle> {
        self.route_from(self.maze.start_state(), 0)
    }

    /// The answer, as the judge wants it.
    pub fn answer(&self) -> Answer {
        if self.maze.exact_moves().is_some() {
            return self.route().map_or(Answer::Impossible, Answer::Commands);
        }
        match self.cost_left(self.maze.start_state()) {
            Some(cost) => Answer::Length(self.maze.in_unit(cost)),
            None => Answer::NoWayOut,
        }
    }

    /// What each move of a walk from the start lost. The walk need not be finished.
    ///
    /// # Errors
    /// At the first move that is blocked.
    pub fn review(&self, walk: &[Direction]) -> Result<Review, WalkError> {
        Ok(Review::new(self, walk, self.maze.end_of(walk)?))
    }

    /// The start, then each state of a shortest route in which something is collected or the
    /// route ends. Empty if there is no way out.
    pub(crate) fn stops(&self) -> Vec<State> {
        let start = self.maze.start_state();
        let Some(distance) = self.table.get(start) else { return Vec::new() };
        let route: Walk = self.table.moves_from(&self.maze, start, distance).collect();
        stops_along(&self.maze.follow(&route).unwrap_or_default())
    }

    /// The first move of [`Self::route_from`], if it has one.
    #[doc(hidden)]
    pub fn best_move(&self, state: State, made: usize) -> Option<Direction> {
        self.best_moves(state, made).ok()?.next()
    }

    /// The moves of [`Self::route_from`], one at a time.
    pub(crate) fn best_moves(
        &self,
        state: State,
        made: usize,
    ) -> Result<impl Iterator<Item = Direction>, Obstacle> {
        Ok(self.table.moves_from(&self.maze, state, self.best_distance_from(state, made)?))
    }
}

/// The first of `states`, each in which something is collected, and the last.
pub(crate) fn stops_along(states: &[State]) -> Vec<State> {
    let collecting = states.windows(2).filter(|pair| pair[0].collected != pair[1].collected);
    let stops = states.first().into_iter().chain(collecting.map(|pair| &pair[1]));
    let mut stops: Vec<_> = stops.chain(states.last()).copied().collect();
    stops.dedup();
    stops
}
