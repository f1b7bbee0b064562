//! The one thing that is said under the board while the player walks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use maze_escape::game::Origin;
use maze_escape::maze::{Rule, Tile};
use maze_escape::phrase;
use maze_escape::solve::Obstacle;
use maze_escape::text::Explain;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::hint::ShownHint;
use super::judge::{has_judge, judges_answer};
use super::stuck::StuckNotice;
use super::{exact, goal, rival, tile_rules};
use crate::gui::session::{Game, ReadingNotes, about_route, cost_variant};
use crate::gui::ui::{Kit, Widget, column};

#[derive(SystemParam)]
pub struct Caption<'w> {
    game: Res<'w, Game>,
    display: Res<'w, RouteDisplay>,
    shown_hint: Res<'w, ShownHint>,
    stuck: StuckNotice<'w>,
    reading_notes: Res<'w, ReadingNotes>,
}

impl Caption<'_> {
    /// The most urgent thing there is to say, under the exact rule's string.
    pub fn widget(&self, kit: &Kit) -> Widget {
        let run = self.game.run();
        let notice = (self.stuck.notice(kit, &self.game))
            .or_else(|| self.shown_hint.notice(kit, &self.game))
            .or_else(|| self.reveal(kit))
            .or_else(|| exact::warning(kit, run))
            .or_else(|| self.locked(kit))
            .or_else(|| rival::notice(kit, run))
            .or_else(|| self.reading_notes(kit))
            .or_else(|| self.new_tiles(kit))
            .unwrap_or_else(|| goal::notice(kit, run));
        let string = exact::string(kit, run, self.display.letters_walked());
        column(2.0, string).append([notice]).centred()
    }

    /// The button that goes with what is being said, if one does.
    pub fn offer(&self, kit: &Kit) -> Option<Widget> {
        let run = self.game.run();
        if let Some(index) = self.stuck.told(&self.game) {
            let label = phrase!("stuck-go-back", number = index + 1);
            return Some(kit.main_button(PlayAction::Continue, label).height(40.0));
        }
        let has_rival = matches!(run.origin(), Origin::Shared(_)) && !run.has_begun();
        has_rival.then(|| kit.button(PlayAction::Watch, phrase!("button-watch-rival")))
    }

    fn locked(&self, kit: &Kit) -> Option<Widget> {
        let run = self.game.run();
        let text = phrase!("locked-text", levers = run.maze().levers().len());
        run.is_at_closed_exit().then(|| kit.line(phrase!("locked"), kit.palette().bad, [text]))
    }

    /// How the maze was read, until the first move.
    fn reading_notes(&self, kit: &Kit) -> Option<Widget> {
        let ((maze, notes), run) = (self.reading_notes.0.as_ref()?, self.game.run());
        if notes.is_empty() || run.has_begun() || maze != run.maze() {
            return None;
        }
        let sentences = notes.iter().take(3).map(|it| phrase!("open-note", note = it.clone()));
        Some(kit.line(phrase!("open-how-read"), kit.palette().accent, sentences))
    }

    /// A level explains its own tiles.
    fn new_tiles(&self, kit: &Kit) -> Option<Widget> {
        let run = self.game.run();
        if run.has_begun() || matches!(run.origin(), Origin::Level(_)) {
            return None;
        }
        tile_rules::side_by_side(kit, run.maze())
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
            return Some(kit.line(phrase!("reveal-searching"), palette.accent, [text]));
        }
        Some(match (reveal.route(), run.maze().rule()) {
            (Ok(_), Rule::Exact) => kit.body(phrase!("reveal-exact-text")),
            (Ok(route), _) => {
                let text = if has_judge(run) {
                    judges_answer(run)
                } else {
                    phrase!(cost_variant("reveal-ties", run.maze()))
                };
                let cost = self.game.review.best_cost().unwrap_or_default();
                let heading = about_route("reveal-found", run.maze(), route.len() - 1, cost);
                kit.line(heading, palette.accent, [text])
            }
            (Err(obstacle), _) => {
                let id = if has_judge(run) { "reveal-none" } else { "reveal-no-way-out" };
                let heading = phrase!(id, answer = run.solver().answer().to_string());
                let is_parity = matches!(obstacle, Obstacle::WrongParity { .. });
                let about_marks = is_parity.then(|| phrase!("reveal-parity-marks"));
                kit.line(heading, palette.bad, [obstacle.explain()].into_iter().chain(about_marks))
            }
        })
    }
}
