//! `review`: tells where a walk lost moves or cost, and where it got stuck.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use maze_escape::game::Record;
use maze_escape::maze::{Maze, Rule, Walk};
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
            let record = Record::new(&walk, &review);
            return output::stream(|out| {
                serde_json::to_writer(&mut *out, &record)?;
                writeln!(out)
            });
        }
        let mut lines =
            summary(&solver, &walk, &review).into_iter().chain(mistakes(&maze, &review));
        output::stream(|out| lines.try_for_each(|line| writeln!(out, "{}", language.say(&line))))
    }
}

fn summary(solver: &Solver, walk: &Walk, review: &Review) -> Vec<Phrase> {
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
    lines
}

/// A line for each detour, of which a long walk may have millions, and one for getting stuck.
fn mistakes(maze: &Maze, review: &Review) -> impl Iterator<Item = Phrase> {
    // Under the exact rule the summary has named the first wrong letter.
    let detours = if maze.rule() == Rule::Exact { &[] } else { review.detours() };
    let stuck = review.stuck_at().map(|index| phrase!("review-stuck-at", number = index + 1));
    detours.iter().map(|detour| detour_in_words(detour, maze.has_costs())).chain(stuck)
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
