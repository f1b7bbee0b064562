//! Loads the saved files, hands whatever changes to the library's writer, and reports its errors.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::ExitSystems;
use maze_escape::edit::Canvas;
use maze_escape::phrase;
use maze_escape::saved::{Preferences, Progress, SaveError, SaveEvent, SaveFolder, SaveWriter};
use maze_escape::text::Explain;

use super::{Game, MyLesson, OtherGames, Screen};
use crate::files::output;
use crate::gui::base::{Phase, Settings, Task, Toast};

pub fn plugin(app: &mut App) {
    let on_change = (
        save_settings.run_if(resource_changed::<Settings>),
        (save_game, record_win).run_if(resource_exists_and_changed::<Game>),
    );
    let on_quit = (save_game, finish).chain().run_if(on_message::<AppExit>);
    app.add_systems(Update, (read_reports.in_set(Phase::Act), on_change.in_set(Phase::Describe)))
        // Each move saves the game. This saves the time that has passed since the last one.
        .add_systems(OnExit(Screen::PLAY), save_game)
        .add_systems(Last, on_quit.after(ExitSystems));
}

/// The player's stars and best walks. It is in an `Arc` so that tasks can search it.
#[derive(Resource, Clone, Deref)]
pub struct PlayerProgress(Arc<Progress>);

/// The editor's drawing from the last time, once it has been read.
#[derive(Event)]
pub struct DrawingLoaded(pub Canvas);

#[derive(Resource)]
pub struct Saves {
    /// `None` if the system has no folder to save in.
    pub writer: Option<SaveWriter>,
    /// As last read or written.
    preferences: Preferences,
}

/// Marks the task that works out what a win achieves.
#[derive(Component)]
struct RecordingWin;

/// Returns the saved settings. The games and the drawing may be huge, so a task reads them.
pub fn load_saves(app: &mut App, folder: Option<SaveFolder>) -> Preferences {
    app.insert_resource(MyLesson::at(folder.clone()));
    let (writer, contents) = folder.map(SaveWriter::open).unzip();
    let contents = contents.unwrap_or_default();
    if let Some(writer) = &writer {
        let task = Task::blocking(writer.unfinished_work(), |work, world| {
            world.insert_resource(OtherGames(work.games));
            if let Some(drawing) = work.drawing {
                world.trigger(DrawingLoaded(drawing));
            }
        });
        app.world_mut().spawn(task.uncancellable());
    } else {
        let warning = Toast::warning(SaveError::NoFolder.explain());
        app.add_systems(Startup, move |mut commands: Commands| commands.trigger(warning.clone()));
    }
    app.insert_resource(Saves { writer, preferences: contents.preferences.clone() })
        .insert_resource(PlayerProgress(Arc::new(contents.progress)));
    contents.preferences
}

fn save_settings(settings: Res<Settings>, mut saves: ResMut<Saves>) {
    if saves.preferences != settings.chosen {
        saves.preferences = settings.chosen.clone();
        if let Some(writer) = &saves.writer {
            writer.save_preferences(settings.chosen.clone());
        }
    }
}

fn save_game(game: If<Res<Game>>, saves: Res<Saves>) {
    if let Some((writer, (id, game))) = saves.writer.as_ref().zip(game.to_saved()) {
        writer.save_game(id, game);
    }
}

/// The task blocks input, so that the win is counted before the next key is answered.
fn record_win(game: Res<Game>, mut commands: Commands) {
    if !game.run().is_won() {
        return;
    }
    let run = game.run().clone();
    let task = Task::blocking(
        move || Progress::of(&run),
        |gained, world| {
            if let Some(writer) = &world.resource::<Saves>().writer {
                writer.add_progress(gained.clone());
            }
            Arc::make_mut(&mut world.resource_mut::<PlayerProgress>().0).merge(gained);
        },
    );
    commands.spawn((task.uncancellable(), RecordingWin));
}

fn read_reports(saves: Res<Saves>, mut progress: ResMut<PlayerProgress>, mut commands: Commands) {
    for event in saves.writer.as_ref().map(SaveWriter::events).unwrap_or_default() {
        match event {
            SaveEvent::Error(error) => commands.trigger(Toast::warning(error.explain())),
            SaveEvent::Progress(saved) => Arc::make_mut(&mut progress.0).merge(saved),
        }
    }
}

/// Waits for the last write. The window is gone by now, so errors are printed.
fn finish(
    mut saves: ResMut<Saves>,
    game: Option<Res<Game>>,
    unrecorded: Query<(), With<RecordingWin>>,
    settings: Res<Settings>,
) {
    let Some(mut writer) = saves.writer.take() else { return };
    if let Some(game) = game.filter(|_| !unrecorded.is_empty()) {
        writer.add_progress(Progress::of(game.run()));
    }
    writer.finish();
    for event in writer.events() {
        if let SaveEvent::Error(error) = event {
            output::tell(&phrase!("note", text = error.explain()), settings.language);
        }
    }
}
