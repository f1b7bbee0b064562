//! Walking a maze.

mod command_box;
mod comparison;
mod confetti;
mod dash;
mod exact;
mod fog;
mod goal;
mod hint;
mod marks;
mod mazes;
mod moves;
mod page;
mod panel;
mod player;
mod record;
mod rival;
mod show;
mod your_best;

use bevy::prelude::*;
use maze_escape::game::{Aids, History, Run};
use maze_escape::maze::Direction;
use maze_escape::saved::{GameId, SavedGame};
use maze_escape::solve::Review;

use super::board::Board;
use super::{Phase, Screen};
pub use command_box::CommandBox;
pub use mazes::{Play, level_idea, rule_name, title, today};

pub use record::Recorder;
pub use show::Show;

pub fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Game>);
    app.add_message::<Happened>()
        .configure_sets(Update, Playing::Act.run_if(playing()).in_set(Phase::Act))
        .configure_sets(
            Update,
            Playing::React.run_if(playing()).in_set(Phase::Act).after(Playing::Act),
        )
        .configure_sets(Update, Playing::Animate.run_if(playing()).in_set(Phase::Animate))
        .configure_sets(Update, Playing::Describe.run_if(playing()).in_set(Phase::Describe))
        .add_systems(Update, set_board.in_set(Playing::React))
        .add_plugins((
            mazes::plugin,
            moves::plugin,
            command_box::plugin,
            hint::plugin,
            show::plugin,
        ))
        .add_plugins((
            player::plugin,
            marks::plugin,
            comparison::plugin,
            page::plugin,
            record::plugin,
        ))
        .add_plugins((
            dash::plugin,
            fog::plugin,
            confetti::plugin,
            your_best::plugin,
            rival::plugin,
        ));
}

/// The phases of a frame, while a maze is being played.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Playing {
    Act,
    /// The rest of the screen answers what [`Happened`].
    React,
    Animate,
    Describe,
}

/// The run in progress. It outlives the screen, so that the menu can go back to it.
#[derive(Resource)]
pub struct Game {
    id: GameId,
    history: History,
    review: Review,
    /// Spent on this attempt, from its first move. Its passing does not count as a change.
    seconds: f32,
}

/// What an action did to the run.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
enum Happened {
    Stepped,
    Bumped(Direction),
    /// The run changed in any other way than by a step.
    Jumped,
    /// A new attempt began, with these moves already made.
    Began {
        commanded: bool,
    },
    WronglyClaimed,
}

impl Game {
    pub fn new(run: Run) -> Self {
        Self::resumed(GameId::fresh(), SavedGame { history: History::new(run), seconds: 0 })
    }

    fn resumed(id: GameId, SavedGame { history, seconds }: SavedGame) -> Self {
        Self { id, review: history.run().review(), history, seconds: seconds as f32 }
    }

    /// `None` until something has been done that is worth continuing.
    pub fn to_saved(&self) -> Option<(GameId, SavedGame)> {
        let saved = || SavedGame { history: self.history.clone(), seconds: self.seconds as u32 };
        (self.history.can_undo() || self.history.can_redo()).then(|| (self.id.clone(), saved()))
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    pub fn see_best_route(&mut self) {
        self.history.see(Aids { reveal: true, ..default() });
    }

    /// Changes the run, and keeps its review up to date.
    fn change<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        let result = change(&mut self.history);
        self.review = self.run().review();
        result
    }
}

/// Keeps one board on screen, which shows the run's maze.
fn set_board(mut commands: Commands, game: Res<Game>, boards: Query<(Entity, &Board)>) {
    let maze = game.run().maze();
    if let Ok((old, board)) = boards.single() {
        if !game.is_changed() || board.maze == *maze {
            return;
        }
        commands.entity(old).despawn();
    }
    commands.spawn((
        Board { maze: maze.clone(), slot: 0 },
        DespawnOnExit(Screen::Play),
        children![
            player::explorer(),
            player::trail(),
            show::ghost(),
            show::best_line(),
            hint::arrow(),
            dash::dots(),
            rival::ghost(),
            confetti::confetti(),
            marks::numbers(),
            marks::badges()
        ],
    ));
}
