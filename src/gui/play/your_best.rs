//! The player's best walk through the maze on screen, which can be watched again.

use bevy::prelude::*;
use maze_escape::game::Aids;
use maze_escape::phrase;
use maze_escape::saved::Best;
use maze_escape::text::Phrase;

use super::{Game, Happened, Playing};
use crate::gui::action::{Action, asked};
use crate::gui::board::Board;
use crate::gui::saving::Achieved;

pub fn plugin(app: &mut App) {
    app.init_resource::<YourBest>()
        .add_systems(Update, replay.run_if(asked(Action::YourBest)).in_set(Playing::Act))
        .add_systems(Update, look_up.in_set(Playing::Animate));
}

#[derive(Resource, Default)]
pub struct YourBest(Option<Best>);

impl YourBest {
    /// What its button says, if there is a walk to watch.
    pub fn label(&self) -> Option<Phrase> {
        let moves = Some(self.0.as_ref()?.walk.len()).filter(|&moves| moves > 0)?;
        Some(phrase!("button-your-best", moves = moves))
    }
}

fn look_up(board: Single<Ref<Board>>, achieved: Res<Achieved>, mut yours: ResMut<YourBest>) {
    if board.is_added() || achieved.is_changed() {
        yours.0 = achieved.best(&board.maze).cloned();
    }
}

fn replay(yours: Res<YourBest>, mut game: ResMut<Game>, mut happened: MessageWriter<Happened>) {
    let Some(best) = yours.0.as_ref().filter(|best| !best.walk.is_empty()) else { return };
    // Watching an aided walk must not turn it into an unaided one.
    game.history.see(Aids { hint: best.aided, reveal: false });
    if let Ok(run) = game.run().commanded(&best.walk) {
        game.change(|history| history.replace(run));
        happened.write(Happened::Began { commanded: true });
    }
}
