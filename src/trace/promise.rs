//! What a search can be relied on to find in a maze, and whether it did.

use super::{Algorithm, Heuristic, Mistake, Order, Plan, Trace, Weight};
use crate::maze::{Maze, TileKind};
use crate::phrase;
use crate::text::Phrase;

impl Plan {
    /// What the search can be relied on to find where every move goes one cell and costs 1.
    pub fn promise(&self) -> Phrase {
        let has_heuristic = self.heuristic != Some(Heuristic::Zero);
        let may_overestimate = has_heuristic && self.weight_in_use() > Weight::ONE;
        match self.algorithm {
            _ if !self.mistakes.iter().all(|it| it.keeps_answer_of(self.algorithm)) => {
                phrase!("promise-broken")
            }
            Algorithm::Backtrack if self.order() != Order::ALPHABETICAL => {
                phrase!("promise-broken")
            }
            Algorithm::Backtrack => phrase!("promise-first"),
            _ if may_overestimate => phrase!("promise-overestimates"),
            _ if self.mistakes.has(Mistake::MarkOnPush) => phrase!("promise-by-luck"),
            Algorithm::DfsRelax => phrase!("promise-by-reentering"),
            algorithm if algorithm.promises_shortest() => phrase!("promise-shortest"),
            _ => phrase!("promise-none"),
        }
    }

    /// What the search can be relied on to find in `maze`.
    pub fn promise_on(&self, maze: &Maze) -> Phrase {
        let plan = self.fitted_to(maze);
        let promise = plan.promise();
        let is_shortest = promise == phrase!("promise-shortest");
        if plan.may_never_end_on(maze) {
            phrase!("promise-broken")
        } else if is_shortest && plan.may_overestimate(maze) {
            phrase!("promise-overestimates")
        } else if is_shortest && maze.has_costs() && plan.algorithm.adds_costs() {
            phrase!("promise-cheapest")
        } else if is_shortest && maze.has_costs() {
            phrase!("promise-fewest-moves")
        } else {
            promise
        }
    }

    /// Whether its answer on `maze` is sure to be the least cost.
    pub fn promises_best_on(&self, maze: &Maze) -> bool {
        let (plan, algorithm) = (self.fitted_to(maze), self.algorithm);
        algorithm.promises_shortest()
            && (algorithm.adds_costs() || !maze.has_costs())
            && plan.mistakes.iter().all(|mistake| mistake.keeps_answer_of(algorithm))
            && !plan.may_overestimate(maze)
            && !plan.may_never_end_on(maze)
    }

    /// Whether it is A* with a heuristic that may be higher than the true cost, somewhere in `maze`.
    pub fn may_overestimate(&self, maze: &Maze) -> bool {
        let heuristic = self.heuristic_on(maze);
        self.algorithm == Algorithm::AStar
            && heuristic != Heuristic::Zero
            && self.weight.factor() > 0.0
            && (self.weight > Weight::ONE || !heuristic.is_admissible_on(maze))
    }

    /// With `<=`, two free cells side by side improve each other for ever.
    fn may_never_end_on(&self, maze: &Maze) -> bool {
        self.mistakes.has(Mistake::Ties)
            && self.algorithm.adds_costs()
            && maze.has(TileKind::FreeGround)
    }
}

impl Trace {
    /// Whether it ended with an answer other than the right one. This solves the maze.
    pub fn missed_best(&self) -> bool {
        self.answer().is_some_and(|answer| *answer != self.right_answer())
    }

    /// For a finished A* whose heuristic may overestimate, whether that cost it the best route.
    /// This solves the maze.
    pub fn heuristic_verdict(&self) -> Option<Phrase> {
        let answer = self.answer().filter(|_| self.plan.may_overestimate(&self.maze))?;
        let best = self.right_answer();
        Some(if *answer == best {
            phrase!("heuristic-got-away")
        } else {
            phrase!("heuristic-missed", answer = answer.to_string(), best = best.to_string())
        })
    }
}
