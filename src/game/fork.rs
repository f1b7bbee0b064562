//! Where a finished walk parts from the best way, and where the two meet again.

use std::collections::HashMap;
use std::ops::Range;

use super::Run;
use crate::maze::State;

/// A stretch of a walk beside the better way between the same two states. It begins with a move that
/// loses, and takes in any other losses that come before the two ways meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    /// Which moves of the walk it takes in, counted from 0.
    pub moves: Range<usize>,
    /// The states of the better way, both ends included. There is only one if the walk came back to
    /// where it was. If the ways never meet, each ends at a finish of its own.
    pub better: Vec<State>,
    /// How much more the walk's moves cost.
    pub lost: usize,
}

impl Run {
    /// The forks in the order walked. Their losses add up to all that the walk lost. It is empty
    /// until the run [can be compared](Self::can_be_compared).
    pub fn forks(&self) -> Vec<Fork> {
        let mut forks: Vec<Fork> = Vec::new();
        if !self.can_be_compared() {
            return forks;
        }
        let review = self.review();
        for (first, _) in review.losses().iter().enumerate().filter(|(_, loss)| **loss > 0) {
            if forks.last().is_none_or(|fork| fork.moves.end <= first) {
                let (end, better) = self.better_way_from(first);
                let lost = review.losses()[first..end].iter().map(|&loss| loss as usize).sum();
                forks.push(Fork { moves: first..end, better, lost });
            }
        }
        forks
    }

    /// After how many moves the walk is back on a best way from move `first`, and that way so far.
    fn better_way_from(&self, first: usize) -> (usize, Vec<State>) {
        let (solver, states) = (self.solver(), self.states());
        let mut onward = solver.best_moves(states[first], first).into_iter().flatten().scan(
            states[first],
            |state, direction| {
                *state = self.maze().step(*state, direction)?;
                Some(*state)
            },
        );
        let mut better = vec![states[first]];
        let mut places = HashMap::from([(states[first], 0)]);
        // Under the exact rule every letter after a wrong one is wrong, so the ways never meet.
        let can_meet = self.maze().exact_moves().is_none();
        for made in (first + 1..states.len()).filter(|_| can_meet) {
            // The way is followed only as far as the walk has come, which keeps all forks together
            // linear in the walk's length.
            let left = solver.cost_left(states[made]);
            while solver.cost_left(better[better.len() - 1]) >= left
                && let Some(next) = onward.next()
            {
                places.insert(next, better.len());
                better.push(next);
            }
            if let Some(&place) = places.get(&states[made]) {
                better.truncate(place + 1);
                return (made, better);
            }
        }
        better.extend(onward);
        (self.walk().len(), better)
    }
}
