//! One sentence on what a step did, and why.

use super::StepEvent::*;
use super::{Algorithm, Cursor, Frontier, Mistake, Step};
use crate::phrase;
use crate::text::{Phrase, printable};

impl Cursor {
    pub fn sentence(&self) -> Phrase {
        let trace = self.trace();
        let Some(step) = self.last_step() else { return phrase!("say-ready") };
        if self.is_at_end() {
            return match trace.answer() {
                Some(it) => phrase!("say-answer", answer = printable(&it.to_string(), 40)),
                None => phrase!("say-capped", steps = trace.steps()),
            };
        }
        let sentence = if trace.plan.algorithm == Algorithm::Backtrack {
            self.backtracking_sentence(step)
        } else {
            Phrase::new(self.sentence_id(step))
                .with("cell", trace.cell_of(step))
                .with("distance", step.distance)
                .with("estimate", step.estimate)
                .with("sum", u64::from(step.distance) + u64::from(step.estimate))
                .with("before", trace.step(step.previous).map_or(0, |earlier| earlier.distance))
                .with("entered", step.entered)
        };
        if let Some(way) = step.way { sentence.with("way", way) } else { sentence }
    }

    fn sentence_id(&self, step: &Step) -> &'static str {
        let trace = self.trace();
        let (algorithm, mistakes) = (trace.plan.algorithm, trace.plan.mistakes);
        let is_again = step.entered > 1;
        let is_tie = is_again
            && trace.step(step.previous).is_some_and(|earlier| earlier.distance == step.distance);
        match (step.event, self.frontier()) {
            (Start, _) if step.backward => "say-start-backward",
            (Start, _) if self.leg() > 0 && mistakes.has(Mistake::SharedVisited) => {
                "say-start-shared"
            }
            (Start, _) if self.leg() > 0 => "say-start-again",
            (Start, _) => "say-start",
            (Put, Frontier::Stack) => "say-push",
            (Put, _) if is_again && mistakes.has(Mistake::LateMark) => "say-put-late",
            (Call, Frontier::Walk) => "say-follow",
            (Arrive, Frontier::Walk) => "say-goal-walked",
            (Arrive, _) => "say-arrive",
            (Put | Call, _) if is_tie => "say-tie",
            (Put | Call, _) if is_again => "say-improve",
            (Put, _) => "say-put",
            (Call, _) => "say-call",
            (Take, Frontier::Stack) => "say-pop",
            (Take, _) if algorithm == Algorithm::AStar => "say-take-astar",
            (Take, _) if algorithm == Algorithm::Greedy => "say-take-greedy",
            (Take, _) => "say-take",
            (Stale, _) => "say-stale",
            (Goal, _) if self.stops_at_closed_exit(step) => "say-goal-early",
            (Goal, _) if algorithm.promises_shortest() => "say-goal-shortest",
            (Goal, _) => "say-goal",
            (Return, _) => "say-return",
            (Meet, _) => "say-meet",
            (Fill, _) => "say-fill",
            (_, Frontier::Walk) => "say-looped",
            _ if mistakes.has(Mistake::UncheckedLeg) => "say-give-up-unchecked",
            _ => "say-give-up",
        }
    }

    fn stops_at_closed_exit(&self, step: &Step) -> bool {
        let trace = self.trace();
        trace.plan.mistakes.has(Mistake::EarlyExit)
            && self.leg() == 0
            && trace.maze.item_at(trace.cell_of(step)).is_none()
    }

    fn backtracking_sentence(&self, step: &Step) -> Phrase {
        let k = self.trace().maze.exact_moves().unwrap_or(0) as u32;
        let (needed, left) = (step.estimate, k - step.distance);
        let id = match step.event {
            CheckDistance if needed == u32::MAX => "say-cut-off",
            CheckDistance if needed > k => "say-too-far",
            CheckDistance => "say-near-enough",
            CheckParity if (k - needed) % 2 == 1 => "say-odd",
            CheckParity => "say-even",
            Start => "say-back-start",
            Arrive => "say-back-found",
            Return if left == 0 => "say-back-missed",
            Return => "say-back-return",
            GiveUp => "say-back-give-up",
            OffGrid => "say-off-grid",
            IntoWall => "say-into-wall",
            Pruned => "say-pruned",
            _ if needed > left => "say-not-pruned",
            _ => "say-taken",
        };
        // A pruned move is not made, so the sentence gives the moves that it would have left.
        let left = left - u32::from(step.event == Pruned);
        phrase!(id, needed = needed, k = k, spare = k.saturating_sub(needed), left = left)
    }
}
