//! Hands whatever changes to the library's scribe, and shows a notice when it has trouble.

use bevy::prelude::*;
use bevy::window::ExitSystems;
use maze_escape::phrase;
use maze_escape::saved::{
    Contents, Folder, GameId, News, Preferences, Progress, SavedGame, Scribe, Trouble,
};
use maze_escape::text::Explain;

use super::action::{Action, asked};
use super::editor::{self, Drawing};
use super::play::Game;
use super::settings::Settings;
use super::ui::{Kit, Page};
use super::{Phase, Screen};
use crate::files::output;

pub fn plugin(app: &mut App) {
    let on_change = (
        save_settings.run_if(resource_changed::<Settings>),
        save_drawing.run_if(resource_changed::<Drawing>),
        (save_game, add_progress).run_if(resource_exists_and_changed::<Game>),
    );
    app.add_systems(Update, (hear_news, dismiss.run_if(asked(Action::Dismiss))).in_set(Phase::Act))
        .add_systems(Update, (on_change, describe_notice).in_set(Phase::Describe))
        // Only the clock can have changed since the last move.
        .add_systems(OnExit(Screen::Play), save_game)
        .add_systems(
            Last,
            (save_game, finish).chain().run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

/// Reads `folder` into the app, and gives the saved settings.
pub fn load(app: &mut App, folder: Option<Folder>) -> Preferences {
    let (scribe, contents) = folder.map(Scribe::open).unzip();
    let Contents { preferences, progress, drawing, games } = contents.unwrap_or_default();
    editor::load(app, drawing);
    let notices = Vec::from_iter(scribe.is_none().then_some(Trouble::NoFolder));
    app.insert_resource(Saver { scribe, notices, preferences: preferences.clone() })
        .insert_resource(Achieved(progress))
        .insert_resource(OtherGames(games));
    preferences
}

#[derive(Resource, Deref)]
pub struct Achieved(Progress);

/// The saved games that are not the one being played, latest first.
#[derive(Resource, Deref, DerefMut)]
pub struct OtherGames(Vec<(GameId, SavedGame)>);

#[derive(Resource)]
pub struct Saver {
    scribe: Option<Scribe>,
    /// Those not yet dismissed.
    notices: Vec<Trouble>,
    /// As last read or written.
    preferences: Preferences,
}

fn save_settings(settings: Res<Settings>, mut saver: ResMut<Saver>) {
    if saver.preferences != settings.chosen {
        saver.preferences = settings.chosen.clone();
        saver.scribe.iter().for_each(|scribe| scribe.save_preferences(settings.chosen.clone()));
    }
}

fn save_game(game: If<Res<Game>>, saver: Res<Saver>) {
    if let Some((scribe, (id, game))) = saver.scribe.as_ref().zip(game.to_saved()) {
        scribe.save_game(id, game);
    }
}

/// Each stroke is saved as it ends.
fn save_drawing(drawing: Res<Drawing>, saver: Res<Saver>) {
    if !drawing.is_drawing() && (drawing.can_undo() || drawing.can_redo()) {
        saver.scribe.iter().for_each(|scribe| scribe.save_drawing(drawing.sheet().clone()));
    }
}

fn add_progress(game: Res<Game>, mut achieved: ResMut<Achieved>, saver: Res<Saver>) {
    if game.run().is_won() {
        let gained = Progress::of(game.run());
        achieved.0.merge(gained.clone());
        saver.scribe.iter().for_each(|scribe| scribe.add_progress(gained.clone()));
    }
}

fn hear_news(mut saver: ResMut<Saver>, mut achieved: ResMut<Achieved>) {
    for news in saver.scribe.as_ref().map(Scribe::news).unwrap_or_default() {
        match news {
            News::Trouble(trouble) => saver.notices.push(trouble),
            News::Progress(progress) => achieved.0.merge(progress),
        }
    }
}

fn dismiss(mut saver: ResMut<Saver>) {
    saver.notices.pop();
}

/// The notice is a strip above the screen, so that play goes on under it.
pub fn describe_notice(kit: Kit, saver: Res<Saver>, mut page: ResMut<Page>) {
    page.banner = saver.notices.last().map(|trouble| {
        let text = kit.bold(trouble.explain(), 15.0, kit.palette().bad).share();
        kit.strip([text, kit.button(Action::Dismiss, phrase!("button-close"))])
    });
}

/// With the window gone, what went wrong in the last write can only be printed.
fn finish(mut saver: ResMut<Saver>, settings: Res<Settings>) {
    let Some(mut scribe) = saver.scribe.take() else { return };
    scribe.finish();
    for news in scribe.news() {
        if let News::Trouble(trouble) = news {
            output::tell(&phrase!("note", text = trouble.explain()), settings.language);
        }
    }
}
