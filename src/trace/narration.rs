//! One sentence on what a step did, and why.

use super::StepEvent::*;
use super::{Algorithm, Cursor, Frontier, Layers, Mistake, Step};
use crate::phrase;
use crate::text::{Phrase, printable};

impl Cursor {
    pub fn sentence(&self) -> Phrase {
        self.sentence_counting_from(1)
    }

    /// As [`Self::sentence`], with rows and columns counted from `first`, which is 0 or 1.
    pub fn sentence_counting_from(&self, first: u32) -> Phrase {
        let trace = self.trace();
        let Some(step) = self.last_step() else { return phrase!("say-ready") };
        if self.is_at_end() {
            return match trace.answer() {
                Some(it) if trace.maze.has_costs() && !trace.route.is_empty() => {
                    phrase!(
                        "say-answer-cost",
                        answer = it.to_string(),
                        moves = trace.route.len() - 1
                    )
                }
                Some(it) => phrase!("say-answer", answer = printable(&it.to_string(), 40)),
                None => phrase!("say-capped", steps = trace.steps()),
            };
        }
        let sentence = if trace.plan.algorithm == Algorithm::Backtrack {
            self.backtracking_sentence(step)
        } else {
            self.with_slide_and_layer(step, self.search_sentence(step, first), first)
        };
        if let Some(way) = step.way { sentence.with("way", way) } else { sentence }
    }

    fn search_sentence(&self, step: &Step, first: u32) -> Phrase {
        let trace = self.trace();
        let from = self.parent_step().map_or(0, |parent| parent.distance);
        let mut sentence = Phrase::new(self.sentence_id(step))
            .with("cell", trace.cell_of(step).text_counting_from(first))
            .with("distance", step.distance)
            .with("from", from)
            .with("cost", step.distance.saturating_sub(from))
            .with("before", trace.step(step.previous).map_or(0, |earlier| earlier.distance))
            .with("entered", step.entered);
        if let Some(way) = step.way {
            sentence = sentence.with("way", way);
        }
        match trace.scores_of(step) {
            Some(scores) => {
                sentence.with("h", scores.h.to_string()).with("f", scores.f.to_string())
            }
            None => sentence
                .with("estimate", step.estimate)
                .with("sum", u64::from(step.distance) + u64::from(step.estimate)),
        }
    }

    /// Adds to the `sentence` about a move that it was a slide, or that it led to another layer.
    fn with_slide_and_layer(&self, step: &Step, mut sentence: Phrase, first: u32) -> Phrase {
        let trace = self.trace();
        let Some(parent) = self.parent_step().filter(|_| step.event.adds_entry()) else {
            return sentence;
        };
        let cells = trace.cell_of(parent).manhattan(trace.cell_of(step));
        if cells > 1 {
            sentence = phrase!("say-after-slide", cells = cells, sentence = sentence);
        }
        let layer = trace.layer_of(step);
        if trace.layers == Layers::States
            && layer != trace.layer_of(parent)
            && let Some(name) = trace.layer_name_counting_from(layer, first)
        {
            sentence = phrase!("say-in-layer", sentence = sentence, layer = name);
        }
        sentence
    }

    fn sentence_id(&self, step: &Step) -> &'static str {
        let trace = self.trace();
        let (algorithm, mistakes) = (trace.plan.algorithm, trace.plan.mistakes);
        let is_again = step.previous as usize > trace.leg_starts[self.leg()];
        let is_tie = is_again
            && trace.step(step.previous).is_some_and(|earlier| earlier.distance == step.distance);
        let is_recursive = algorithm == Algorithm::DfsRecursive;
        match (step.event, self.frontier()) {
            (Start, _) if step.backward => "say-start-backward",
            (Start, _) if self.leg() > 0 && mistakes.has(Mistake::SharedVisited) => {
                "say-start-shared"
            }
            (Start, _) if self.leg() > 0 => "say-start-again",
            (Start, _) => "say-start",
            (Put, Frontier::Stack) if is_again => "say-push-again",
            (Put, Frontier::Stack) => "say-push",
            (Put, Frontier::Deque) if self.joined_front(step) => "say-put-front",
            (Put, Frontier::Deque) => "say-put-back",
            (Put, _) if algorithm.adds_costs() && is_again && !is_tie => "say-relax-again",
            (Put, _) if algorithm == Algorithm::Dijkstra => "say-relax",
            (Put, _) if algorithm == Algorithm::AStar && !is_again => "say-put-astar",
            (Duplicate, _) => "say-duplicate",
            (Keep, _) => "say-keep",
            (Barred, _) if mistakes.has(Mistake::SharedRows) => "say-barred-row",
            (Barred, _) => "say-barred-layer",
            (EarlyStop, _) => "say-stop-on-push",
            (Call, _) if is_recursive => "say-call-deeper",
            (Arrive, _) if is_recursive => "say-goal",
            (Return, _) if is_recursive => "say-backtrack",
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
            (Take, _) if algorithm == Algorithm::Dijkstra => "say-take-cheapest",
            (Take, Frontier::Deque) => "say-take-front",
            (Take, _) => "say-take",
            (Stale, Frontier::Stack) => "say-stale-visited",
            (Stale, _) if algorithm.adds_costs() => "say-stale-cost",
            (Stale, _) => "say-stale",
            (Goal, _) if self.stops_at_closed_exit(step) => "say-goal-early",
            (Goal, _) if trace.plan.promises_best_on(&trace.maze) => "say-goal-shortest",
            (Goal, _) if trace.maze.has_costs() && !algorithm.adds_costs() => "say-goal-moves",
            (Goal, _) => "say-goal",
            (Return, _) => "say-return",
            (Meet, _) => "say-meet",
            (Fill, _) => "say-fill",
            (_, Frontier::Walk) => "say-looped",
            _ if mistakes.has(Mistake::UncheckedLeg) => "say-give-up-unchecked",
            _ if mistakes.has(Mistake::OneLayer) || mistakes.has(Mistake::SharedRows) => {
                "say-give-up-barred"
            }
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
