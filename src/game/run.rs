//! One attempt at one maze.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::maze::{Direction, Maze, Move, State, TileKind, Walk, WalkError};
use crate::solve::{Obstacle, Review, Solver};

/// A run in the undo history keeps its solver only if that has at most this many states.
const MAX_KEPT_STATES: usize = 100_000;

/// The help that a player has had with a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assists {
    pub hint: bool,
    pub reveal: bool,
    /// The player wrongly claimed that there is no way out, and so learnt that there is one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wrong_claim: bool,
}

impl Assists {
    pub const HINT: Self = Self { hint: true, reveal: false, wrong_claim: false };
    pub const REVEAL: Self = Self { hint: false, reveal: true, wrong_claim: false };
    pub const WRONG_CLAIM: Self = Self { hint: false, reveal: false, wrong_claim: true };
}

/// Whether a run is over, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStatus {
    Walking,
    Escaped,
    /// All k moves are made, and the last did not end on an open exit.
    OutOfMoves,
    /// The player said that there is no way out, and there is none.
    RightlyClaimed,
}

/// The result of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepResult {
    Moved,
    /// Something was in the way. It costs nothing.
    Bumped,
    /// The run was over already.
    Over,
}

/// A maze and the moves made in it so far.
#[derive(Clone, Debug)]
pub struct Run {
    maze: Maze,
    /// Filled when first needed, since a saved game may hold many mazes.
    solver: Arc<OnceLock<Solver>>,
    /// Compared by address. Restarts share it; opening the same maze again makes a new one.
    maze_id: Arc<()>,
    origin: Origin,
    walk: Walk,
    /// One more than the moves: the start comes first.
    states: Vec<State>,
    pub(crate) claimed: bool,
    /// Its moves were made all at once, from a string.
    pub(crate) is_replay: bool,
    /// The help shown so far. Undo and restart do not clear it.
    pub(crate) seen: Assists,
    /// The help shown before the last move. Help shown after that does not count against the run.
    pub(crate) used: Assists,
}

impl Run {
    /// A run with no moves yet.
    pub fn new(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            solver: Arc::default(),
            maze_id: Arc::default(),
            origin: Origin::Unknown,
            walk: Walk::default(),
            states: vec![maze.start_state()],
            claimed: false,
            is_replay: false,
            seen: Assists::default(),
            used: Assists::default(),
        }
    }

    #[must_use]
    pub fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::new(&self.maze))
    }

    /// Whether [`Self::solver`] would return at once. A run and its clones share one solver.
    pub fn is_solved(&self) -> bool {
        self.solver.get().is_some()
    }

    #[must_use]
    pub fn solved(self) -> Self {
        self.solver();
        self
    }

    /// Takes the assists and the solver of `other`, an attempt at the same maze that this replaces.
    pub(super) fn inherit_from(&mut self, other: &Self) {
        self.note_assists(other.seen);
        self.solver = Arc::clone(&other.solver);
    }

    /// Frees the solver's table, if it is large. It is filled again when it is needed.
    pub(super) fn drop_large_solver(&mut self) {
        if self.maze.size().area() * self.maze.layers() > MAX_KEPT_STATES {
            self.solver = Arc::default();
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// Every state passed through, from the start to where the player stands.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// Where the player stands.
    pub fn state(&self) -> State {
        self.states[self.walk.len()]
    }

    /// The help that this run's moves were made with.
    pub fn assists(&self) -> Assists {
        self.used
    }

    /// Whether both runs are attempts at a maze that was opened once.
    pub(crate) fn shares_maze_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.maze_id, &other.maze_id)
    }

    /// Under the exact rule, how many of the k moves are still to be made.
    pub fn moves_to_make(&self) -> Option<usize> {
        Some(self.maze().exact_moves()?.saturating_sub(self.walk.len()))
    }

    pub fn status(&self) -> RunStatus {
        match (self.moves_to_make(), self.maze().is_finish(self.state())) {
            _ if self.claimed => RunStatus::RightlyClaimed,
            (None | Some(0), true) => RunStatus::Escaped,
            (Some(0), false) => RunStatus::OutOfMoves,
            _ => RunStatus::Walking,
        }
    }

    pub fn is_won(&self) -> bool {
        matches!(self.status(), RunStatus::Escaped | RunStatus::RightlyClaimed)
    }

    /// The moves that follow the corridor on from the last one, as far as the next junction, dead
    /// end or thing. They never dig, and they stop short of a tile that would be a choice: mud, ice or a
    /// switch. Under the exact rule every letter is a choice, so there are none.
    pub fn corridor_ahead(&self) -> impl Iterator<Item = (Direction, State)> {
        let last = self.walk.last().filter(|_| self.maze.exact_moves().is_none());
        let go_on = |&(came, at): &(Direction, State)| {
            let walks_on = |step: &Move| {
                step.direction != came.opposite() && step.to.digs_left == at.digs_left
            };
            let mut onward = self.maze.moves(at).filter(walks_on);
            let (Some(only), None) = (onward.next(), onward.next()) else { return None };
            let ahead = self.maze.tile(self.maze.size().neighbour(at.cell, only.direction)?);
            let is_choice =
                matches!(ahead.kind(), TileKind::Mud | TileKind::Ice | TileKind::Switch);
            let here = self.maze.tile(at.cell).kind();
            let is_passage = matches!(here, TileKind::FreeGround | TileKind::Gate)
                && !self.maze.is_exit(at.cell);
            ((self.maze.is_bare(at.cell) || is_passage) && !is_choice)
                .then_some((only.direction, only.to))
        };
        std::iter::successors(last.map(|&direction| (direction, self.state())), go_on).skip(1)
    }

    /// What the moves so far have cost.
    pub fn cost(&self) -> usize {
        self.maze.cost_along(&self.states)
    }

    /// Whether a move in `direction` would leave everything as it was before the last move. Under the
    /// exact rule none does, since the moves made count too.
    pub fn would_retrace(&self, direction: Direction) -> bool {
        let before = self.walk.len().checked_sub(1).filter(|_| self.maze.exact_moves().is_none());
        before.is_some_and(|before| {
            self.maze.step(self.state(), direction) == Some(self.states[before])
        })
    }

    /// Whether a move in `direction` would spend a dig.
    pub fn would_dig(&self, direction: Direction) -> bool {
        self.maze
            .step(self.state(), direction)
            .is_some_and(|next| next.digs_left < self.state().digs_left)
    }

    /// Whether there is anything for a restart to take back.
    pub fn has_begun(&self) -> bool {
        self.claimed || !self.walk.is_empty()
    }

    pub fn is_at_closed_exit(&self) -> bool {
        self.maze().is_exit(self.state().cell()) && !self.maze().is_open(self.state())
    }

    /// Whether the run is over, and there is a best route to compare it with.
    pub fn can_be_compared(&self) -> bool {
        self.status() != RunStatus::Walking && self.has_way_out()
    }

    /// The cost to beat. `None` under the exact rule, and wherever it would tell the player whether
    /// there is a way out before the run is over.
    pub fn par(&self) -> Option<usize> {
        let is_question = match self.origin {
            Origin::Level(level) => level.hides_par(),
            Origin::Example(_) => true,
            _ => false,
        };
        if self.maze.exact_moves().is_some() || (is_question && !self.is_won()) {
            return None;
        }
        self.solver().cost_left(self.states[0])
    }

    /// Whether the maze can be finished from its start.
    pub fn has_way_out(&self) -> bool {
        self.solver().best_length_from(self.states[0], 0).is_ok()
    }

    pub fn review(&self) -> Review {
        Review::new(self.solver(), &self.walk, self.state())
    }

    /// After how many moves the finish went out of reach, and why. `None` if it is still in reach.
    pub fn lost_at(&self) -> Option<(usize, Obstacle)> {
        let obstacle = |made: usize| self.solver().best_length_from(self.states[made], made).err();
        obstacle(self.walk.len())?;
        (0..=self.walk.len()).find_map(|made| Some((made, obstacle(made)?)))
    }

    /// Three for a best route. Two for losing at most a quarter of it (or one step aside and
    /// back), or for any other escape in exactly k moves. One for escaping at all. A wrong
    /// claim of no way out takes one away, but never the last.
    pub fn stars(&self) -> usize {
        let review = self.review();
        let earned = match (self.status(), review.wasted().zip(review.best_cost())) {
            (RunStatus::RightlyClaimed, _) | (RunStatus::Escaped, Some((0, _))) => 3,
            (RunStatus::Escaped, _) if self.maze().exact_moves().is_some() => 2,
            (RunStatus::Escaped, Some((wasted, best))) if wasted <= (best / 4).max(2) => 2,
            (RunStatus::Escaped, _) => 1,
            (RunStatus::Walking | RunStatus::OutOfMoves, _) => 0,
        };
        if self.used.wrong_claim && earned > 1 { earned - 1 } else { earned }
    }

    /// The states of the best route that shares the longest beginning with the player's walk.
    ///
    /// # Errors
    /// With the reason, if there is no way out.
    pub fn best_route(&self) -> Result<Vec<State>, Obstacle> {
        self.solver().best_length_from(self.states[0], 0)?;
        let without_loss = self.review().first_mistake().unwrap_or(self.walk.len());
        // On free ground a move may lose nothing, and still make the route longer than the best.
        let moves_left = |made| self.solver().best_length_from(self.states[made], made).ok();
        let is_needless = |&made: &usize| moves_left(made + 1) >= moves_left(made);
        let shared = (0..without_loss).find(is_needless).unwrap_or(without_loss);
        let mut states = self.states[..=shared].to_vec();
        let mut state = states[shared];
        states.extend(self.solver().best_moves(state, shared)?.map_while(|direction| {
            state = self.maze().step(state, direction)?;
            Some(state)
        }));
        Ok(states)
    }

    pub fn step(&mut self, direction: Direction) -> StepResult {
        if self.status() != RunStatus::Walking {
            return StepResult::Over;
        }
        let Some(next) = self.maze().step(self.state(), direction) else {
            return StepResult::Bumped;
        };
        self.walk.0.push(direction);
        self.states.push(next);
        (self.used, self.is_replay) = (self.seen, false);
        StepResult::Moved
    }

    /// This run as it was after its first `moves` moves.
    #[must_use]
    pub fn rewound(&self, moves: usize) -> Self {
        let mut run = self.clone();
        run.rewind(moves);
        run
    }

    /// A new attempt that makes the moves of `walk` from the start, until it or the run ends.
    ///
    /// # Errors
    /// At the first move that is blocked.
    pub fn replayed(&self, walk: &[Direction]) -> Result<Self, WalkError> {
        self.maze().follow(walk)?;
        let mut run = self.rewound(0);
        for &direction in walk {
            run.step(direction);
        }
        Ok(Self { is_replay: true, ..run })
    }

    /// This run, ended by the claim that there is no way out; `None` if the claim is wrong.
    pub fn claiming_no_way_out(&self) -> Option<Self> {
        (!self.has_way_out()).then(|| Self { claimed: true, used: self.seen, ..self.clone() })
    }

    /// Records help that the player has been shown.
    pub fn note_assists(&mut self, assists: Assists) {
        self.seen.hint |= assists.hint;
        self.seen.reveal |= assists.reveal;
        self.seen.wrong_claim |= assists.wrong_claim;
    }

    pub(super) fn rewind(&mut self, moves: usize) {
        self.walk.0.truncate(moves);
        self.states.truncate(self.walk.len() + 1);
        self.claimed = false;
    }
}
