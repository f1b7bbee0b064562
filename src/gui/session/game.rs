//! The game being played, and the ways to start another or go back to a saved one.

use bevy::prelude::*;
use maze_escape::game::{Assists, History, Level, Origin, Run};
use maze_escape::maze::{Direction, Maze};
use maze_escape::phrase;
use maze_escape::saved::{GameId, Progress, SavedGame};
use maze_escape::solve::Review;
use maze_escape::text::Phrase;

use super::{GoTo, Screen};
use crate::gui::base::{Phase, Task, Toast};
use crate::gui::input::{Action, ActionType, Actions, InputQueue};

pub fn plugin(app: &mut App) {
    app.add_message::<RunEvent>()
        .init_resource::<OtherGames>()
        .init_resource::<ReadingNotes>()
        .add_observer(play_run)
        .add_observer(play_maze)
        .add_systems(Update, (resume, trigger_play_maze).in_set(Phase::Act));
}

/// The run in progress. It outlives the screen, so that the title can go back to it.
#[derive(Resource)]
pub struct Game {
    id: GameId,
    pub history: History,
    pub review: Review,
    /// Seconds since this attempt's first move. Updating it does not mark the resource as changed.
    pub seconds: f32,
}

/// What an action did to the run.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    Stepped,
    Bumped(Direction),
    /// The run changed in any other way than by a step.
    Jumped,
    /// A new attempt began, perhaps with moves made already.
    Began,
    /// A new attempt began with a typed or saved walk, which the explorer plays out.
    Replayed,
    WronglyClaimed,
}

impl Game {
    fn new(run: Run) -> Self {
        Self::resumed(GameId::fresh(), SavedGame { history: History::new(run), seconds: 0 })
    }

    fn resumed(id: GameId, SavedGame { history, seconds }: SavedGame) -> Self {
        Self { id, review: history.run().review(), history, seconds: seconds as f32 }
    }

    /// `None` until something has been done that is worth continuing.
    pub fn to_saved(&self) -> Option<(GameId, SavedGame)> {
        let saved = || SavedGame { history: self.history.clone(), seconds: self.seconds as u32 };
        self.history.is_worth_saving().then(|| (self.id.clone(), saved()))
    }

    pub fn run(&self) -> &Run {
        self.history.run()
    }

    pub fn see_best_route(&mut self) {
        self.history.note_assists(Assists::REVEAL);
    }

    /// Puts `run` in place of the current one, in a way that can be undone.
    pub fn replace(&mut self, run: Run) {
        self.change(|history| history.replace(run));
    }

    /// Starts a new attempt from the first `moves` moves of this one, and returns the event for that.
    pub fn rewind(&mut self, moves: usize) -> RunEvent {
        self.replace(self.run().rewound(moves));
        RunEvent::Began
    }

    /// Changes the run, and keeps its review up to date.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        let result = change(&mut self.history);
        self.review = self.run().review();
        result
    }
}

/// The saved games that are not the one being played, latest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct OtherGames(pub Vec<(GameId, SavedGame)>);

impl OtherGames {
    /// Takes out the game at `index`, and puts the one being `played` first.
    fn exchange(&mut self, index: usize, played: Option<&Game>) -> (GameId, SavedGame) {
        let taken = self.remove(index);
        self.splice(..0, played.and_then(Game::to_saved));
        taken
    }
}

/// The maze that was last opened, and the notes on how it was read.
#[derive(Resource, Default)]
pub struct ReadingNotes(pub Option<(Maze, Vec<Phrase>)>);

/// Puts this run on screen, in a way that can be undone.
#[derive(Event)]
pub struct PlayRun(pub Run);

/// Plays the maze that comes from here, or goes back to it if it is the one under way. It is
/// both an event and an action.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayMaze(pub Origin);

impl ActionType for PlayMaze {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resume {
    /// The game being played, or else the latest saved one, or else the title.
    Latest,
    /// This one of the [`OtherGames`].
    Saved(usize),
}

impl ActionType for Resume {}

/// The run that [`Resume::Latest`] goes back to.
pub fn latest_run<'a>(game: Option<&'a Game>, others: &'a OtherGames) -> Option<&'a Run> {
    game.map(Game::run).or(others.first().map(|(_, saved)| saved.history.run()))
}

/// The level under way, or else the next one to win, or else one with stars missing.
pub fn level_to_play(latest: Option<&Run>, progress: &Progress) -> Option<Level> {
    let onward = match latest.map(|run| (run.origin(), run.is_won())) {
        Some((&Origin::Level(level), false)) => Some(level),
        Some((&Origin::Level(level), true)) => {
            std::iter::successors(level.next(), |it| it.next()).find(|&it| progress.stars(it) == 0)
        }
        _ => None,
    };
    let imperfect = || Level::all().find(|&level| progress.stars(level) < 3);
    onward.or_else(|| progress.next_level()).or_else(imperfect)
}

/// Makes and solves the maze that comes from `origin`, then plays it.
pub fn start_maze(origin: Origin) -> Task {
    let start = || origin.start().map(Run::solved);
    Task::blocking(start, |run, world| match run {
        Some(run) => world.trigger(PlayRun(run)),
        None => world.trigger(Toast::failure(phrase!("design-no-room"))),
    })
}

/// Solves `run`, then sends `actions` again, which could not be answered without that.
pub fn solve_then_resend(run: &Run, actions: Vec<Action>) -> Task {
    let run = run.clone();
    let resend = |_, world: &mut World| {
        for action in actions.into_iter().rev() {
            world.resource_mut::<InputQueue>().push_front(action);
        }
    };
    Task::blocking(|| run.solved(), resend)
}

fn play_run(
    asked: On<PlayRun>,
    game: Option<ResMut<Game>>,
    mut others: ResMut<OtherGames>,
    mut events: MessageWriter<RunEvent>,
    mut commands: Commands,
) {
    let run = asked.0.clone();
    if !run.is_solved() {
        let task = Task::blocking(|| run.solved(), |run, world| world.trigger(PlayRun(run)));
        return commands.queue(task);
    }
    // A saved game in this maze goes on with the new attempt, so that the maze is never listed twice.
    match (others.iter().position(|(_, saved)| saved.history.run().maze() == run.maze()), game) {
        (Some(index), game) => {
            let (id, mut saved) = others.exchange(index, game.as_deref());
            saved.history.replace(run);
            commands.insert_resource(Game::resumed(id, saved));
        }
        (None, Some(mut game)) => game.replace(run),
        (None, None) => commands.insert_resource(Game::new(run)),
    }
    events.write(RunEvent::Began);
    commands.queue(GoTo(Screen::PLAY));
}

fn trigger_play_maze(actions: Res<Actions>, mut commands: Commands) {
    for asked in actions.of::<PlayMaze>() {
        commands.trigger(asked.clone());
    }
}

fn play_maze(
    asked: On<PlayMaze>,
    mut game: Option<ResMut<Game>>,
    others: Res<OtherGames>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let is_under_way = |run: &Run| *run.origin() == asked.0 && !run.is_won();
    if game.as_ref().is_some_and(|game| is_under_way(game.run())) {
        commands.queue(GoTo(Screen::PLAY));
    } else if let Some(game) = game.as_mut().filter(|_| asked.0.is_built_in())
        && game.change(|history| history.return_to(&asked.0))
    {
        commands.write_message(RunEvent::Began);
        commands.queue(GoTo(Screen::PLAY));
    } else if let Some(index) = others.iter().position(|(_, it)| is_under_way(it.history.run())) {
        queue.push_front(Resume::Saved(index));
    } else {
        commands.queue(start_maze(asked.0.clone()));
    }
}

fn resume(
    actions: Res<Actions>,
    game: Option<Res<Game>>,
    mut others: ResMut<OtherGames>,
    mut commands: Commands,
) {
    let Some(&action) = actions.of::<Resume>().next() else { return };
    let index = match action {
        Resume::Latest if game.is_some() => return commands.queue(GoTo(Screen::PLAY)),
        Resume::Latest => 0,
        Resume::Saved(index) => index,
    };
    match others.get(index).map(|(_, saved)| saved.history.run()) {
        None => commands.queue(GoTo(Screen::TITLE)),
        Some(run) if !run.is_solved() => {
            commands.queue(solve_then_resend(run, vec![action.into()]))
        }
        Some(_) => {
            let (id, saved) = others.exchange(index, game.as_deref());
            commands.insert_resource(Game::resumed(id, saved));
            commands.write_message(RunEvent::Jumped);
            commands.queue(GoTo(Screen::PLAY));
        }
    }
}
