//! The board on which a screen shows a maze before it is played.

use bevy::prelude::*;
use maze_escape::game::SeenCells;
use maze_escape::maze::Maze;

use super::Screen;
use crate::gui::board::{Board, Mask, View};

#[derive(Resource, Default)]
pub struct Preview {
    pub maze: Option<Maze>,
    pub has_fog: bool,
}

/// A screen that has a preview runs this in `Phase::Animate`.
pub fn show_preview(
    preview: Res<Preview>,
    boards: Query<(Entity, &Board, &Mask, &View)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let has_fog = preview.has_fog;
    let mut view = View::default();
    if let Ok((old, board, mask, old_view)) = boards.single() {
        if preview.maze.as_ref() == Some(&board.maze) && matches!(mask, Mask::Fog(_)) == has_fog {
            return;
        }
        // Moving the start or the exit makes a new maze, which must not lose the zoom.
        if preview.maze.as_ref().is_some_and(|maze| maze.size() == board.maze.size()) {
            view = old_view.clone();
        }
        commands.entity(old).despawn();
    }
    if let Some(maze) = preview.maze.clone() {
        let seen_from_start = || Mask::Fog(SeenCells::along(&maze, &[maze.start_state()]));
        let mask = if has_fog { seen_from_start() } else { Mask::None };
        commands.spawn((Board { maze, slot: 0 }, mask, view, DespawnOnExit(*screen.get())));
    }
}
