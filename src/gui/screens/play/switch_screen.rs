//! Taking the maze being played elsewhere: to the classroom, the editor or the share sheet.

use bevy::prelude::*;
use maze_escape::game::Origin;

use super::best_route::RouteDisplay;
use super::controls::PlayAction;
use crate::gui::base::Phase;
use crate::gui::input::{Actions, SubMode, asked};
use crate::gui::session::{EditMaze, Game, Screen, ShareAction, ShareSheet, Teach, title};

pub fn plugin(app: &mut App) {
    let systems = (share, open_classroom.run_if(asked(PlayAction::Classroom)));
    Screen::PLAY.add_systems(app, Phase::Act, systems);
}

fn open_classroom(mut game: ResMut<Game>, mut commands: Commands) {
    let maze = game.run().maze().clone();
    game.see_best_route();
    commands.trigger(Teach::ResumeSearch(maze));
}

fn share(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    display: Res<RouteDisplay>,
    mut commands: Commands,
) {
    if actions.contains(&ShareAction::Edit.into()) {
        // The editor draws the best route.
        game.see_best_route();
    }
    let run = game.run();
    match actions.of::<ShareAction>().next() {
        Some(ShareAction::Edit) => commands.trigger(EditMaze(run.maze().clone())),
        Some(ShareAction::Open) => {
            let mut sheet = ShareSheet::of(run.maze());
            (sheet.title, sheet.walk) = (Some(title(run)), run.walk().clone());
            sheet.illustration.best = display.ghost().map_or(Vec::new(), |(route, _)| route.into());
            if !run.walk().is_empty() {
                sheet.illustration.walk = run.states().to_vec();
            }
            if let Origin::Seed { .. } = run.origin() {
                sheet.design = run.design();
            }
            sheet.open(&mut commands);
        }
        None => {}
    }
}
