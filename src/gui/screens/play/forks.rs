//! The detours of a finished walk, and trying again from one of them.

use bevy::prelude::*;
use maze_escape::game::Fork;

use super::controls::PlayAction;
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;
use crate::gui::session::{Game, RunEvent, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Forks>();
    Screen::PLAY.add_systems(app, Phase::Act, retry);
    Screen::PLAY.add_systems(
        app,
        Phase::React,
        find_forks.run_if(resource_exists_and_changed::<Game>),
    );
}

/// It is empty until the run is over.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Forks(Vec<Fork>);

pub fn find_forks(game: Res<Game>, mut forks: ResMut<Forks>) {
    forks.set_if_neq(Forks(game.run().forks()));
}

fn retry(
    actions: Res<Actions>,
    forks: Res<Forks>,
    mut game: ResMut<Game>,
    mut events: MessageWriter<RunEvent>,
) {
    for action in actions.iter() {
        let chosen = match (action.get(), action.get()) {
            (Some(&PlayAction::Retry(index)), _) => forks.get(index),
            (_, Some(&BoardAction::Click(cell))) => {
                forks.iter().find(|fork| fork.better[0].cell() == cell)
            }
            _ => None,
        };
        if let Some(fork) = chosen {
            events.write(game.rewind(fork.moves.start));
        }
    }
}
