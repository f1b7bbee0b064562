//! Somebody else's walk, from a shared code. Its ghost moves when the player does, or is replayed.

use bevy::prelude::*;
use maze_escape::game::{Assists, Origin, Run};
use maze_escape::maze::State;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::explorer::Explorer;
use crate::gui::base::{Phase, position_along};
use crate::gui::board::{Figure, Mask};
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen, about_route};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, watch.run_if(asked(PlayAction::Watch)));
    Screen::PLAY.add_systems(app, Phase::Describe, keep_pace);
}

/// The ghost, with the states of its walk.
#[derive(Component, Default)]
#[require(Figure::ghost())]
pub struct Rival(Vec<State>);

/// Until the first move, says that there is such a walk.
pub fn notice(kit: &Kit, run: &Run) -> Option<Widget> {
    let heading = about_walk("rival", run).filter(|_| !run.has_begun())?;
    Some(kit.line(heading, kit.palette().accent, [phrase!("rival-about")]))
}

/// What the result says of that walk.
pub fn comparison(run: &Run) -> Option<Phrase> {
    if run.is_shared_replay() {
        Some(phrase!("rival-is-shown"))
    } else {
        about_walk("rival-took", run)
    }
}

fn about_walk(id: &str, run: &Run) -> Option<Phrase> {
    let Origin::Shared(walk) = run.origin() else { return None };
    let cost = if run.maze().has_costs() { run.maze().cost_of(walk) } else { walk.len() };
    Some(about_route(id, run.maze(), walk.len(), cost))
}

/// Watching counts as a hint, so that the rival's walk never becomes the player's unaided best.
fn watch(mut game: ResMut<Game>, mut events: MessageWriter<RunEvent>) {
    let Some((walk, _)) = game.run().shared_walk().filter(|_| !game.run().has_begun()) else {
        return;
    };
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
