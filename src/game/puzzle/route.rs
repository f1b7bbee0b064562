//! What a best route is like to find and to walk.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Difficulty;
use super::plans::StateSet;
use crate::maze::{Cell, Grid, Maze, State};
use crate::solve::Solver;

/// The most that another way out may be over par and still be worth weighing.
const MOST_RIVAL_LOSS: usize = 6;
/// How many states in a row another way must keep clear of better ways.
const LEAST_RIVAL_LENGTH: usize = 2;

/// How the best route lies on the board.
pub(super) struct Shape {
    /// The rows and columns that it lacks to span three quarters of the board each way.
    pub(super) cramped: usize,
    /// Its steps back over a step made before, beyond a sixth of all its steps.
    pub(super) retraced: usize,
    /// How often a left turn follows a right turn, or the reverse. A spiral has none.
    pub(super) bends: usize,
}

impl Shape {
    pub(super) fn of(maze: &Maze, route: &[State]) -> Self {
        let size = maze.size();
        let lacking = |side: u32, place: fn(Cell) -> u32| {
            let places = route.iter().map(|state| place(state.cell()));
            let span = places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1;
            (side * 3).div_ceil(4).saturating_sub(span) as usize
        };

        let (mut is_walked, mut steps, mut again) = (Grid::filled(size, [false; 2]), 0, 0_usize);
        let mut turns = Vec::new();
        let mut heading = (0, 0);
        for pair in route.windows(2) {
            let (from, to) = (pair[0].cell(), pair[1].cell());
            // A step is filed under its upper or left cell, so that both directions share it.
            let last = from.max(to);
            for cell in from.line_to(to).chain([from]).filter(|&cell| cell != last) {
                let was_walked = &mut is_walked[cell][usize::from(from.row == to.row)];
                again += usize::from(std::mem::replace(was_walked, true));
                steps += 1;
            }
            let next = (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8);
            turns.push(heading.0 * next.1 - heading.1 * next.0);
            heading = next;
        }
        turns.retain(|&turn| turn != 0);

        Self {
            cramped: lacking(size.rows(), |it| it.row) + lacking(size.cols(), |it| it.col),
            retraced: again.saturating_sub(steps / 6),
            bends: turns.windows(2).filter(|pair| pair[0] != pair[1]).count(),
        }
    }

    /// Whether the route ranges over the board and seldom retraces itself.
    pub(super) fn is_sound(&self) -> bool {
        self.cramped == 0 && self.retraced == 0
    }
}

/// The other ways out that are close to par. A sidestep or a dead end is not one.
pub(super) struct Rivals {
    /// At how many states of the best route one branches off.
    pub(super) decisions: usize,
    /// Where they run clear of better ways.
    pub(super) cells: Vec<Cell>,
}

impl Rivals {
    /// Visits states in order of loss: how far over par the best walk through them is. From a
    /// sidestep or a dead end, some move leads to a state of less loss. Along a rival, none does.
    pub(super) fn of(solver: &Solver, route: &[State]) -> Self {
        let maze = solver.maze();
        // Each state that was queued, the fork that leads to it, and the rival's length before it.
        let mut queued: Vec<_> = (0..).zip(route).map(|(fork, &state)| (state, fork, 0)).collect();
        let mut frontier: BinaryHeap<_> = (0..route.len()).map(|it| Reverse((0, it))).collect();
        let (mut done, mut better) = (StateSet::new(maze), StateSet::new(maze));
        let (mut level, mut at_level) = (0, Vec::new());
        let (mut is_decision, mut cells) = (vec![false; route.len()], Vec::new());
        while let Some(Reverse((loss, index))) = frontier.pop() {
            let (state, fork, before) = queued[index];
            if !done.insert(state) || maze.is_finish(state) {
                continue;
            }
            if loss > level {
                level = loss;
                at_level.drain(..).for_each(|state| _ = better.insert(state));
            }
            at_level.push(state);

            let is_clear = loss > 0 && maze.moves(state).all(|step| !better.contains(step.to));
            let length = if is_clear { before + 1 } else { 0 };
            if length >= LEAST_RIVAL_LENGTH {
                is_decision[fork] = true;
                cells.push(state.cell());
            }
            let left = solver.cost_left(state).unwrap_or(0);
            for step in maze.moves(state).filter(|step| !done.contains(step.to)) {
                let Some(after) = solver.cost_left(step.to) else { continue };
                let more = step.cost + after - left;
                if loss + more <= MOST_RIVAL_LOSS {
                    frontier.push(Reverse((loss + more, queued.len())));
                    queued.push((step.to, fork, if more == 0 { length } else { 0 }));
                }
            }
        }
        Self { decisions: is_decision.into_iter().filter(|&it| it).count(), cells }
    }

    /// Whether there are as many decisions as every board of this difficulty must have.
    pub(super) fn are_enough(&self, difficulty: Difficulty) -> bool {
        self.decisions >= difficulty.least_decisions()
    }
}
