//! The ways in: pasting, dropping, the file dialog, a typed path, and the recent files.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::phrase;
use maze_escape::text::Language;

use super::{Opened, Opener, read};
use crate::cli::window::Source;
use crate::files::input;
use crate::gui::action::Action;
use crate::gui::clipboard::Pasted;
use crate::gui::settings::Settings;
use crate::gui::waiting::Waiting;
use crate::gui::work::Work;
use crate::gui::writing::{Ask, Written};
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_systems(Update, (take_offers, answer_buttons).in_set(Phase::Act));
}

#[derive(Event, Clone)]
enum Offer {
    Text(String),
    File(PathBuf),
    Dialog,
}

fn begin(
    offer: On<Offer>,
    mut opener: ResMut<Opener>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    commands.remove_resource::<Waiting>();
    let offer = offer.clone();
    *opener = Opener::Reading(Work::begin(move || match offer {
        // A file that is copied in a file manager is pasted as its path.
        Offer::Text(text) if text.len() < 4096 && path_of(&text).is_file() => {
            read_file(path_of(&text))
        }
        Offer::Text(text) => read(Source { bytes: text.into_bytes().into(), ..default() }),
        Offer::File(path) => read_file(path),
        Offer::Dialog => {
            let chosen = bevy::tasks::block_on(rfd::AsyncFileDialog::new().pick_file());
            chosen.map_or(Opened::Nothing, |file| read_file(file.path().into()))
        }
    }));
    NextState::set_if_neq(&mut screen, Screen::Open);
}

fn read_file(path: PathBuf) -> Opened {
    // Joined to a folder, even `-` is a file and not standard input.
    let path = std::path::absolute(&path).unwrap_or(path);
    match input::contents(&path, Language::English) {
        Ok(bytes) => read(Source { path: Some(path), bytes: bytes.into(), ..default() }),
        Err(failure) => failure.into_cause().map_or(Opened::Nothing, Opened::Failed),
    }
}

/// A path as people type or paste it: perhaps in quotation marks, or from the home folder.
pub fn path_of(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let text = text.strip_prefix("file://").unwrap_or(text);
    let from_home = text.strip_prefix("~/").zip(std::env::home_dir());
    from_home.map_or(text.into(), |(rest, home)| home.join(rest))
}

fn take_offers(
    mut events: MessageReader<WindowEvent>,
    mut pasted: MessageReader<Pasted>,
    mut written: MessageReader<Written>,
    mut commands: Commands,
) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            commands.trigger(Offer::File(path_buf.clone()));
        }
    }
    for paste in pasted.read() {
        if let Pasted::Maze(text) = paste {
            commands.trigger(Offer::Text(text.clone()));
        }
    }
    for Written { text, .. } in
        written.read().filter(|it| it.purpose == Action::TypePath && !it.text.is_empty())
    {
        commands.trigger(Offer::File(path_of(text)));
    }
}

fn answer_buttons(
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        match action {
            Action::Browse => commands.trigger(Offer::Dialog),
            Action::TypePath => commands.trigger(Ask {
                purpose: action,
                prompt: phrase!("open-path-prompt"),
                text: String::new(),
            }),
            Action::Recent(index) if let Some(path) = settings.chosen.recent.get(index) => {
                commands.trigger(Offer::File(path.into()));
            }
            _ => {}
        }
    }
}
