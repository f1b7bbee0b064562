//! The panel beside the board: what to do, what just happened, and what the marks mean.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::game::{Origin, RunStatus};
use maze_escape::maze::{Rule, State, Tile};
use maze_escape::phrase;
use maze_escape::solve::Obstacle;
use maze_escape::text::Explain;

use super::best_route::RouteDisplay;
use super::command_box::CommandBox;
use super::comparison::{self, DetourPage};
use super::controls::PlayAction;
use super::hint::ShownHint;
use super::judge::{has_judge, judges_answer};
use super::stuck::StuckNotice;
use super::your_best::YourBest;
use super::{exact, goal, rival, tile_rules};
use crate::gui::board::{LineStyle, Mark, line_legend, mark_legend};
use crate::gui::input::Action;
use crate::gui::session::{
    Game, GoTo, ReadingNotes, Screen, ShareAction, about_route, cost_variant,
};
use crate::gui::ui::{Kit, Widget, column, row};

const WIDTH: f32 = 356.0;

#[derive(SystemParam)]
pub struct Panel<'w> {
    pub game: Res<'w, Game>,
    pub display: Res<'w, RouteDisplay>,
    pub command_box: Option<Res<'w, CommandBox>>,
    shown_hint: Res<'w, ShownHint>,
    stuck: StuckNotice<'w>,
    your_best: Res<'w, YourBest>,
    reading_notes: Res<'w, ReadingNotes>,
    detour_page: Res<'w, DetourPage>,
}

impl Panel<'_> {
    pub fn widget(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let cards = match (&self.command_box, &*self.display) {
            (Some(open), _) => open.cards(kit),
            (None, RouteDisplay::Race { route, .. }) if self.display.is_running() => {
                self.race(kit, route)
            }
            (None, _) if run.status() == RunStatus::Walking => self.walking(kit),
            (None, _) if self.display.is_running() => self.reveal(kit).into_iter().collect(),
            (None, _) => {
                let revealed = self.display.floods().map(|(reveal, _)| reveal.walk());
                comparison::cards(kit, &self.game, &self.detour_page, revealed)
            }
        };
        let rival = rival::card(kit, run).filter(|_| self.command_box.is_none());
        let cards = column(8.0, rival).append(cards).flex().clipped();
        let panel = column(8.0, [cards, self.buttons(kit), self.legend(kit)]);
        panel.width(kit.scaled_width(WIDTH)).pad(12.0, 10.0).fill(kit.palette().panel)
    }

    fn walking(&self, kit: &Kit) -> Vec<Widget> {
        let run = self.game.run();
        let locked = run.is_at_closed_exit().then(|| {
            let text = phrase!("locked-text", levers = run.maze().levers().len());
            kit.notice(phrase!("locked"), kit.palette().bad, text)
        });
        let hint =
            self.stuck.card(kit, &self.game).or_else(|| self.shown_hint.card(kit, &self.game));
        let notices =
            [hint, self.reveal(kit), exact::warning(kit, run), locked, self.reading_notes(kit)];
        // The exact rule's cards leave room for only one notice.
        let room = if run.maze().rule() == Rule::Exact { 1 } else { 2 };
        let mut notices: Vec<_> = notices.into_iter().flatten().take(room).collect();
        let offers_rival = matches!(run.origin(), Origin::Shared(_)) && !run.has_begun();
        if notices.is_empty() && !offers_rival {
            notices.extend(tile_rules::card(kit, run.maze()));
        }
        [goal::card(kit, run)].into_iter().chain(exact::progress(kit, run)).chain(notices).collect()
    }

    /// How the maze was read, until the first move.
    fn reading_notes(&self, kit: &Kit) -> Option<Widget> {
        let ((maze, notes), run) = (self.reading_notes.0.as_ref()?, self.game.run());
        let is_untouched = !run.has_begun() && self.display.is_hidden();
        if notes.is_empty() || !is_untouched || maze != run.maze() {
            return None;
        }
        let heading = kit.heading(phrase!("open-how-read"), 17.0);
        Some(kit.card([heading]).append(notes.iter().take(3).map(|note| kit.small(note.clone()))))
    }

    fn reveal(&self, kit: &Kit) -> Option<Widget> {
        let ((reveal, progress), run) = (self.display.floods()?, self.game.run());
        let palette = kit.palette();
        if progress < reveal.legs() as f32 {
            let leg = progress as usize;
            let text = match reveal.goal(leg).map(|goal| run.maze().tile(goal)) {
                _ if run.maze().has_costs() => phrase!("reveal-by-cost", leg = leg),
                Some(Tile::Lever(_)) => phrase!("reveal-to-lever"),
                Some(Tile::Key(_)) => phrase!("reveal-to-key"),
                Some(_) => phrase!("reveal-to-exit", leg = leg),
                None => phrase!("reveal-everywhere"),
            };
            return Some(kit.notice(phrase!("reveal-searching"), palette.accent, text));
        }
        Some(match (reveal.route(), run.maze().rule()) {
            (Ok(_), Rule::Exact) => {
                let (route, along) = self.display.ghost()?;
                let heading = kit.heading(phrase!("end-answer-string"), 19.0);
                let shown = (along as usize).min(route.len() - 1);
                let letters = exact::letters(kit, &reveal.walk()[..shown], None, "");
                kit.card([heading, letters, kit.small(phrase!("reveal-exact-text"))])
            }
            (Ok(route), _) => {
                let text = if has_judge(run) {
                    judges_answer(run)
                } else {
                    phrase!(cost_variant("reveal-ties", run.maze()))
                };
                let cost = self.game.review.best_cost().unwrap_or_default();
                kit.notice(
                    about_route("reveal-found", run.maze(), route.len() - 1, cost),
                    palette.accent,
                    text,
                )
            }
            (Err(obstacle), _) => {
                let id = if has_judge(run) { "reveal-none" } else { "reveal-no-way-out" };
                let heading = phrase!(id, answer = run.solver().answer().to_string());
                let is_parity = matches!(obstacle, Obstacle::WrongParity { .. });
                let about_marks = is_parity.then(|| kit.small(phrase!("reveal-parity-marks")));
                kit.notice(heading, palette.bad, obstacle.explain()).append(about_marks)
            }
        })
    }

    fn race(&self, kit: &Kit, best: &[State]) -> Vec<Widget> {
        let (run, made) = (self.game.run(), self.display.race_progress().unwrap_or(0.0) as usize);
        let so_far = |states: &[State]| {
            let made = made.min(states.len() - 1);
            if run.maze().has_costs() { run.maze().cost_along(&states[..=made]) } else { made }
        };
        let ghost = (phrase!("race-ghost"), so_far(best));
        let counters = comparison::you_and(kit, run.maze(), so_far(run.states()), ghost);
        vec![kit.notice(phrase!("race"), kit.palette().accent, phrase!("race-text")), counters]
    }

    fn buttons(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let is_walking = run.status() == RunStatus::Walking;
        let is_level = matches!(run.origin(), Origin::Level(_));
        let takes_strings = (is_walking && !is_level) || run.maze().rule() == Rule::Exact;
        let offered: [(Action, _); _] = [
            (PlayAction::Claim.into(), is_walking.then(|| phrase!("button-claim"))),
            (PlayAction::Race.into(), run.can_be_compared().then(|| phrase!("button-race"))),
            (PlayAction::TypeWalk.into(), takes_strings.then(|| phrase!("button-box"))),
            (GoTo(Screen::LEVELS).into(), is_level.then(|| phrase!("levels"))),
            (ShareAction::Open.into(), Some(phrase!("share"))),
            (
                PlayAction::YourBest.into(),
                self.your_best.label(run.maze()).filter(|_| !run.has_begun()),
            ),
        ];
        let buttons =
            offered.into_iter().filter_map(|(action, label)| Some(kit.button(action, label?)));
        row(6.0, buttons.filter(|_| self.command_box.is_none())).wrapping().no_shrink()
    }

    fn legend(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        // Legs alternate between two colours.
        let legs = (run.maze().everything().count() + 1).min(2);
        let mut entries = vec![line_legend(kit, LineStyle::Trail, legs, phrase!("legend-trail"))];
        if self.display.ghost().is_some() {
            entries.push(line_legend(kit, LineStyle::Best, legs, phrase!("legend-best")));
        } else if self.display.floods().is_some() {
            let (visited, frontier) = ([0, 1].map(Mark::Visited), [0, 1].map(Mark::Frontier));
            entries.push(mark_legend(kit, &visited[..legs], phrase!("legend-reached")));
            if self.display.is_running() {
                entries.push(mark_legend(kit, &frontier[..legs], phrase!("legend-frontier")));
            }
        }
        if run.can_be_compared() && !self.game.review.detours().is_empty() {
            entries.push(mark_legend(kit, &[Mark::Detour], phrase!("legend-detour")));
        }
        row(12.0, entries).wrapping().no_shrink().with(|node| node.row_gap = px(4))
    }
}
