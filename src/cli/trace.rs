//! `trace`: runs one of the classroom's searches, and tells how much work it did.

use std::path::PathBuf;

use clap::Args;
use maze_escape::maze::Maze;
use maze_escape::phrase;
use maze_escape::text::Language;
use maze_escape::trace::{
    Algorithm, AnswerValue, Counters, Heuristic, MAX_STEPS, Mistake, Order, Plan, Trace, Weight,
};
use serde::Serialize;

use super::options::{MazeOptions, one_of, print_note};
use crate::files::{Failure, output};

#[derive(Args)]
pub struct TraceArgs {
    file: PathBuf,
    #[command(flatten)]
    search: SearchOptions,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: MazeOptions,
}

#[derive(Args, Default)]
#[group(id = "search-options")]
pub struct SearchOptions {
    #[arg(id = "search", long = "algorithm", value_name = "NAME", value_parser = one_of(&Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = one_of(&Mistake::ALL, Mistake::name))]
    mistake: Vec<Mistake>,
    #[arg(long, value_name = "udlr")]
    order: Option<Order>,
    #[arg(long, value_name = "NAME", value_parser = one_of(&Heuristic::ALL, Heuristic::name))]
    heuristic: Option<Heuristic>,
    #[arg(long, value_name = "W")]
    weight: Option<Weight>,
}

/// Fields may be added, never changed.
#[derive(Serialize)]
struct TraceJson<'a> {
    answer: Option<&'a AnswerValue>,
    expanded: usize,
    enqueued: usize,
    capped: bool,
    /// These two are given for A* alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    may_overestimate: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed_best: Option<bool>,
}

impl SearchOptions {
    pub fn is_given(&self) -> bool {
        self.algorithm.is_some()
            || !self.mistake.is_empty()
            || self.order.is_some()
            || self.has_heuristic()
    }

    fn has_heuristic(&self) -> bool {
        self.heuristic.is_some() || self.weight.is_some()
    }

    /// The plan for `maze`. Prints a note for whatever will have no effect.
    pub fn plan(&self, maze: &Maze, language: Language) -> Result<Plan, Failure> {
        let usual =
            if self.has_heuristic() { Algorithm::AStar } else { Algorithm::usual_for(maze) };
        let algorithm = self.algorithm.unwrap_or(usual);
        algorithm.check(maze)?;
        let plan = Plan {
            order: self.order,
            heuristic: self.heuristic,
            weight: self.weight.unwrap_or(Weight::ONE),
            ..Plan::making(algorithm, &self.mistake)
        };
        let notes = plan.inapplicable_mistakes(maze).chain(plan.unused_options());
        notes.for_each(|note| print_note(note, language));
        if algorithm != Algorithm::Backtrack && maze.exact_moves().is_some() {
            print_note(phrase!("plan-ignores-k"), language);
        }
        Ok(plan)
    }
}

impl TraceArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let maze = self.options.read(&self.file, language)?;
        let plan = self.search.plan(&maze, language)?;
        let trace = Trace::record(&maze, plan)?;
        let (answer, Counters { expanded, enqueued }) = (trace.answer(), trace.counters());
        if self.json {
            let is_astar = plan.algorithm == Algorithm::AStar;
            let json = TraceJson {
                answer,
                expanded,
                enqueued,
                capped: answer.is_none(),
                may_overestimate: is_astar.then(|| plan.may_overestimate(&maze)),
                missed_best: is_astar.then(|| trace.missed_best()),
            };
            return output::print(output::json_line(&json)?);
        }
        let lines = [
            match answer {
                Some(answer) => phrase!("say-answer", answer = answer.to_string()),
                None => phrase!("say-capped", steps = MAX_STEPS),
            },
            phrase!("trace-work", expanded = expanded, enqueued = enqueued),
            plan.promise_on(&maze),
        ];
        let lines = lines.into_iter().chain(trace.heuristic_verdict());
        output::print(lines.map(|line| language.say(&line) + "\n").collect::<String>())
    }
}
