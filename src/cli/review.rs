//! `review`: tells where a walk lost moves or cost, and where it got stuck.

use std::path::PathBuf;

use clap::Args;
use maze_escape::game::Record;
use maze_escape::maze::{Rule, Walk};
use maze_escape::phrase;
use maze_escape::solve::{Detour, Review, Solver};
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
    let (moves, cost, has_costs) = (walk.len(), review.cost(), solver.maze().has_costs());
    let mut lines = vec![match (review.finished(), has_costs) {
        (true, false) => phrase!("review-escaped", moves = moves),
        (true, true) => phrase!("review-escaped-at-cost", moves = moves, cost = cost),
        (false, false) => phrase!("review-unfinished", moves = moves),
        (false, true) => phrase!("review-unfinished-at-cost", moves = moves, cost = cost),
    }];
    let Some(best) = review.best_cost() else {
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
    lines.push(match (review.wasted(), has_costs) {
        (Some(wasted), false) => phrase!("review-best", best = best, wasted = wasted),
        (Some(wasted), true) => phrase!("review-least-cost", best = best, wasted = wasted),
        (None, false) => phrase!("review-best-alone", best = best),
        (None, true) => phrase!("review-least-cost-alone", best = best),
    });
    lines.extend(review.detours().iter().map(|detour| detour_in_words(detour, has_costs)));
    lines.extend(review.stuck_at().map(|index| phrase!("review-stuck-at", number = index + 1)));
    lines
}

fn detour_in_words(detour: &Detour, has_costs: bool) -> Phrase {
    let (first, last) = (detour.moves().start + 1, detour.moves().end);
    let (cell, cost) = (detour.from(), detour.cost());
    if has_costs {
        phrase!("review-costly-detour", first = first, last = last, cell = cell, cost = cost)
    } else {
        phrase!("review-detour", first = first, last = last, cell = cell, cost = cost)
    }
}
