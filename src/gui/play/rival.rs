//! A walk that came in a code. Its ghost keeps pace with the player, or it can be watched.

use bevy::prelude::*;
use maze_escape::game::{Aids, Origin, Run};
use maze_escape::maze::State;
use maze_escape::phrase;

use super::player::{Explorer, spot_along};
use super::show::Show;
use super::{Game, Happened, Playing};
use crate::gui::action::{Action, asked};
use crate::gui::art::Picture;
use crate::gui::board::{Cover, Figure, Layer};
use crate::gui::palette;
use crate::gui::ui::{Kit, Widget};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch.run_if(asked(Action::WatchRival)).in_set(Playing::Act))
        .add_systems(Update, keep_pace.in_set(Playing::Describe));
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
        let words = if run.is_rivals() {
            phrase!("rival-is-shown")
        } else {
            phrase!("rival-took", moves = walk.len())
        };
        return Some(kit.bold(words, 16.0, kit.palette().accent).rigid());
    }
    let heading = kit.bold(phrase!("rival", moves = walk.len()), 19.0, kit.palette().accent);
    Some(kit.card([
        heading,
        kit.body(phrase!("rival-about")),
        kit.button(Action::WatchRival, phrase!("button-watch-rival")),
    ]))
}

/// The review is that of the walk alone, so it is made in a run that has seen no help.
fn watch(mut game: ResMut<Game>, mut happened: MessageWriter<Happened>) {
    let Some(Ok(run)) = game.run().rival().map(|(walk, _)| game.run().commanded(walk)) else {
        return;
    };
    game.change(|history| history.replace(run));
    game.history.see(Aids { hint: true, reveal: false });
    happened.write(Happened::Began { commanded: true });
}

fn keep_pace(
    ghost: Single<(&mut Rival, &mut Figure)>,
    explorer: Single<&Explorer>,
    cover: Single<&Cover>,
    game: Res<Game>,
    show: Res<Show>,
) {
    let ((mut rival, mut figure), run) = (ghost.into_inner(), game.run());
    if game.is_changed() || rival.is_added() {
        rival.0 =
            run.rival().filter(|_| !run.is_rivals()).map(|(_, states)| states).unwrap_or_default();
    }
    let along = explorer.shown(run, &show);
    let state = rival.0.get(along as usize).or(rival.0.last());
    let is_seen = state.is_some_and(|state| cover.shows(state.cell())) && show.ghost().is_none();
    let at = is_seen.then(|| spot_along(&rival.0, along) + Vec2::new(0.2, -0.16));
    figure.reborrow().map_unchanged(|figure| &mut figure.at).set_if_neq(at);
}
