//! A walk that came in a code. Its ghost keeps pace with the player, or it can be watched.

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::game::{Assists, Origin, Run};
use maze_escape::maze::State;
use maze_escape::phrase;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use super::explorer::Explorer;
use crate::gui::base::{Phase, palette, position_along};
use crate::gui::board::{Figure, Layer, Mask};
use crate::gui::input::asked;
use crate::gui::session::{Game, RunEvent, Screen};
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, watch.run_if(asked(PlayAction::WatchRival)));
    Screen::PLAY.add_systems(app, Phase::Describe, keep_pace);
}

/// The states of its walk.
#[derive(Component)]
struct Rival(Vec<State>);

pub fn ghost() -> impl Bundle {
    (
        Rival(Vec::new()),
        Figure {
            size: 0.7,
            tint: palette::SEE_THROUGH,
            ..Figure::new(Picture::Ghost, Layer::Ghost, None)
        },
    )
}

/// Says that there is such a walk, and how the player's compares with it.
pub fn card(kit: &Kit, run: &Run) -> Option<Widget> {
    let Origin::Shared(walk) = run.origin() else { return None };
    if run.has_begun() {
        let words = if run.is_shared_replay() {
            phrase!("rival-is-shown")
        } else {
            phrase!("rival-took", moves = walk.len())
        };
        return Some(kit.bold(words, 16.0, kit.palette().accent).no_shrink());
    }
    let heading = kit.bold(phrase!("rival", moves = walk.len()), 19.0, kit.palette().accent);
    Some(kit.card([
        heading,
        kit.body(phrase!("rival-about")),
        kit.button(PlayAction::WatchRival, phrase!("button-watch-rival")),
    ]))
}

/// The review is that of the walk alone, so it is made in a run that has seen no help.
fn watch(mut game: ResMut<Game>, mut events: MessageWriter<RunEvent>) {
    let Some(Ok(run)) = game.run().shared_walk().map(|(walk, _)| game.run().replayed(walk)) else {
        return;
    };
    game.change(|history| history.replace(run));
    game.history.note_assists(Assists { hint: true, reveal: false });
    events.write(RunEvent::Began { commanded: true });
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
        rival.0 = run
            .shared_walk()
            .filter(|_| !run.is_shared_replay())
            .map(|(_, states)| states)
            .unwrap_or_default();
    }
    let along = explorer.shown(run, &display);
    let state = rival.0.get(along as usize).or(rival.0.last());
    let is_seen = state.is_some_and(|state| mask.shows(state.cell())) && display.ghost().is_none();
    let at = is_seen.then(|| position_along(&rival.0, along) + Vec2::new(0.2, -0.16));
    figure.reborrow().map_unchanged(|figure| &mut figure.at).set_if_neq(at);
}
