//! The plans that a person tries first, each walked through the maze's own moves.
//!
//! Where a plan leaves a choice open, it takes the better one. So a plan that misses par does not
//! miss it by a badly broken tie.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Maze, Move, State, Tile, TileKind};
use crate::solve::Solver;

/// A rule of thumb for getting out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Make the move that ends nearest the goal as the crow flies, and undo out of dead ends.
    Straight,
    /// Fetch the nearest lever or key, again and again, and then leave.
    NearestFirst,
    /// Take the fewest moves, whatever they cost.
    IgnoreCosts,
    /// Enter as few cells of mud as possible.
    AvoidMud,
    /// Spend each dig on the nearest wall towards the goal that leaves a way out.
    DigAtOnce,
    /// Walk as near to the goal as the floor allows before the first dig.
    DigLast,
    /// Never step on ice. It applies only where such a route exists.
    AvoidIce,
    /// Leave if the gates allow it, and otherwise step on the nearest switch.
    NearestSwitch,
}

/// How a plan ends. A lower cost is less, and any cost is less than being stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It gets out at this cost.
    Cost(usize),
    /// It does not get out.
    Stuck,
}

impl Plan {
    /// Every plan.
    pub const ALL: [Self; 8] = [
        Self::Straight,
        Self::NearestFirst,
        Self::IgnoreCosts,
        Self::AvoidMud,
        Self::DigAtOnce,
        Self::DigLast,
        Self::AvoidIce,
        Self::NearestSwitch,
    ];

    /// The states that the plan passes through from the start, or `None` if the maze lacks what the
    /// plan is about. The last is not a finish if the plan gets stuck.
    pub fn follow(self, solver: &Solver) -> Option<Vec<State>> {
        let maze = solver.maze();
        let mut trip = Trip { solver, maze, states: vec![maze.start_state()] };
        match self {
            Self::Straight => trip.head_straight(),
            Self::NearestFirst if maze.everything().count() > 0 => trip.fetch_nearest_first(),
            Self::IgnoreCosts if maze.has_costs() => _ = trip.leave(|_, _| Some(1)),
            Self::AvoidMud if maze.has(TileKind::Mud) => {
                trip.leave(|_, step| Some(usize::from(step.cost > 1)));
            }
            Self::DigAtOnce if maze.digs() > 0 => trip.dig_at_once(),
            Self::DigLast if maze.digs() > 0 => trip.dig_last(),
            Self::AvoidIce if maze.has(TileKind::Ice) => {
                if !trip.leave(|from, step| (!is_slide(maze, from, step.to)).then_some(0)) {
                    return None;
                }
            }
            Self::NearestSwitch if maze.has(TileKind::Switch) => trip.press_nearest_switches(),
            _ => return None,
        }
        Some(trip.states)
    }
}

impl Outcome {
    /// How a walk through `states` ends.
    pub(super) fn of(maze: &Maze, states: &[State]) -> Self {
        match states.last() {
            Some(&last) if maze.is_finish(last) => Self::Cost(maze.cost_along(states)),
            _ => Self::Stuck,
        }
    }
}

pub(super) fn is_slide(maze: &Maze, from: State, to: State) -> bool {
    from.cell().manhattan(to.cell()) > 1 || maze.tile(to.cell()) == Tile::Ice
}

/// How far `to` is, as the crow flies, from the nearest goal of a walker in `from`.
pub(super) fn crow_distance(maze: &Maze, from: State, to: State) -> u32 {
    maze.goals(from.collected()).iter().map(|goal| goal.manhattan(to.cell())).min().unwrap_or(0)
}

/// A set of one maze's states.
pub(super) struct StateSet<'a> {
    maze: &'a Maze,
    present: Vec<bool>,
}

impl<'a> StateSet<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let layers = (maze.everything().index() + 1) * (maze.digs() + 1) * 2;
        Self { maze, present: vec![false; layers * maze.size().area()] }
    }

    fn index(&self, state: State) -> usize {
        let (size, cell) = (self.maze.size(), state.cell());
        let layer = state.collected().index() * (self.maze.digs() + 1) + state.digs_left();
        let layer = layer * 2 + usize::from(state.gates_swapped());
        layer * size.area() + (cell.row * size.cols() + cell.col) as usize
    }

    pub(super) fn contains(&self, state: State) -> bool {
        self.present[self.index(state)]
    }

    /// Returns whether the state is new.
    pub(super) fn insert(&mut self, state: State) -> bool {
        let index = self.index(state);
        !std::mem::replace(&mut self.present[index], true)
    }
}

/// A plan being followed. `states` is never empty.
struct Trip<'a> {
    solver: &'a Solver,
    maze: &'a Maze,
    states: Vec<State>,
}

impl Trip<'_> {
    fn here(&self) -> State {
        self.states[self.states.len() - 1]
    }

    fn is_over(&self) -> bool {
        self.maze.is_finish(self.here()) || self.solver.cost_left(self.here()).is_none()
    }

    fn cost_left(&self, state: State) -> usize {
        self.solver.cost_left(state).unwrap_or(usize::MAX)
    }

    fn head_straight(&mut self) {
        let mut seen = StateSet::new(self.maze);
        while !self.is_over() {
            let here = self.here();
            seen.insert(here);
            let unseen = self.maze.moves(here).map(|step| step.to).filter(|&to| !seen.contains(to));
            match unseen.min_by_key(|&to| (crow_distance(self.maze, here, to), self.cost_left(to)))
            {
                Some(next) => self.states.push(next),
                None if self.states.len() > 1 => _ = self.states.pop(),
                None => return,
            }
        }
    }

    fn fetch_nearest_first(&mut self) {
        while !self.is_over() {
            let held = self.here().collected();
            if !self.go(|_, _| Some(0), |state| state.collected() != held) {
                return;
            }
        }
    }

    fn dig_at_once(&mut self) {
        let (maze, solver) = (self.maze, self.solver);
        while !self.is_over() {
            let digs = self.here().digs_left();
            let allow = |from: State, step: Move| {
                let is_tempting = || {
                    crow_distance(maze, from, step.to) < crow_distance(maze, from, from)
                        && solver.cost_left(step.to).is_some()
                };
                (step.to.digs_left() == digs || is_tempting()).then_some(0)
            };
            if !self.go(allow, |state| state.digs_left() < digs) {
                return;
            }
        }
    }

    fn dig_last(&mut self) {
        let maze = self.maze;
        let on_foot = |_, step: Move| (step.to.digs_left() == maze.digs()).then_some(0);
        let nearness = |state: State| {
            (
                maze.goals(state.collected()).len(),
                !maze.is_open(state),
                crow_distance(maze, state, state),
            )
        };
        let mut nearest = nearness(self.here());
        let is_out = self.go(on_foot, |state| {
            nearest = nearest.min(nearness(state));
            false
        });
        if !is_out {
            self.go(on_foot, |state| nearness(state) == nearest);
            self.leave(|_, _| Some(0));
        }
    }

    fn press_nearest_switches(&mut self) {
        let mut pressed = StateSet::new(self.maze);
        while !self.is_over() {
            pressed.insert(self.here());
            let side = self.here().gates_swapped();
            if self.leave(|_, step| (step.to.gates_swapped() == side).then_some(0)) {
                return;
            }
            // A press that was tried before would only lead round in a circle, so it is passed over.
            let maze = self.maze;
            let is_new_press =
                |state: State| maze.tile(state.cell()) == Tile::Switch && !pressed.contains(state);
            if !self.go(|_, _| Some(0), is_new_press) {
                return;
            }
        }
    }

    fn leave(&mut self, dislike: impl Fn(State, Move) -> Option<usize>) -> bool {
        self.go(dislike, |_| false)
    }

    /// Goes to the nearest target or finish, and returns whether there is one. The way has the least
    /// total `dislike`, and then the least cost. A move whose `dislike` is `None` is not made.
    fn go(
        &mut self,
        dislike: impl Fn(State, Move) -> Option<usize>,
        mut is_target: impl FnMut(State) -> bool,
    ) -> bool {
        // Each state that was queued, and the index of the one before it.
        let mut queued = vec![(self.here(), 0)];
        let mut frontier = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
        let mut done = StateSet::new(self.maze);
        while let Some(Reverse((disliked, cost, _, mut index))) = frontier.pop() {
            let state = queued[index].0;
            if !done.insert(state) {
                continue;
            }
            if self.maze.is_finish(state) || is_target(state) {
                let leg_start = self.states.len();
                while index > 0 {
                    self.states.push(queued[index].0);
                    index = queued[index].1;
                }
                self.states[leg_start..].reverse();
                return true;
            }
            for step in self.maze.moves(state).filter(|step| !done.contains(step.to)) {
                if let Some(more) = dislike(state, step) {
                    let left = self.cost_left(step.to);
                    frontier.push(Reverse((disliked + more, cost + step.cost, left, queued.len())));
                    queued.push((step.to, index));
                }
            }
        }
        false
    }
}
