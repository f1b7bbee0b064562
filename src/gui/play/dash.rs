//! Running on to the next junction, for players who have chosen that. Any input stops it.

use bevy::prelude::*;

use super::moves::keep_walking;
use super::player::Explorer;
use super::{Game, Happened, Playing};
use crate::gui::action::{Action, Input, InputQueue};
use crate::gui::board::{Cover, Layer, Sketch, View, spot};
use crate::gui::settings::Settings;
use crate::gui::{Phase, palette};

/// How many cells of the way ahead are dotted.
const MOST_DOTS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_on.after(keep_walking).before(Phase::Dispatch))
        .add_systems(Update, set_off.in_set(Playing::React))
        .add_systems(Update, dot_way_ahead.in_set(Playing::Describe));
}

#[derive(Component, Default)]
struct Dash {
    is_running: bool,
}

pub fn dots() -> impl Bundle {
    (Dash::default(), Sketch::new(Layer::Route))
}

/// Only a step by key or gamepad sets off. A pointer says for itself how far to go.
fn set_off(
    mut actions: MessageReader<Action>,
    mut happened: MessageReader<Happened>,
    mut dash: Single<&mut Dash>,
    settings: Res<Settings>,
) {
    let (action, happened) = (actions.read().last(), happened.read().last());
    if matches!(action, Some(Action::Step(_))) && happened == Some(&Happened::Stepped) {
        dash.is_running = settings.chosen.run_to_junction;
    }
}

fn run_on(
    mut dash: Single<&mut Dash>,
    explorer: Single<&Explorer>,
    game: If<Res<Game>>,
    mut queue: ResMut<InputQueue>,
) {
    let next = game.run().corridor_ahead().next();
    dash.is_running &= queue.is_empty() && next.is_some();
    if dash.is_running && explorer.has_caught_up(game.run()) {
        queue.extend(next.map(|(way, _)| Input::Action(Action::Step(way))));
    }
}

fn dot_way_ahead(
    dash: Single<(&Dash, &mut Sketch)>,
    board: Single<(&View, &Cover)>,
    game: Res<Game>,
) {
    let ((dash, mut drawn), (view, cover)) = (dash.into_inner(), *board);
    let mut sketch = Sketch::new(Layer::Route);
    let ahead = game.run().corridor_ahead().take(if dash.is_running { MOST_DOTS } else { 0 });
    let mut cells =
        ahead.map(|(_, state)| state.cell()).take_while(|&cell| cover.shows(cell)).peekable();
    while let Some(cell) = cells.next() {
        let radius = if cells.peek().is_some() { 0.09 } else { 0.2 };
        sketch.disc(view.pixel(spot(cell)), radius * view.cell(), palette::trail(0));
    }
    drawn.set_if_neq(sketch);
}
