//! Where mazes come from: a file, an example or the generator.

use bevy::prelude::*;
use maze_escape::game::{self, EXAMPLES, Origin, Run};
use maze_escape::generate::{Recipe, fresh_seed};
use maze_escape::maze::{Maze, Rule, Size};
use maze_escape::phrase;
use maze_escape::text::{Phrase, printable};
use unicode_normalization::UnicodeNormalization;

use super::{Game, Happened, Playing};
use crate::gui::action::Action;
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_systems(Update, (open_maze, change_screen).in_set(Phase::Act).before(Playing::Act));
}

/// Puts this run on screen, in a way that can be undone.
#[derive(Event)]
pub struct Play(pub Run);

pub fn rule_name(rule: Rule) -> Phrase {
    phrase!(format!("rule-{}", rule.name()))
}

/// What to call the run's maze.
pub(super) fn title(run: &Run) -> Phrase {
    // A Mac stores Korean file names letter by letter, which the font would draw apart.
    let own =
        |name: &str| phrase!("title-own", title = printable(&name.nfc().collect::<String>(), 60));
    let (rule, size) = (rule_name(run.maze().rule()), run.maze().size());
    match (run.maze().title(), run.origin()) {
        (Some(title), _) => own(title),
        (None, Origin::File(name)) => own(name),
        (None, Origin::Example(example)) => {
            phrase!("title-example", rule = rule, number = example.number)
        }
        (None, Origin::Seed(seed)) => {
            phrase!("title-seed", rule = rule, size = size, seed = seed.to_string())
        }
        (None, Origin::Unknown) => phrase!("title-plain", rule = rule, size = size),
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
    match game {
        Some(mut game) => game.change(|history| history.replace(run)),
        None => commands.insert_resource(Game::new(run)),
    }
    happened.write(Happened::Began { commanded: false });
    NextState::set_if_neq(&mut screen, Screen::Play);
}

fn open_maze(mut actions: MessageReader<Action>, game: Option<Res<Game>>, mut commands: Commands) {
    let current = game.as_ref().map(|game| game.run().maze());
    for run in actions.read().filter_map(|&action| run_for(action, current)) {
        commands.trigger(Play(run));
    }
}

fn run_for(action: Action, current: Option<&Maze>) -> Option<Run> {
    match action {
        Action::Start(rule) => fresh(rule, game::first_size(rule)),
        Action::NewMaze => fresh(current?.rule(), game::size_like(current?.size())),
        Action::Larger => fresh(current?.rule(), game::larger_size(current?.size())?),
        Action::Smaller => fresh(current?.rule(), game::smaller_size(current?.size())?),
        Action::Example(index) => {
            let example = EXAMPLES.get(index)?;
            Some(Run::new(&example.maze().ok()?).from(Origin::Example(*example)))
        }
        _ => None,
    }
}

fn fresh(rule: Rule, size: Size) -> Option<Run> {
    let seed = fresh_seed();
    Some(Run::new(&Recipe::new(rule, size).generate(seed).ok()?).from(Origin::Seed(seed)))
}

fn change_screen(
    mut actions: MessageReader<Action>,
    game: Option<Res<Game>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for action in actions.read() {
        match action {
            Action::Menu => NextState::set_if_neq(&mut screen, Screen::Menu),
            Action::Resume if game.is_some() => NextState::set_if_neq(&mut screen, Screen::Play),
            _ => {}
        }
    }
}
