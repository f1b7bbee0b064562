//! One key takes the maze being played to the classroom, and the classroom's maze back to play.

use bevy::prelude::*;
use maze_escape::game::{Origin, Run};

use super::{Class, Teaching};
use crate::gui::action::{Action, asked};
use crate::gui::play::{Game, Play};
use crate::gui::{Phase, Screen};

/// The searches of a maze with more cells take too much memory to keep while it is played.
const MOST_CELLS_KEPT: usize = 4_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), forget_large_class);
    app.add_systems(Update, enter.run_if(asked(Action::Classroom)).in_set(Phase::Act))
        .add_systems(Update, leave.run_if(asked(Action::WalkIt)).in_set(Teaching::Act))
        .add_systems(Update, search_it.run_if(asked(Action::SearchIt)).in_set(Teaching::Act));
}

fn forget_large_class(class: If<Res<Class>>, mut commands: Commands) {
    if class.maze.size().area() > MOST_CELLS_KEPT {
        commands.remove_resource::<Class>();
    }
}

/// From the making of a maze to a search of it.
fn search_it(class: Res<Class>, mut commands: Commands) {
    commands.insert_resource(Class::entering_on(&class.maze));
}

/// The classroom is as it was left, if it still has this maze.
fn enter(
    mut game: If<ResMut<Game>>,
    class: Option<Res<Class>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    game.see_best_route();
    let maze = game.run().maze();
    if class.is_none_or(|class| class.maze != *maze || class.making.is_some()) {
        commands.insert_resource(Class::entering_on(maze));
    } else {
        screen.set(Screen::Classroom);
    }
}

/// So is the run.
fn leave(
    class: Res<Class>,
    game: Option<Res<Game>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if game.is_none_or(|game| *game.run().maze() != class.maze) {
        let made =
            class.making.as_ref().map(|it| Origin::Seed { design: it.design, seed: it.seed });
        commands.trigger(Play(Run::new(&class.maze).from(made.unwrap_or(Origin::Unknown))));
    } else {
        screen.set(Screen::Play);
    }
}
