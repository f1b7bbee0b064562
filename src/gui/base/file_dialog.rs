//! The two ways in which a player names a file: the system's dialog, and a typed path.

use std::path::PathBuf;

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;
use rfd::{AsyncFileDialog, FileHandle};
use url::Url;

use super::{Task, if_some};

/// A system that takes this runs on the main thread, the only one that can reach winit's window.
#[derive(SystemParam)]
pub struct FileDialog(NonSendMarker);

impl FileDialog {
    /// Asks for a file to open. `then` is not called if the dialog is cancelled.
    pub fn open(&self, then: fn(PathBuf, &mut World)) -> Task {
        self.ask(|dialog| block_on(dialog.pick_file()), then)
    }

    /// Asks for a folder. `then` is not called if the dialog is cancelled.
    pub fn open_folder(&self, then: fn(PathBuf, &mut World)) -> Task {
        self.ask(|dialog| block_on(dialog.pick_folder()), then)
    }

    /// Asks where to save a file, and suggests `name`. `then` is not called if it is cancelled.
    pub fn save(&self, name: String, then: fn(PathBuf, &mut World)) -> Task {
        self.ask(|dialog| block_on(dialog.set_file_name(name).save_file()), then)
    }

    fn ask(
        &self,
        show: impl FnOnce(AsyncFileDialog) -> Option<FileHandle> + Send + 'static,
        then: fn(PathBuf, &mut World),
    ) -> Task {
        // A dialog with no parent can open behind a full-screen game.
        let dialog = WINIT_WINDOWS.with_borrow(|winit| match winit.windows.values().next() {
            Some(window) => AsyncFileDialog::new().set_parent(&**window),
            None => AsyncFileDialog::new(),
        });
        let chosen = || show(dialog).map(|file| file.path().to_owned());
        Task::background(chosen, if_some(then)).uncancellable()
    }
}

/// Reads a typed or pasted path. It may be quoted, start with `~/`, or be a `file://` address.
pub fn parse_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if text.starts_with("file:")
        && let Ok(Ok(path)) = Url::parse(text).map(|url| url.to_file_path())
    {
        return path;
    }
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
