//! One sentence on what a step did, and why.

use super::step::{Event, Step};
use super::{Algorithm, Cursor, Frontier, Mistake};
use crate::phrase;
use crate::text::{Phrase, printable};

impl Cursor {
    pub fn sentence(&self) -> Phrase {
        let trace = self.trace();
        let Some(step) = self.last_step() else { return phrase!("say-ready") };
        if self.is_at_end() {
            return match trace.verdict() {
                Some(verdict) => {
                    phrase!("say-answer", answer = printable(&verdict.to_string(), 40))
                }
                None => phrase!("say-capped", steps = trace.steps()),
            };
        }
        let id = match trace.plan.algorithm {
            Algorithm::Backtrack => return self.backtracking(step),
            _ => self.searching(step),
        };
        let before = trace.step(step.previous).map_or(0, |earlier| earlier.distance);
        let sentence = Phrase::new(id)
            .with("cell", trace.cell_of(step))
            .with("distance", step.distance)
            .with("estimate", step.estimate)
            .with("sum", u64::from(step.distance) + u64::from(step.estimate))
            .with("before", before)
            .with("entered", step.entered);
        step.way.into_iter().fold(sentence, |sentence, way| sentence.with("way", way))
    }

    fn searching(&self, step: &Step) -> &'static str {
        let trace = self.trace();
        let (algorithm, mistakes) = (trace.plan.algorithm, trace.plan.mistakes);
        let is_again = step.entered > 1;
        let is_tie = is_again
            && trace.step(step.previous).is_some_and(|earlier| earlier.distance == step.distance);
        match (step.event, self.frontier()) {
            (Event::Start, _) if step.backward => "say-start-backward",
            (Event::Start, _) if self.leg() > 0 && mistakes.has(Mistake::SharedVisited) => {
                "say-start-shared"
            }
            (Event::Start, _) if self.leg() > 0 => "say-start-again",
            (Event::Start, _) => "say-start",
            (Event::Put, Frontier::Stack) => "say-push",
            (Event::Put, _) if is_again && mistakes.has(Mistake::LateMark) => "say-put-late",
            (Event::Call, Frontier::Walk) => "say-follow",
            (Event::Arrive, Frontier::Walk) => "say-goal-walked",
            (Event::Arrive, _) => "say-arrive",
            (Event::Put | Event::Call, _) if is_tie => "say-tie",
            (Event::Put | Event::Call, _) if is_again => "say-improve",
            (Event::Put, _) => "say-put",
            (Event::Call, _) => "say-call",
            (Event::Take, Frontier::Stack) => "say-pop",
            (Event::Take, _) if algorithm == Algorithm::AStar => "say-take-astar",
            (Event::Take, _) if algorithm == Algorithm::Greedy => "say-take-greedy",
            (Event::Take, _) => "say-take",
            (Event::Stale, _) => "say-stale",
            (Event::Goal, _) if self.stops_at_closed_exit(step) => "say-goal-early",
            (Event::Goal, _) if algorithm.promises_shortest() => "say-goal-shortest",
            (Event::Goal, _) => "say-goal",
            (Event::Return, _) => "say-return",
            (Event::Meet, _) => "say-meet",
            (Event::Fill, _) => "say-fill",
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

    fn backtracking(&self, step: &Step) -> Phrase {
        let trace = self.trace();
        let k = trace.maze.exact_moves().unwrap_or(0) as u32;
        let (needed, left) = (step.estimate, k - step.distance);
        let sentence = match step.event {
            Event::CheckDistance if needed == u32::MAX => phrase!("say-cut-off"),
            Event::CheckDistance if needed > k => phrase!("say-too-far", needed = needed, k = k),
            Event::CheckDistance => phrase!("say-near-enough", needed = needed, k = k),
            Event::CheckParity if (k - needed) % 2 == 1 => {
                phrase!("say-odd", needed = needed, k = k, spare = k - needed)
            }
            Event::CheckParity => phrase!("say-even", needed = needed, k = k, spare = k - needed),
            Event::Start => phrase!("say-back-start", left = left),
            Event::Arrive => phrase!("say-back-found"),
            Event::Return if left == 0 => phrase!("say-back-missed"),
            Event::Return => phrase!("say-back-return"),
            Event::GiveUp => phrase!("say-back-give-up"),
            Event::OffGrid => Phrase::new("say-off-grid"),
            Event::IntoWall => Phrase::new("say-into-wall"),
            Event::Pruned => {
                Phrase::new("say-pruned").with("needed", needed).with("left", left - 1)
            }
            _ if needed > left => {
                Phrase::new("say-not-pruned").with("needed", needed).with("left", left)
            }
            _ => Phrase::new("say-taken").with("needed", needed).with("left", left),
        };
        step.way.into_iter().fold(sentence, |sentence, way| sentence.with("way", way))
    }
}
