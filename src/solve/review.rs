//! Where a walk lost moves.

use std::ops::Range;

use super::Solver;
use super::table::Distance;
use crate::maze::{Cell, Direction, State};

/// What each move of a walk lost, and the detours that the losses fall into.
///
/// A move loses its cost + (cost left after it) - (cost left before it). That is 0 along *any* best
/// route, and on plain floor 2 for a step away from the finish: one move out and one back.
///
/// Ice, digs and gates make some moves final. The first move after which there is no way out is
/// where the walker got [stuck](Self::stuck_at), and only the moves before it have a loss.
///
/// Under the exact rule there is only one right walk. Each move from the first wrong letter on
/// loses 1, since it has to be taken back, and together they are one detour.
///
/// ```
/// use maze_escape::{format, maze::Walk, solve::Solver};
///
/// let solver = Solver::new(&format::parse("OOSOE")?);
/// let review = solver.review(&"llrrrr".parse::<Walk>()?)?;
/// assert_eq!(review.costs(), [2, 2, 0, 0, 0, 0]);
/// assert_eq!(review.detours()[0].moves(), 0..4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    best: Option<Distance>,
    cost: usize,
    finished: bool,
    stuck_at: Option<usize>,
    losses: Vec<u32>,
    capped_losses: Vec<u8>,
    detours: Vec<Detour>,
}

/// A stretch of a walk, from a wrong move until the finish is as near again as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    moves: Range<usize>,
    from: Cell,
    cost: usize,
}

impl Review {
    /// `walk` must lead from the start to `end`.
    pub(crate) fn new(solver: &Solver, walk: &[Direction], end: State) -> Self {
        let (maze, start) = (solver.maze(), solver.maze().start_state());
        let mut review = Self {
            best: solver.best_distance_from(start, 0).ok(),
            cost: maze.cost_of(walk),
            finished: maze.is_finish(end) && maze.exact_moves().is_none_or(|k| k == walk.len()),
            stuck_at: None,
            losses: Vec::new(),
            capped_losses: Vec::new(),
            detours: Vec::new(),
        };
        if maze.exact_moves().is_none() {
            review.record_losses(solver, walk);
        } else if let Ok(answer) = solver.best_moves(start, 0) {
            let right = walk.iter().zip(answer).take_while(|(made, best)| *made == best).count();
            let from = maze.end_of(&walk[..right]).unwrap_or(end);
            review.record_wrong_letters(right..walk.len(), from.cell);
        }
        review.capped_losses =
            review.losses.iter().map(|&loss| loss.try_into().unwrap_or(u8::MAX)).collect();
        review
    }

    fn record_losses(&mut self, solver: &Solver, walk: &[Direction]) {
        let (maze, mut state) = (solver.maze(), solver.maze().start_state());
        let Some(mut before) = solver.cost_left(state) else { return };
        // The cost that was left where the last detour began.
        let mut at_wrong_turn = 0;
        for (index, next) in maze.states_after(walk).flatten().enumerate() {
            let Some(after) = solver.cost_left(next) else {
                self.stuck_at = Some(index);
                return;
            };
            let loss = maze.tile(next.cell).cost() + after - before;
            self.losses.push(loss as u32);
            match self.detours.last_mut() {
                Some(detour) if detour.moves.end == index && before > at_wrong_turn => {
                    detour.moves.end += 1;
                    detour.cost += loss;
                }
                _ if loss > 0 => {
                    at_wrong_turn = before;
                    self.detours.push(Detour {
                        moves: index..index + 1,
                        from: state.cell,
                        cost: loss,
                    });
                }
                _ => {}
            }
            (state, before) = (next, after);
        }
    }

    fn record_wrong_letters(&mut self, wrong: Range<usize>, from: Cell) {
        self.losses = (0..wrong.end).map(|index| wrong.contains(&index).into()).collect();
        if !wrong.is_empty() {
            self.detours.push(Detour { cost: wrong.len(), moves: wrong, from });
        }
    }

    /// The moves of a best route from the start, or `None` if there is no way out.
    pub fn best(&self) -> Option<usize> {
        Some(self.best?.moves)
    }

    /// The cost of a best route from the start, or `None` if there is no way out.
    pub fn best_cost(&self) -> Option<usize> {
        Some(self.best?.cost)
    }

    /// What the whole walk cost.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Whether the walk ends at the finish; under the exact rule, after exactly k moves.
    pub fn finished(&self) -> bool {
        self.finished
    }

    /// The sum of the losses, or `None` if there is no way out or the walker is stuck.
    pub fn wasted(&self) -> Option<usize> {
        let can_finish = self.best.is_some() && self.stuck_at.is_none();
        can_finish.then(|| self.detours.iter().map(Detour::cost).sum())
    }

    /// The move, counted from 0, before which there was a way out and after which there was none.
    /// No move in a [plain](crate::maze::Maze::is_plain) maze is like that.
    pub fn stuck_at(&self) -> Option<usize> {
        self.stuck_at
    }

    /// What each move lost, up to the one that got stuck. Empty if there is no way out.
    pub fn losses(&self) -> &[u32] {
        &self.losses
    }

    /// The [losses](Self::losses), each capped at 255. In a plain maze none is above 2.
    pub fn costs(&self) -> &[u8] {
        &self.capped_losses
    }

    /// The detours, in the order walked, up to the move that got stuck.
    pub fn detours(&self) -> &[Detour] {
        &self.detours
    }

    /// The first move that loses anything or gets stuck, counted from 0.
    pub fn first_mistake(&self) -> Option<usize> {
        self.detours.first().map(|detour| detour.moves.start).or(self.stuck_at)
    }
}

impl Detour {
    /// Which moves of the walk it takes in, counted from 0.
    pub fn moves(&self) -> Range<usize> {
        self.moves.clone()
    }

    /// Where the wrong turn was taken.
    pub fn from(&self) -> Cell {
        self.from
    }

    /// How much it lost: moves, or cost in a maze with costs.
    pub fn cost(&self) -> usize {
        self.cost
    }
}
