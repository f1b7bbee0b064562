//! Where mazes come from: a level, an example, the generator or a saved game.

use bevy::prelude::*;
use jiff::civil::Date;
use maze_escape::game::{self, Design, EXAMPLES, Level, Origin, Run};
use maze_escape::maze::Rule;
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};
use unicode_normalization::UnicodeNormalization;

use super::{Game, Happened, Playing};
use crate::gui::action::{Action, InputQueue};
use crate::gui::mode::Mode;
use crate::gui::saving::{Achieved, OtherGames};
use crate::gui::ui::Kit;
use crate::gui::waiting::Waiting;
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_systems(Update, (open_maze, continue_game).in_set(Phase::Act).before(Playing::Act));
}

/// Puts this run on screen, in a way that can be undone.
#[derive(Event)]
pub struct Play(pub Run);

impl Play {
    /// Plays the run that `make` gives, if it gives one.
    fn making(make: impl FnOnce() -> Option<Run> + Send + 'static) -> Waiting {
        Waiting::on(
            || make().map(Run::solved),
            |run, world| run.into_iter().for_each(|run| world.trigger(Self(run))),
        )
    }

    pub fn solving(run: Run) -> Waiting {
        Self::making(|| Some(run))
    }
}

/// Solves `run`, and then takes up `actions`, which were waiting for that.
pub(super) fn solving_before(run: &Run, actions: Vec<Action>) -> Waiting {
    let run = run.clone();
    Waiting::on(
        || run.solved(),
        move |_, world| world.resource_mut::<InputQueue>().put_back(&actions),
    )
}

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn rule_name(rule: Rule) -> Phrase {
    phrase!(format!("rule-{}", rule.name()))
}

/// What to call the run's maze.
pub fn title(run: &Run) -> Phrase {
    // A Mac stores Korean file names letter by letter, which the font would draw apart.
    let own =
        |name: &str| phrase!("title-own", title = printable(&name.nfc().collect::<String>(), 60));
    let (maze, size) = (run.maze(), run.maze().size());
    let is_collecting = maze.exits().is_empty() && maze.rule() != Rule::Exact;
    let rule = if is_collecting { phrase!("goal-collect-name") } else { rule_name(maze.rule()) };
    match (maze.title(), run.origin()) {
        (Some(title), _) => own(title),
        (None, Origin::File(name)) => own(name),
        (None, &Origin::Example(index)) => {
            let number = EXAMPLES.get(index).map_or(0, |example| example.number);
            phrase!("title-example", rule = rule, number = number)
        }
        (None, Origin::Seed { seed, .. }) => {
            phrase!("title-seed", rule = rule, size = size, seed = seed.to_string())
        }
        (None, Origin::Level(level)) => {
            phrase!("title-level", number = level.number(), title = level.title())
        }
        (None, Origin::Daily(date)) => phrase!("title-daily", date = date.to_string()),
        (None, &Origin::Endless(stage)) => phrase!("title-endless", stage = stage),
        (None, Origin::Unknown | Origin::Shared(_)) => {
            phrase!("title-plain", rule = rule, size = size)
        }
    }
}

/// A level's line of advice, with the player's own keys in it.
pub fn level_idea(kit: &Kit, level: Level) -> Phrase {
    let keys = [("solve", Action::Solve), ("undo", Action::Undo), ("claim", Action::Claim)];
    keys.into_iter().fold(level.idea(), |idea, (name, action)| {
        idea.with(name, kit.cap(Mode::On(Screen::Play), action).unwrap_or_default())
    })
}

/// The maze that "smaller" or "larger" leads to from `run`, if there is one.
pub(super) fn resized(run: &Run, action: Action, next_stage: u32) -> Option<Origin> {
    let size = run.maze().size();
    match (run.origin(), action) {
        (Origin::Level(_) | Origin::Daily(_), _) => None,
        (&Origin::Endless(stage), Action::Smaller) => {
            (stage > 1).then(|| Origin::Endless(stage - 1))
        }
        (&Origin::Endless(stage), _) => (stage < next_stage).then(|| Origin::Endless(stage + 1)),
        (_, Action::Smaller) => Some(Origin::fresh(run.design().sized(game::smaller_size(size)?))),
        _ => Some(Origin::fresh(run.design().sized(game::larger_size(size)?))),
    }
}

fn play(
    asked: On<Play>,
    game: Option<ResMut<Game>>,
    mut happened: MessageWriter<Happened>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let run = asked.0.clone();
    if !run.is_solved() {
        return commands.insert_resource(Play::solving(run));
    }
    match game {
        Some(mut game) => game.change(|history| history.replace(run)),
        None => commands.insert_resource(Game::new(run)),
    }
    happened.write(Happened::Began { commanded: false });
    NextState::set_if_neq(&mut screen, Screen::Play);
}

fn open_maze(
    mut actions: MessageReader<Action>,
    game: Option<Res<Game>>,
    achieved: Res<Achieved>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let run = game.as_ref().map(|game| game.run());
    for &action in actions.read() {
        let origin = match (action, run) {
            (Action::Start(rule), _) => Some(Origin::fresh(Design::first(rule))),
            (Action::Example(index), _) => Some(Origin::Example(index)),
            (Action::Level(level), _) => Some(Origin::Level(level)),
            (Action::Daily, _) => Some(Origin::Daily(today())),
            (Action::Endless, _) => Some(Origin::Endless(achieved.next_stage())),
            (Action::Smaller | Action::Larger, Some(run)) => {
                resized(run, action, achieved.next_stage())
            }
            (Action::NewMaze, Some(run)) => run.sequel().or_else(|| {
                screen.set(Screen::Levels);
                None
            }),
            _ => None,
        };
        let is_under_way =
            run.is_some_and(|run| Some(run.origin()) == origin.as_ref() && !run.is_won());
        if is_under_way && action != Action::NewMaze {
            NextState::set_if_neq(&mut screen, Screen::Play);
        } else if let Some(origin) = origin {
            commands.insert_resource(Play::making(|| origin.start()));
        }
    }
}

/// The game that was being played changes places with the saved one.
fn continue_game(
    mut actions: MessageReader<Action>,
    game: Option<Res<Game>>,
    mut others: ResMut<OtherGames>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let index = match action {
            Action::Resume if game.is_some() => None,
            Action::Resume if !others.is_empty() => Some(0),
            Action::Resume => return NextState::set_if_neq(&mut screen, Screen::Menu),
            Action::Continue(index) if index < others.len() => Some(index),
            _ => continue,
        };
        if let Some(run) = index.map(|it| others[it].1.history.run()).filter(|it| !it.is_solved()) {
            return commands.insert_resource(solving_before(run, vec![action]));
        }
        if let Some((id, saved)) = index.map(|index| others.remove(index)) {
            others.splice(..0, game.as_ref().and_then(|game| game.to_saved()));
            commands.insert_resource(Game::resumed(id, saved));
        }
        screen.set(Screen::Play);
    }
}
