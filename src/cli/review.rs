//! `review`: tells where a walk lost moves.

use std::path::PathBuf;

use clap::Args;
use maze_escape::game::Record;
use maze_escape::maze::{Rule, Walk};
use maze_escape::phrase;
use maze_escape::solve::{Review, Solver};
use maze_escape::text::{Language, Phrase};

use super::options::MazeOptions;
use crate::files::{Failure, output};

#[derive(Args)]
pub struct ReviewArgs {
    file: PathBuf,
    #[arg(long, value_name = "MOVES")]
    walk: Option<String>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: MazeOptions,
}

impl ReviewArgs {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let (maze, walk) =
            self.options.read_with_walk(&self.file, self.walk.as_deref(), language)?;
        let walk =
            walk.ok_or(Failure::Usage(phrase!("usage-missing", argument = "--walk <MOVES>")))?;
        let solver = Solver::new(&maze);
        let review = solver.review(&walk)?;
        if self.json {
            return output::print(output::json_line(&Record::new(&walk, &review))?);
        }
        let lines = in_words(&solver, &walk, &review);
        output::print(lines.iter().map(|line| language.say(line) + "\n").collect::<String>())
    }
}

fn in_words(solver: &Solver, walk: &Walk, review: &Review) -> Vec<Phrase> {
    let mut lines = vec![if review.finished() {
        phrase!("review-escaped", moves = walk.len())
    } else {
        phrase!("review-unfinished", moves = walk.len())
    }];
    let Some((best, wasted)) = review.best().zip(review.wasted()) else {
        lines.push(phrase!("review-no-way-out", answer = solver.answer().to_string()));
        return lines;
    };

    if solver.maze().rule() == Rule::Exact {
        let answer = solver.answer().to_string();
        lines.push(match review.first_mistake() {
            Some(index) => phrase!("review-differs", number = index + 1, answer = answer),
            None => phrase!("review-matches", answer = answer),
        });
        return lines;
    }
    lines.push(phrase!("review-best", best = best, wasted = wasted));
    for detour in review.detours() {
        let (first, last) = (detour.moves().start + 1, detour.moves().end);
        let (cell, cost) = (detour.from(), detour.cost());
        lines.push(phrase!("review-detour", first = first, last = last, cell = cell, cost = cost));
    }
    lines
}
