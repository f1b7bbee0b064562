//! The panel beside the board: what to do, what just happened, and what the marks mean.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::game::{Origin, Outcome, Run};
use maze_escape::maze::{Rule, Tile, Unit};
use maze_escape::phrase;
use maze_escape::solve::Obstacle;
use maze_escape::text::{Explain, Phrase, grouped};

use super::comparison::{self, DetourPage};
use super::hint::Advice;
use super::show::Show;
use super::your_best::YourBest;
use super::{CommandBox, Game, exact, goal, rival};
use crate::gui::Screen;
use crate::gui::action::Action;
use crate::gui::open::HowRead;

use crate::gui::board::{LineStyle, Mark};

use crate::gui::ui::{Kit, Widget, column, row};

const WIDTH: f32 = 356.0;

#[derive(SystemParam)]
pub struct Panel<'w> {
    pub game: Res<'w, Game>,
    pub show: Res<'w, Show>,
    pub command_box: Option<Res<'w, CommandBox>>,
    advice: Res<'w, Advice>,
    your_best: Res<'w, YourBest>,
    how_read: Res<'w, HowRead>,
    detour_page: Res<'w, DetourPage>,
}

impl Panel<'_> {
    pub fn widget(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let cards = match (&self.command_box, &*self.show) {
            (Some(open), _) => open.cards(kit),
            (None, Show::Race { route, .. }) if self.show.is_running() => {
                self.race(kit, route.len() - 1)
            }
            (None, _) if run.outcome() == Outcome::Walking => self.walking(kit),
            (None, _) if self.show.is_running() => self.reveal(kit).into_iter().collect(),
            (None, _) => {
                let revealed = self.show.floods().map(|(reveal, _)| reveal.walk());
                comparison::cards(kit, &self.game, &self.detour_page, revealed)
            }
        };
        let rival = rival::card(kit, run).filter(|_| self.command_box.is_none());
        let cards = column(8.0, rival.into_iter().chain(cards)).share().clipped();
        let panel = column(8.0, [cards, self.buttons(kit), self.legend(kit)]);
        panel.width(kit.roomy(WIDTH)).pad(12.0, 10.0).fill(kit.palette().panel)
    }

    fn walking(&self, kit: &Kit) -> Vec<Widget> {
        let run = self.game.run();
        let locked = run.is_at_closed_exit().then(|| {
            let levers = run.maze().levers().len();
            kit.notice(
                phrase!("locked"),
                kit.palette().bad,
                phrase!("locked-text", levers = levers),
            )
        });
        let news = [self.advice.card(kit), self.reveal(kit), exact::warning(kit, run), locked];
        // The exact rule's cards leave room for only one other.
        let is_exact = run.maze().rule() == Rule::Exact;
        let news = news.into_iter().flatten();
        let notes = self
            .how_read
            .card(kit, run)
            .filter(|_| !run.has_begun() && matches!(*self.show, Show::Hidden));
        let news = news.chain(notes).take(if is_exact { 1 } else { 2 });
        [goal::card(kit, run)].into_iter().chain(exact::progress(kit, run)).chain(news).collect()
    }

    fn reveal(&self, kit: &Kit) -> Option<Widget> {
        let ((reveal, progress), run) = (self.show.floods()?, self.game.run());
        let palette = kit.palette();
        if progress < reveal.legs() as f32 {
            let leg = progress as usize;
            let text = match reveal.goal(leg).map(|goal| run.maze().tile(goal)) {
                Some(Tile::Lever(_)) => phrase!("reveal-to-lever"),
                Some(Tile::Key(_)) => phrase!("reveal-to-key"),
                Some(_) => phrase!("reveal-to-exit", leg = leg),
                None => phrase!("reveal-everywhere"),
            };
            return Some(kit.notice(phrase!("reveal-searching"), palette.accent, text));
        }
        Some(match (reveal.route(), run.maze().rule()) {
            (Ok(_), Rule::Exact) => {
                let (route, along) = self.show.ghost()?;
                let heading = kit.bold(phrase!("end-answer-string"), 19.0, palette.accent);
                let shown = (along as usize).min(route.len() - 1);
                kit.card([
                    heading,
                    exact::letters(kit, &reveal.walk()[..shown], None, ""),
                    kit.small(phrase!("reveal-exact-text")),
                ])
            }
            (Ok(route), _) => kit.notice(
                phrase!("reveal-found", moves = route.len() - 1),
                palette.accent,
                if has_judge(run) { judges_answer(run) } else { phrase!("reveal-ties") },
            ),
            (Err(obstacle), _) => {
                let answer = run.solver().answer().to_string();
                let mut card = kit.notice(
                    phrase!("reveal-none", answer = answer),
                    palette.bad,
                    obstacle.explain(),
                );
                if let Obstacle::WrongParity { .. } = obstacle {
                    card.children.push(kit.small(phrase!("reveal-parity-marks")));
                }
                card
            }
        })
    }

    fn race(&self, kit: &Kit, best: usize) -> Vec<Widget> {
        let made = |most: usize| {
            grouped((self.show.race_progress().unwrap_or(0.0) as usize).min(most) as u64)
        };
        let counters = row(
            8.0,
            [
                kit.counter(
                    phrase!("end-you"),
                    made(self.game.run().walk().len()),
                    kit.palette().text,
                ),
                kit.counter(phrase!("end-best"), made(best), kit.palette().accent),
            ],
        );
        vec![
            kit.notice(phrase!("race"), kit.palette().accent, phrase!("race-text")),
            counters.stretched(),
        ]
    }

    fn buttons(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let is_walking = run.outcome() == Outcome::Walking;
        let is_level = matches!(run.origin(), Origin::Level(_));
        let takes_strings = (is_walking && !is_level) || run.maze().rule() == Rule::Exact;
        let offered = [
            (Action::Claim, is_walking.then(|| phrase!("button-claim"))),
            (Action::Race, run.can_be_compared().then(|| phrase!("button-race"))),
            (Action::OpenBox, takes_strings.then(|| phrase!("button-box"))),
            (Action::Open(Screen::Levels), is_level.then(|| phrase!("levels"))),
            (Action::Share, Some(phrase!("share"))),
            (Action::YourBest, self.your_best.label().filter(|_| !run.has_begun())),
        ];
        let buttons =
            offered.into_iter().filter_map(|(action, label)| Some(kit.button(action, label?)));
        row(6.0, buttons.filter(|_| self.command_box.is_none())).wrapping().rigid()
    }

    fn legend(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let legs = run.maze().everything().count() + 1;
        let mut entries = vec![kit.line_legend(LineStyle::Trail, legs, phrase!("legend-trail"))];
        if self.show.ghost().is_some() {
            entries.push(kit.line_legend(LineStyle::Best, legs, phrase!("legend-best")));
        } else if self.show.floods().is_some() {
            let legs = legs.min(2);
            entries.push(kit.mark_legend(
                &[Mark::Visited(0), Mark::Visited(1)][..legs],
                phrase!("legend-reached"),
            ));
            if self.show.is_running() {
                entries.push(kit.mark_legend(
                    &[Mark::Frontier(0), Mark::Frontier(1)][..legs],
                    phrase!("legend-frontier"),
                ));
            }
        }
        if run.can_be_compared() && !self.game.review.detours().is_empty() {
            entries.push(kit.mark_legend(&[Mark::Detour], phrase!("legend-detour")));
        }
        row(12.0, entries).wrapping().rigid().with(|node| node.row_gap = px(4))
    }
}

/// Whether the maze may be a judge's test case, and not one of the game's own.
pub fn has_judge(run: &Run) -> bool {
    !matches!(run.origin(), Origin::Level(_) | Origin::Daily(_) | Origin::Endless(_))
}

/// What to hand in to the judge.
pub fn judges_answer(run: &Run) -> Phrase {
    let answer = run.solver().answer().to_string();
    match run.maze().unit() {
        Unit::Rooms if run.lost_at().is_none() => phrase!("judges-answer-rooms", answer = answer),
        Unit::Cells if run.lost_at().is_none() => phrase!("judges-answer-cells", answer = answer),
        _ => phrase!("judges-answer", answer = answer),
    }
}
