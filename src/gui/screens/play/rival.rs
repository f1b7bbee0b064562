//! Somebody else's walk, from a shared code. Its ghost moves when the player does, or is replayed.

use bevy::prelude::*;
use maze_escape::game::{Assists, Origin, Run};
use maze_escape::maze::State;
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::explorer::Explorer;
use crate::gui::base::{Phase, position_along};
use crate::gui::board::{Figure, Mask};
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen, about_route};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, watch.run_if(asked(PlayAction::WatchRival)));
    Screen::PLAY.add_systems(app, Phase::Describe, keep_pace);
}

/// The ghost, with the states of its walk.
#[derive(Component, Default)]
#[require(Figure::ghost())]
pub struct Rival(Vec<State>);

/// Says that there is such a walk, and how the player's compares with it.
pub fn card(kit: &Kit, run: &Run) -> Option<Widget> {
    let Origin::Shared(walk) = run.origin() else { return None };
    let cost = if run.maze().has_costs() { run.maze().cost_of(walk) } else { walk.len() };
    let about_walk = |id| about_route(id, run.maze(), walk.len(), cost);
    if run.has_begun() {
        let words = if run.is_shared_replay() {
            phrase!("rival-is-shown")
        } else {
            about_walk("rival-took")
        };
        return Some(kit.heading(words, 16.0).no_shrink());
    }
    let heading = kit.heading(about_walk("rival"), 19.0);
    let watch = kit.button(PlayAction::WatchRival, phrase!("button-watch-rival"));
    Some(kit.card([heading, kit.body(phrase!("rival-about")), watch]))
}

/// Watching counts as a hint, so that the rival's walk never becomes the player's unaided best.
fn watch(mut game: ResMut<Game>, mut events: MessageWriter<RunEvent>) {
    let Some((walk, _)) = game.run().shared_walk() else { return };
    let Ok(run) = game.run().replayed(walk) else { return };
    game.replace(run);
    game.history.note_assists(Assists::HINT);
    events.write(RunEvent::Replayed);
}

fn keep_pace(
    ghost: Single<(&mut Rival, &mut Figure)>,
    explorer: Single<&Explorer>,
    mask: Single<&Mask>,
    game: Res<Game>,
    display: Res<RouteDisplay>,
) {
    let ((mut rival, mut figure), run) = (ghost.into_inner(), game.run());
    if game.is_changed() || rival.is_added() {
        rival.0 = match run.shared_walk() {
            Some((_, states)) if !run.is_shared_replay() => states,
            _ => Vec::new(),
        };
    }
    let along = explorer.shown(run, &display);
    let state = rival.0.get(along as usize).or(rival.0.last());
    let is_seen = state.is_some_and(|state| mask.shows(state.cell())) && display.ghost().is_none();
    let at = is_seen.then(|| position_along(&rival.0, along) + Vec2::new(0.2, -0.16));
    figure.reborrow().map_unchanged(|figure| &mut figure.at).set_if_neq(at);
}
