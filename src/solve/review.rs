//! Where a walk lost moves.

use std::ops::Range;

use super::Solver;
use crate::maze::{Cell, Direction, State};

/// What each move of a walk cost, and the detours that the costs fall into.
///
/// A move costs 1 + (moves left after it) - (moves left before it). That is 0 along *any*
/// shortest route, and 2 for a step away from the finish: one move out and one back.
///
/// Under the exact rule there is only one right walk. Each move from the first wrong letter on
/// costs 1, since it has to be taken back, and together they are one detour.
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
    best: Option<usize>,
    finished: bool,
    costs: Vec<u8>,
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
    /// `states` are the ones that `walk` passes through, both ends included.
    pub(crate) fn new(solver: &Solver, walk: &[Direction], states: &[State]) -> Self {
        let maze = solver.maze();
        let finished = maze.is_finish(states[walk.len()])
            && maze.exact_moves().is_none_or(|k| k == walk.len());
        let best = solver.best_length_from(states[0], 0).ok();
        let mut review = Self { best, finished, costs: Vec::new(), detours: Vec::new() };

        if maze.exact_moves().is_none() {
            let left: Option<Vec<_>> = states.iter().map(|&at| solver.moves_left(at)).collect();
            review.charge_by_moves_left(&left.unwrap_or_default(), states);
        } else if let Ok(answer) = solver.best_moves(states[0], 0) {
            let right = walk.iter().zip(answer).take_while(|(made, best)| *made == best).count();
            review.charge_from(right..walk.len(), states[right].cell);
        }
        review
    }

    fn charge_by_moves_left(&mut self, left: &[usize], states: &[State]) {
        for (index, pair) in left.windows(2).enumerate() {
            let (before, after) = (pair[0], pair[1]);
            let cost = 1 + after - before;
            self.costs.push(cost as u8);
            match self.detours.last_mut() {
                Some(detour) if detour.moves.end == index && before > left[detour.moves.start] => {
                    detour.moves.end += 1;
                    detour.cost += cost;
                }
                _ if cost > 0 => {
                    let from = states[index].cell;
                    self.detours.push(Detour { moves: index..index + 1, from, cost });
                }
                _ => {}
            }
        }
    }

    fn charge_from(&mut self, wrong: Range<usize>, from: Cell) {
        self.costs = (0..wrong.end).map(|index| wrong.contains(&index).into()).collect();
        if !wrong.is_empty() {
            self.detours.push(Detour { cost: wrong.len(), moves: wrong, from });
        }
    }

    /// The moves of a best route from the start, or `None` if there is no way out.
    pub fn best(&self) -> Option<usize> {
        self.best
    }

    /// Whether the walk ends at the finish; under the exact rule, after exactly k moves.
    pub fn finished(&self) -> bool {
        self.finished
    }

    /// The sum of the costs, or `None` if there is no way out.
    pub fn wasted(&self) -> Option<usize> {
        self.best.map(|_| self.detours.iter().map(Detour::cost).sum())
    }

    /// What each move cost. Empty if there is no way out.
    pub fn costs(&self) -> &[u8] {
        &self.costs
    }

    /// The detours, in the order walked.
    pub fn detours(&self) -> &[Detour] {
        &self.detours
    }

    /// The first move that no best route makes, counted from 0.
    pub fn first_mistake(&self) -> Option<usize> {
        self.detours.first().map(|detour| detour.moves.start)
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

    /// How many moves it lost.
    pub fn cost(&self) -> usize {
        self.cost
    }
}
