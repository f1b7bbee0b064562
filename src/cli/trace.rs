//! `trace`: runs one of the classroom's searches, and tells how much work it did.

use std::path::PathBuf;

use clap::Args;
use maze_escape::maze::Maze;
use maze_escape::phrase;
use maze_escape::text::Language;
use maze_escape::trace::{self, Algorithm, MOST_STEPS, Mistake, Order, Plan, Verdict};
use serde::Serialize;

use super::options::{MazeOptions, one_of};
use crate::files::{Failure, output};

#[derive(Args)]
pub struct Trace {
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
}

/// Fields may be added, never changed.
#[derive(Serialize)]
struct Traced<'a> {
    answer: Option<&'a Verdict>,
    expanded: usize,
    enqueued: usize,
    capped: bool,
}

impl SearchOptions {
    pub fn is_given(&self) -> bool {
        self.algorithm.is_some() || !self.mistake.is_empty() || self.order.is_some()
    }

    /// The plan for `maze`. Prints a note for whatever will have no effect.
    pub fn plan(&self, maze: &Maze, language: Language) -> Result<Plan, Failure> {
        let algorithm = self.algorithm.unwrap_or(Algorithm::usual_for(maze));
        if !algorithm.runs_on(maze) {
            return Err(trace::PlanError::NeedsK.into());
        }
        let plan =
            Plan { algorithm, mistakes: self.mistake.iter().copied().collect(), order: self.order };
        let ignores_k = (algorithm != Algorithm::usual_for(maze) && maze.exact_moves().is_some())
            .then(|| phrase!("plan-ignores-k"));
        for note in plan.needless_mistakes(maze).chain(ignores_k) {
            output::tell(&phrase!("note", text = note), language);
        }
        Ok(plan)
    }
}

impl Trace {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let maze = self.options.read(&self.file, language)?;
        let plan = self.search.plan(&maze, language)?;
        let trace = trace::Trace::record(&maze, plan)?;
        let (answer, trace::Counters { expanded, enqueued }) = (trace.verdict(), trace.counters());
        if self.json {
            return output::print(output::json_line(&Traced {
                answer,
                expanded,
                enqueued,
                capped: answer.is_none(),
            })?);
        }
        let lines = [
            match answer {
                Some(answer) => phrase!("say-answer", answer = answer.to_string()),
                None => phrase!("say-capped", steps = MOST_STEPS),
            },
            phrase!("trace-work", expanded = expanded, enqueued = enqueued),
            plan.promise(),
        ];
        output::print(lines.map(|line| language.say(&line) + "\n").concat())
    }
}
