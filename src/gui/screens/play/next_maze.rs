//! Going on to another maze: the next one, or a smaller or larger one.

use bevy::prelude::*;
use maze_escape::game::{self, Origin, Run};

use super::controls::PlayAction;
use crate::gui::base::Phase;
use crate::gui::input::Actions;
use crate::gui::session::{Game, GoTo, PlayerProgress, Screen, start_maze};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, change_maze);
}

/// The maze that "smaller" or "larger" leads to from `run`, if there is one.
pub fn resized(run: &Run, action: PlayAction, next_stage: u32) -> Option<Origin> {
    let (size, is_smaller) = (run.maze().size(), action == PlayAction::Smaller);
    match *run.origin() {
        Origin::Level(_) | Origin::Daily(_) => None,
        Origin::Endless(stage) if is_smaller => (stage > 1).then(|| Origin::Endless(stage - 1)),
        Origin::Endless(stage) => (stage < next_stage).then(|| Origin::Endless(stage + 1)),
        _ if is_smaller => Some(Origin::fresh(run.design().sized(game::smaller_size(size)?))),
        _ => Some(Origin::fresh(run.design().sized(game::larger_size(size)?))),
    }
}

fn change_maze(
    actions: Res<Actions>,
    game: Res<Game>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    for &action in actions.of::<PlayAction>() {
        let origin = match action {
            PlayAction::Smaller | PlayAction::Larger => {
                resized(game.run(), action, progress.next_stage())
            }
            PlayAction::NewMaze => game.run().next_origin(),
            _ => continue,
        };
        match origin {
            Some(origin) => commands.queue(start_maze(origin)),
            None if action == PlayAction::NewMaze => commands.queue(GoTo(Screen::LEVELS)),
            None => {}
        }
    }
}
