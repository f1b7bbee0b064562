//! The sheet at the end of a run. It says how the walk compares with the best, but not where the best goes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::game::{Assists, Floor, Origin, RunStatus};
use maze_escape::maze::{Rule, State, TileKind, Unit};
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase};

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::judge::{has_judge, judges_answer};
use super::next_maze::next_label;
use super::stars::LandingStars;
use super::{exact, rival};
use crate::gui::session::{CopyResult, Game, PlayerProgress, cost_variant, over_par, today};
use crate::gui::ui::{Kit, Widget, column, row};

#[derive(SystemParam)]
pub struct ResultSheet<'w> {
    game: Res<'w, Game>,
    display: Res<'w, RouteDisplay>,
    progress: Res<'w, PlayerProgress>,
    stars: Res<'w, LandingStars>,
}

impl ResultSheet<'_> {
    pub fn widget(&self, kit: &Kit) -> Widget {
        let (run, palette) = (self.game.run(), kit.palette());
        let colour = match self.stars.won {
            _ if self.ends_run() => palette.bad,
            0 => palette.bad,
            3 => palette.good,
            _ => palette.text,
        };
        let heading = kit.bold(self.verdict(), 32.0, colour).no_wrap();
        let seconds = self.game.seconds as u32;
        let time = kit.regular(format!("{}:{:02}", seconds / 60, seconds % 60), 15.0, palette.dim);
        let notes: Vec<_> = self.notes().map(|note| kit.say(&note)).collect();
        let notes = (!notes.is_empty()).then(|| kit.regular(notes.join(" · "), 15.0, palette.dim));
        let words = column(0.0, [row(14.0, [heading, time]), self.comparison(kit)]).append(notes);
        let stars = run.is_won().then(|| self.stars.widget());
        row(18.0, stars).append([words.flex(), self.buttons(kit)])
    }

    /// Whether this floor has emptied the purse of an endless run.
    fn ends_run(&self) -> bool {
        matches!(*self.game.run().origin(), Origin::Floor(floor)
            if self.progress.next_floor_after(floor).is_some_and(Floor::is_over))
    }

    fn verdict(&self) -> Phrase {
        let (run, lost) = (self.game.run(), self.game.review.wasted().unwrap_or(0));
        match run.status() {
            _ if self.ends_run() => phrase!("end-run-over"),
            RunStatus::RightlyClaimed => phrase!("end-claimed"),
            RunStatus::OutOfMoves => phrase!("end-out-of-moves"),
            _ if lost > 0 && run.maze().rule() == Rule::Exact => phrase!("end-later-string"),
            _ => over_par(lost),
        }
    }

    fn comparison(&self, kit: &Kit) -> Widget {
        let (run, review) = (self.game.run(), &self.game.review);
        let maze = run.maze();
        let Some(par) = review.best_cost() else {
            let reason = run.lost_at().map(|(_, obstacle)| obstacle.explain());
            return kit.body(reason.unwrap_or(phrase!("end-claimed-text")));
        };
        if let (Some((route, _)), Some(made)) = (self.display.ghost(), self.display.race_progress())
        {
            let so_far = |states: &[State]| {
                let made = (made as usize).min(states.len() - 1);
                if maze.has_costs() { maze.cost_along(&states[..=made]) } else { made }
            };
            return kit.body(phrase!(
                "race-score",
                you = so_far(run.states()),
                ghost = so_far(route)
            ));
        }
        if maze.rule() != Rule::Exact {
            return kit.body(phrase!(
                cost_variant("end-you", maze),
                you = review.cost(),
                par = par
            ));
        }
        let string = |label, walk| {
            let letters = exact::letters(kit, walk, review.first_mistake(), "");
            exact::labelled(kit, label, letters)
        };
        let answer =
            self.display.letters_walked().map(|it| string(phrase!("end-answer-string"), it));
        column(0.0, [string(phrase!("end-your-string"), run.walk())]).append(answer)
    }

    /// The small print.
    fn notes(&self) -> impl Iterator<Item = Phrase> {
        let (run, review) = (self.game.run(), &self.game.review);
        let aids = match run.assists() {
            Assists { reveal: true, hint, .. } => {
                Some(phrase!("end-with-reveal", hint = usize::from(hint)))
            }
            Assists { hint: true, .. } => Some(phrase!("end-with-hint")),
            _ => None,
        };
        let wrong_claim = run.assists().wrong_claim.then(|| phrase!("end-with-wrong-claim"));
        let wrong_letter = review.first_mistake().filter(|_| run.maze().rule() == Rule::Exact);
        let wrong_letter = wrong_letter.map(|index| phrase!("end-differs", number = index + 1));
        [
            self.what_counts(),
            wrong_letter,
            self.for_the_judge(),
            rival::comparison(run),
            aids,
            wrong_claim,
        ]
        .into_iter()
        .flatten()
    }

    /// What is on record: a day's first finish, the purse, or at the end of a world its stars.
    fn what_counts(&self) -> Option<Phrase> {
        let run = self.game.run();
        match *run.origin() {
            Origin::Daily(date) => {
                let first = self.progress.daily(date)?.over_par?;
                Some(if Some(first) == self.game.review.wasted() {
                    phrase!("daily-streak-now", days = self.progress.streak(today()))
                } else {
                    phrase!("daily-first-finish", result = over_par(first))
                })
            }
            Origin::Floor(floor) => {
                let next = self.progress.next_floor_after(floor)?;
                Some(phrase!("endless-purse-change", before = floor.purse, after = next.purse))
            }
            Origin::Level(level) if level.next().is_none_or(|next| next.number() == 1) => {
                let levels = level.chapter().levels();
                let won: usize = levels.clone().map(|it| self.progress.stars(it)).sum();
                let (world, all) = (level.chapter().title(), 3 * levels.count());
                Some(phrase!("end-world", world = world, won = won, all = all))
            }
            _ => None,
        }
    }

    fn for_the_judge(&self) -> Option<Phrase> {
        let (run, review) = (self.game.run(), &self.game.review);
        let maze = run.maze();
        let counts_cells =
            maze.unit() == Unit::Cells && !maze.has_costs() && !maze.has(TileKind::Ice);
        match review.best_cost() {
            _ if !has_judge(run) => None,
            // The answer is the route itself.
            Some(_) if maze.rule() == Rule::Exact => None,
            Some(best) if counts_cells => Some(phrase!(
                "end-in-cells",
                you = maze.in_unit(review.cost()),
                best = maze.in_unit(best)
            )),
            _ => Some(judges_answer(run)),
        }
    }

    fn buttons(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let is_miss = run.is_won() && self.game.review.wasted() > Some(0);
        let label = if run.is_won() {
            next_label(run, &self.progress)
        } else {
            phrase!("button-try-again")
        };
        let again = (is_miss && !matches!(run.origin(), Origin::Floor(_)))
            .then(|| kit.large_button(PlayAction::Restart, phrase!("button-try-again")));
        let copy = match *run.origin() {
            Origin::Daily(date) => {
                Some(kit.button(CopyResult(date), phrase!("button-copy-result")))
            }
            _ => None,
        };
        let review = (!self.game.review.detours().is_empty())
            .then(|| kit.button(PlayAction::Watch, phrase!("button-review")));
        let large = row(8.0, again).append([kit.main_button(PlayAction::Continue, label)]);
        let undo = (!run.is_won()).then(|| kit.button(PlayAction::Undo, phrase!("button-undo")));
        let small = row(8.0, copy).append(undo).append(review).append([self.display.button(kit)]);
        column(6.0, [large, small]).no_shrink().with(|node| node.align_items = AlignItems::End)
    }
}
