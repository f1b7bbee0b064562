//! Running on to the next junction, for players who have chosen that. Any input stops it.

use bevy::prelude::*;

use super::controls::PlayAction;
use super::explorer::Explorer;
use super::moves::keep_walking;
use crate::gui::base::{Phase, Settings, palette};
use crate::gui::board::{Layer, Mask, Sketch, View};
use crate::gui::input::{Actions, InputQueue};
use crate::gui::session::{Game, RunEvent, Screen};

/// How many cells of the way ahead are dotted.
const MAX_DOTS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_on.after(keep_walking).before(Phase::Dispatch));
    Screen::PLAY.add_systems(app, Phase::React, start_running);
    Screen::PLAY.add_systems(app, Phase::Describe, dot_way_ahead);
}

#[derive(Component, Default)]
#[require(Sketch::new(Layer::Route))]
pub struct AutoRun {
    is_running: bool,
}

/// Only a step by key or gamepad starts it, since a click or a drag already says where to stop.
fn start_running(
    actions: Res<Actions>,
    mut events: MessageReader<RunEvent>,
    mut auto_run: Single<&mut AutoRun>,
    settings: Res<Settings>,
) {
    let (action, event) = (actions.of().last(), events.read().last());
    if matches!(action, Some(PlayAction::Step(_))) && event == Some(&RunEvent::Stepped) {
        auto_run.is_running = settings.chosen.run_to_junction;
    }
}

fn run_on(
    mut auto_run: Single<&mut AutoRun>,
    explorer: Single<&Explorer>,
    game: If<Res<Game>>,
    mut queue: ResMut<InputQueue>,
) {
    let next = game.run().corridor_ahead().next();
    auto_run.is_running &= queue.is_empty() && next.is_some();
    if auto_run.is_running
        && explorer.has_caught_up(game.run())
        && let Some((direction, _)) = next
    {
        queue.push(PlayAction::Step(direction));
    }
}

fn dot_way_ahead(
    auto_run: Single<(&AutoRun, &mut Sketch)>,
    board: Single<(&View, &Mask)>,
    game: Res<Game>,
) {
    let ((auto_run, mut shown), (view, mask)) = (auto_run.into_inner(), *board);
    let mut sketch = Sketch::new(Layer::Route);
    let ahead = game.run().corridor_ahead().take(if auto_run.is_running { MAX_DOTS } else { 0 });
    let mut cells =
        ahead.map(|(_, state)| state.cell()).take_while(|&cell| mask.shows(cell)).peekable();
    while let Some(cell) = cells.next() {
        let radius = if cells.peek().is_some() { 0.09 } else { 0.2 };
        sketch.disc(view.middle_of(cell), radius * view.cell(), palette::trail(0));
    }
    shown.set_if_neq(sketch);
}
