//! The case that a solution got wrong: its board with the right route, and copying its input.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::solve::Solver;

use super::SCREEN;
use super::controls::SolutionAction;
use super::state::OpenSolution;
use crate::gui::base::{Clipboard, Phase, Toast};
use crate::gui::board::{Board, LineStyle, RouteLine};
use crate::gui::input::asked;
use crate::gui::session::{Preview, show_preview};

/// A maze of more cells would take too long to solve within a frame.
const MAX_CELLS_ROUTED: usize = 10_000;

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, copy_input.run_if(asked(SolutionAction::CopyInput)));
    SCREEN.add_systems(app, Phase::Animate, (choose_maze, show_preview, draw_route).chain());
}

fn choose_maze(solution: Option<Res<OpenSolution>>, mut preview: ResMut<Preview>) {
    let maze = solution.and_then(|it| Some(it.failure()?.case.maze().clone()));
    *preview = Preview { maze, has_fog: false };
}

fn draw_route(boards: Query<(Entity, &Board), Added<Board>>, mut commands: Commands) {
    for (entity, Board { maze, .. }) in &boards {
        if maze.size().area() <= MAX_CELLS_ROUTED
            && let Ok(route) = Solver::new(maze).route()
            && let Ok(states) = maze.follow(&route)
        {
            commands.spawn((RouteLine::whole(LineStyle::Best, &states), ChildOf(entity)));
        }
    }
}

fn copy_input(
    solution: If<Res<OpenSolution>>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    let Some(failure) = solution.failure() else { return };
    commands.trigger(match clipboard.copy(&failure.case.input_text()) {
        Ok(()) => Toast::success(vec![phrase!("solution-input-copied")]),
        Err(cause) => Toast::failure(cause),
    });
}
