//! The board on which the level map and the new-maze screen show a maze before it is played.

use bevy::prelude::*;
use maze_escape::game::Sight;
use maze_escape::maze::Maze;

use super::board::{Board, Cover};
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let has_preview = in_state(Screen::Levels).or_else(in_state(Screen::Designer));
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
    boards: Query<(Entity, &Board, &Previews)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let has_fog = preview.has_fog;
    if let Ok((old, board, previews)) = boards.single() {
        if preview.maze.as_ref() == Some(&board.maze) && previews.has_fog == has_fog {
            return;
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
            Previews { has_fog },
            DespawnOnExit(*screen.get()),
        ));
    }
}
