//! The player's best walk through the maze on screen, which can be watched again.

use bevy::prelude::*;
use maze_escape::game::Assists;
use maze_escape::maze::Maze;
use maze_escape::saved::BestRun;
use maze_escape::text::Phrase;

use super::controls::PlayAction;
use crate::gui::base::{Phase, Task};
use crate::gui::board::Board;
use crate::gui::input::asked;
use crate::gui::session::{Game, PlayerProgress, RunEvent, Screen, about_route};

pub fn plugin(app: &mut App) {
    app.init_resource::<YourBest>();
    Screen::PLAY.add_systems(app, Phase::Act, replay.run_if(asked(PlayAction::YourBest)));
    Screen::PLAY.add_systems(app, Phase::Animate, look_up);
}

#[derive(Resource, Default)]
pub struct YourBest(Option<BestRun>);

impl YourBest {
    /// What its button says, if there is a walk to watch.
    pub fn label(&self, maze: &Maze) -> Option<Phrase> {
        let BestRun { walk, cost, .. } = self.0.as_ref().filter(|best| !best.walk.is_empty())?;
        Some(about_route("button-your-best", maze, walk.len(), cost.unwrap_or(walk.len())))
    }
}

/// This is a task because best walks are stored under the maze's whole text, which may be huge.
fn look_up(
    board: Single<(Entity, Ref<Board>)>,
    progress: Res<PlayerProgress>,
    mut yours: ResMut<YourBest>,
    mut commands: Commands,
) {
    let (entity, board) = board.into_inner();
    if board.is_added() {
        yours.0 = None;
    }
    if board.is_added() || progress.is_changed() {
        let (progress, maze) = (progress.clone(), board.maze.clone());
        let find = move || YourBest(progress.best(&maze).cloned());
        let task = Task::background(find, |best, world| world.insert_resource(best));
        // As the board's child, it is cancelled when another maze is shown.
        commands.spawn((task.uncancellable(), ChildOf(entity)));
    }
}

fn replay(yours: Res<YourBest>, mut game: ResMut<Game>, mut events: MessageWriter<RunEvent>) {
    let Some(best) = yours.0.as_ref().filter(|best| !best.walk.is_empty()) else { return };
    // Watching an aided walk must not turn it into an unaided one.
    game.history.note_assists(Assists { hint: best.aided, ..default() });
    if let Ok(run) = game.run().replayed(&best.walk) {
        game.replace(run);
        events.write(RunEvent::Replayed);
    }
}
