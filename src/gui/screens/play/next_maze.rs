//! Going on to another maze: the next one, or a smaller or larger one.

use bevy::prelude::*;
use maze_escape::game::{self, EXAMPLES, Origin, Run, RunStatus};
use maze_escape::phrase;
use maze_escape::saved::Progress;
use maze_escape::text::Phrase;

use super::controls::PlayAction;
use crate::gui::base::{Phase, Task};
use crate::gui::board::Board;
use crate::gui::input::Actions;
use crate::gui::session::{Game, GoTo, PlayerProgress, RunEvent, Screen, start_maze};

pub fn plugin(app: &mut App) {
    Screen::PLAY.add_systems(app, Phase::Act, change_maze);
    Screen::PLAY.add_systems(app, Phase::Animate, prepare_next_floor);
}

/// The screen that mazes like the run's are chosen on, and its name.
pub fn home_of(run: &Run) -> Option<(Screen, Phrase)> {
    match run.origin() {
        Origin::Level(_) => Some((Screen::MAP, phrase!("map"))),
        Origin::Daily(_) => Some((Screen::DAILY, phrase!("daily-calendar"))),
        Origin::Floor(_) | Origin::Endless(_) => Some((Screen::ENDLESS, phrase!("endless"))),
        Origin::Example(_) => Some((Screen::PROBLEMS, phrase!("problems"))),
        _ => None,
    }
}

/// What the button that goes on from `run` says.
pub fn next_label(run: &Run, progress: &Progress) -> Phrase {
    match (next_origin(run, progress), home_of(run)) {
        (Some(Origin::Level(next)), _) if next.number() == 1 => phrase!("button-next-world"),
        (Some(Origin::Level(_)), _) => phrase!("button-next-level"),
        (Some(Origin::Example(_)), _) => phrase!("button-next-example"),
        (Some(Origin::Floor(_)), _) => phrase!("button-next-floor"),
        (None, Some((Screen::ENDLESS, _))) => phrase!("button-end-run"),
        (None, Some((_, name))) => name,
        _ => phrase!("button-new"),
    }
}

/// The maze that "smaller" or "larger" leads to from `run`, if there is one.
pub fn resized(run: &Run, action: PlayAction) -> Option<Origin> {
    let resize = if action == PlayAction::Smaller { game::smaller_size } else { game::larger_size };
    let size = resize(run.maze().size()).filter(|_| !run.origin().is_built_in())?;
    Some(Origin::fresh(run.design().sized(size)))
}

/// `None` if going on leads to the run's [home](home_of).
fn next_origin(run: &Run, progress: &Progress) -> Option<Origin> {
    let floor = match *run.origin() {
        Origin::Floor(floor) => floor,
        Origin::Example(index) if index + 1 < EXAMPLES.len() => {
            return Some(Origin::Example(index + 1));
        }
        _ => return run.next_origin(),
    };
    let next = progress.next_floor_after(floor)?;
    (next.depth > floor.depth && !next.is_over()).then_some(Origin::Floor(next))
}

fn change_maze(
    actions: Res<Actions>,
    mut game: ResMut<Game>,
    progress: Res<PlayerProgress>,
    mut commands: Commands,
) {
    for &action in actions.of::<PlayAction>() {
        let run = game.run();
        match action {
            PlayAction::Smaller | PlayAction::Larger if let Some(origin) = resized(run, action) => {
                commands.queue(start_maze(origin))
            }
            PlayAction::Continue if run.status() == RunStatus::OutOfMoves => {
                commands.write_message::<RunEvent>(game.rewind(0));
            }
            PlayAction::Continue if !run.is_won() => {}
            PlayAction::Continue | PlayAction::NewMaze => match next_origin(run, &progress) {
                Some(origin) => commands.queue(start_maze(origin)),
                None => commands.queue(GoTo(home_of(run).map_or(Screen::TITLE, |home| home.0))),
            },
            _ => {}
        }
    }
}

/// Finding a floor takes a moment, so it is done while the one above is played.
fn prepare_next_floor(new: Query<(), Added<Board>>, game: Res<Game>, mut commands: Commands) {
    if let Origin::Floor(floor) = *game.run().origin()
        && !new.is_empty()
    {
        commands.queue(Task::background(move || floor.prepare_next(), |_, _| {}).uncancellable());
    }
}
