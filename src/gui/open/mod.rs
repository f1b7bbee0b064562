//! Opening people's own mazes. Each is read in the background; one that leaves no doubt is played
//! at once, and any other is shown first. A bad one changes nothing but this screen.

mod page;
mod revision;
mod sources;

use std::path::Path;

use bevy::prelude::*;
use maze_escape::format::{self, Reading};
use maze_escape::game::{Origin, Run};
use maze_escape::lesson::Lesson;
use maze_escape::maze::Maze;
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase};

use super::action::{Action, asked};
use super::classroom::Class;
use super::pace::Pace;
use super::play::Play;
use super::settings::Settings;
use super::ui::{Kit, Widget};
use super::work::Work;
use super::{Phase, Screen};
use crate::cli::window::Source;
use crate::files::{Failure, classroom};
use revision::Choice;
pub use revision::Revision;
pub use sources::path_of;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opener>()
        .init_resource::<HowRead>()
        .add_systems(
            Update,
            (receive, play_chosen.run_if(asked(Action::PlayOpened))).in_set(Phase::Act),
        )
        .add_systems(OnExit(Screen::Open), |mut opener: ResMut<Opener>| *opener = Opener::Idle)
        .add_plugins((sources::plugin, revision::plugin, page::plugin));
}

#[derive(Resource, Default)]
enum Opener {
    #[default]
    Idle,
    Reading(Work<Opened>),
    Failed(Phrase),
    Choosing(Choice),
}

enum Opened {
    Lesson(Source, Lesson),
    /// The only maze, already solved.
    Run(Source, Box<Run>, Vec<Phrase>),
    Choice(Choice),
    Failed(Phrase),
    Nothing,
}

/// The notes on how a maze was read, which its panel shows until the first move.
#[derive(Resource, Default)]
pub struct HowRead(Option<(Maze, Vec<Phrase>)>);

impl HowRead {
    pub fn card(&self, kit: &Kit, run: &Run) -> Option<Widget> {
        let (_, notes) =
            self.0.as_ref().filter(|(maze, notes)| !notes.is_empty() && maze == run.maze())?;
        let heading = kit.bold(phrase!("open-how-read"), 17.0, kit.palette().accent);
        Some(kit.card(
            [heading].into_iter().chain(notes.iter().take(3).map(|note| kit.small(note.clone()))),
        ))
    }
}

/// Starts on what the command line has read, and gives the screen to show.
pub fn begin_with(
    app: &mut App,
    settings: &mut Settings,
    source: Source,
    readings: Vec<Reading>,
) -> Screen {
    remember(settings, &source);
    if let [only] = &readings[..] {
        app.insert_resource(Play::solving(run_of(&source, only)))
            .insert_resource(HowRead(Some((only.maze.clone(), notes_of(only)))));
    } else {
        app.insert_resource(Opener::Choosing(Choice::new(source, readings)));
    }
    Screen::Open
}

/// This is the slow part.
fn read(source: Source) -> Opened {
    if source.path.as_deref().is_some_and(classroom::is_lesson) {
        return Lesson::read(&source.bytes).map_or_else(
            |error| failed(&source, &error),
            |lesson| Opened::Lesson(source.clone(), lesson),
        );
    }
    match format::read_all(&source.bytes, &source.options.clone().inventing_ends()) {
        Err(error) => failed(&source, &error),
        Ok(readings) => match &readings[..] {
            [only] if !only.notes.iter().any(|note| note.is_a_doubt()) => {
                solved(source, only, notes_of(only))
            }
            _ => Opened::Choice(Choice::new(source, readings)),
        },
    }
}

fn solved(source: Source, reading: &Reading, notes: Vec<Phrase>) -> Opened {
    let run = run_of(&source, reading).solved();
    Opened::Run(source, Box::new(run), notes)
}

fn failed(source: &Source, error: &impl Explain) -> Opened {
    let in_file = source
        .path
        .as_deref()
        .and_then(Path::file_name)
        .and_then(|name| Failure::within(name.as_ref(), error).into_cause());
    Opened::Failed(in_file.unwrap_or_else(|| error.explain()))
}

fn run_of(source: &Source, Reading { maze, walk, .. }: &Reading) -> Run {
    let file = source.path.as_deref().map_or(Origin::Unknown, Origin::file);
    let has_walk = !walk.is_empty() && maze.follow(walk).is_ok();
    Run::new(maze).from(if has_walk { Origin::Shared(walk.clone()) } else { file })
}

fn notes_of(reading: &Reading) -> Vec<Phrase> {
    reading.notes.iter().map(Explain::explain).collect()
}

fn remember(settings: &mut Settings, source: &Source) {
    source.path.iter().for_each(|path| settings.remember(path));
}

fn receive(
    mut opener: ResMut<Opener>,
    mut settings: ResMut<Settings>,

    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let Opener::Reading(work) = &*opener else { return };
    pace.stay_awake();
    let Some(opened) = work.result() else { return };
    *opener = match opened {
        Opened::Nothing => Opener::Idle,
        Opened::Failed(cause) => Opener::Failed(cause),
        Opened::Choice(choice) => Opener::Choosing(choice),
        Opened::Lesson(source, lesson) => {
            remember(&mut settings, &source);
            commands.insert_resource(Class::entering(|| Some(Class::teaching(lesson, 0))));
            Opener::Idle
        }
        Opened::Run(source, run, notes) => {
            remember(&mut settings, &source);
            commands.insert_resource(HowRead(Some((run.maze().clone(), notes))));
            commands.trigger(Play(*run));
            Opener::Idle
        }
    };
}

fn play_chosen(mut opener: ResMut<Opener>) {
    if let Opener::Choosing(choice) = &*opener {
        let (source, reading) = (choice.source.clone(), choice.shown().clone());
        *opener = Opener::Reading(Work::begin(move || solved(source, &reading, Vec::new())));
    }
}
