//! One shortest route, quickly, in little more than a byte a cell.
//!
//! A [`Solver`](super::Solver) knows the way from everywhere. Where only one route is wanted, and
//! there are no doors to think about, far less has to be searched.

mod both_ends;
mod plan;
mod two_stacks;

use super::Answer;
use crate::maze::{Cell, Direction, Maze, Walk};
use plan::Plan;

/// The floor of a maze, ready for any number of searches.
#[derive(Debug)]
pub struct Router {
    plan: Plan,
    /// Whether heading for the goal tends to work. Among corridors it does not.
    is_roomy: bool,
    both_ends: both_ends::Frontiers,
    two_stacks: two_stacks::Stacks,
}

impl Router {
    /// Whether a best route through `maze` is one leg, or two by way of a lever.
    pub fn suits(maze: &Maze) -> bool {
        let is_plain = maze.doors().is_empty() && maze.exact_moves().is_none();
        is_plain && maze.levers().len() <= 1 && maze.exits().len() == 1
    }

    /// Notes where the walls of `maze` are.
    pub fn new(maze: &Maze) -> Self {
        let plan = Plan::of(maze);
        let is_roomy = plan.crossroads() > maze.size().area() / 10;
        Self { plan, is_roomy, both_ends: Default::default(), two_stacks: Default::default() }
    }

    /// A best route through `maze`, which [suits](Self::suits) a router and has the walls that this
    /// one was made from. `None` if there is no way out.
    pub fn route(&mut self, maze: &Maze) -> Option<Walk> {
        let (mut at, mut route) = (maze.start(), Vec::new());
        for &stop in maze.levers().iter().chain(maze.exits()) {
            if !maze.is_floor(at) || !maze.is_floor(stop) {
                return None;
            }
            route.extend(self.leg(at, stop)?);
            at = stop;
        }
        Some(route.into_iter().collect())
    }

    /// The judge's answer, given what [`Self::route`] found.
    pub fn answer(maze: &Maze, route: Option<&Walk>) -> Answer {
        route.map_or(Answer::NoWayOut, |route| Answer::Length(maze.unit().count(route.len())))
    }

    /// The memory that it holds, which is the most that any search so far has needed.
    pub fn bytes(&self) -> usize {
        self.plan.bytes() + self.both_ends.bytes() + self.two_stacks.bytes()
    }

    fn leg(&mut self, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        if let Some(route) = self.plan.beeline(from, to) {
            Some(route)
        } else if self.is_roomy {
            self.two_stacks.search(&mut self.plan, from, to)
        } else {
            self.both_ends.search(&mut self.plan, from, to)
        }
    }
}
