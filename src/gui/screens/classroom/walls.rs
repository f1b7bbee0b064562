//! Building and removing walls by clicking, and undoing that.

use bevy::prelude::*;
use maze_escape::lesson::AnswerMode;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::question::answer_question;
use super::recording::change_maze;
use super::state::Classroom;
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::input::Actions;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, change_walls.before(answer_question));
}

fn change_walls(actions: Res<Actions>, classroom: Res<Classroom>, mut commands: Commands) {
    let is_guess = classroom.open_question().is_some_and(|it| it.ask == AnswerMode::NextCell);
    let can_change = classroom.generation.is_none() && classroom.watched.is_none();
    match (actions.of().next(), actions.of().next()) {
        (Some(&BoardAction::Click(cell)), _) if !is_guess && can_change => {
            commands.queue(change_maze(&classroom, move |maze| maze.with_wall_toggled(cell)));
        }
        (_, Some(ClassroomAction::UndoMazeChange)) => {
            let before = classroom.earlier_mazes.last().cloned();
            commands.queue(change_maze(&classroom, |_| before));
        }
        _ => {}
    }
}
