//! Best routes, read from the table of moves left.

use std::iter;

use super::moves_left::MovesLeft;
use super::{Answer, Obstacle, Review, exact};
use crate::maze::{Direction, Maze, State, Walk, WalkError};

/// A maze with its moves left worked out for every state.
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
    moves_left: MovesLeft,
}

impl Solver {
    /// Searches the whole maze. Time and memory grow with its states: four bytes each.
    pub fn new(maze: &Maze) -> Self {
        let moves_left = match maze.exact_moves() {
            Some(k) => exact::moves_left(maze, k),
            None => MovesLeft::new(maze),
        };
        Self { maze: maze.clone(), moves_left }
    }

    /// The maze that was solved.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The fewest moves from `state` to the finish, or `None` if there is no way.
    ///
    /// Under the exact rule, exits that k moves cannot end on count only if no other is in reach.
    pub fn moves_left(&self, state: State) -> Option<usize> {
        self.moves_left.get(state)
    }

    /// How long the best route is from `state`, for a walker who has `made` some moves already.
    /// Only the exact rule cares how many.
    ///
    /// # Errors
    /// With the reason, if there is no such route.
    pub fn best_length_from(&self, state: State, made: usize) -> Result<usize, Obstacle> {
        let needed = self.moves_left(state).ok_or(Obstacle::CutOff)?;
        let Some(k) = self.maze.exact_moves() else { return Ok(needed) };
        let left = k.checked_sub(made).ok_or(Obstacle::TooFar { needed, left: 0 })?;
        exact::check(&self.maze, state, needed, left)?;
        Ok(left)
    }

    /// A best route from `state`, for a walker who has `made` some moves already: a shortest one,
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
        match self.moves_left(self.maze.start_state()) {
            Some(moves) => Answer::Length(self.maze.unit().count(moves)),
            None => Answer::NoWayOut,
        }
    }

    /// What each move of a walk from the start cost. The walk need not be finished.
    ///
    /// # Errors
    /// At the first move that runs into a wall or a locked door, or off the grid.
    pub fn review(&self, walk: &[Direction]) -> Result<Review, WalkError> {
        Ok(Review::new(self, walk, &self.maze.follow(walk)?))
    }

    /// The start, then each state of a shortest route in which something is collected or the
    /// route ends. Empty if there is no way out.
    pub(crate) fn stops(&self) -> Vec<State> {
        let start = self.maze.start_state();
        let Some(moves) = self.moves_left(start) else { return Vec::new() };
        let route: Walk = self.finish_in(start, moves).collect();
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
        Ok(self.finish_in(state, self.best_length_from(state, made)?))
    }

    /// Yields `left` moves that reach the finish: each is the first of d, l, r and u after which
    /// the finish is still within reach. With no moves to spare, that is a shortest route.
    fn finish_in(&self, mut state: State, mut left: usize) -> impl Iterator<Item = Direction> {
        iter::from_fn(move || {
            left = left.checked_sub(1)?;
            let (direction, next) = self
                .maze
                .moves(state)
                .find(|&(_, next)| self.moves_left(next).is_some_and(|needed| needed <= left))?;
            state = next;
            Some(direction)
        })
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
