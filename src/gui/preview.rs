//! The board on which a screen shows a maze before it is played.

use bevy::prelude::*;
use maze_escape::game::Sight;
use maze_escape::maze::Maze;

use super::board::{Board, Cover, View};
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let has_preview = |screen: Res<State<Screen>>| {
        matches!(**screen, Screen::Levels | Screen::Designer | Screen::Open)
    };
    app.init_resource::<Preview>()
        .add_systems(Update, set_board.run_if(has_preview).in_set(Phase::Animate));
}

#[derive(Resource, Default)]
pub struct Preview {
    pub maze: Option<Maze>,
    pub has_fog: bool,
}

#[derive(Component)]
struct Previews {
    has_fog: bool,
}

fn set_board(
    preview: Res<Preview>,
    boards: Query<(Entity, &Board, &Previews, &View)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let has_fog = preview.has_fog;
    let mut view = View::default();
    if let Ok((old, board, previews, old_view)) = boards.single() {
        if preview.maze.as_ref() == Some(&board.maze) && previews.has_fog == has_fog {
            return;
        }
        // Moving the start or the exit makes a new maze, which must not lose the zoom.
        if preview.maze.as_ref().is_some_and(|maze| maze.size() == board.maze.size()) {
            view = old_view.clone();
        }
        commands.entity(old).despawn();
    }
    if let Some(maze) = preview.maze.clone() {
        let cover = if has_fog {
            Cover::Fog(Sight::along(&maze, &[maze.start_state()]))
        } else {
            Cover::None
        };
        commands.spawn((
            Board { maze, slot: 0 },
            cover,
            view,
            Previews { has_fog },
            DespawnOnExit(*screen.get()),
        ));
    }
}
