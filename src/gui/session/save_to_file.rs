//! Save as: asks for a path, then makes and writes the file in the background.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use maze_escape::text::{Phrase, printable};
use maze_escape::{phrase, progress};

use crate::files::{Failure, output};
use crate::gui::base::{FileDialog, Phase, Settings, Task, Toast, parse_path};
use crate::gui::input::{ActionType, Actions, SubMode, asked};
use crate::gui::ui::TextField;

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveState>()
        .add_observer(ask_for_path)
        .add_systems(Update, (save, browse.run_if(asked(BrowseToSave))).in_set(Phase::Act));
}

#[derive(Event, Clone)]
pub struct SaveAs {
    name: String,
    extension: &'static str,
    make: Arc<dyn Fn() -> Result<Vec<u8>, Phrase> + Send + Sync>,
}

/// Opens the system's dialog in place of typing.
#[derive(Debug, PartialEq)]
pub struct BrowseToSave;

impl ActionType for BrowseToSave {}

/// The path that was typed.
#[derive(Debug, PartialEq)]
pub struct SaveTo(String);

impl ActionType for SaveTo {}

#[derive(Resource, Default)]
struct SaveState {
    /// The file whose path is being asked for.
    pending: Option<SaveAs>,
    /// Files that this window has written, or has been told that it may replace.
    replaceable: HashSet<PathBuf>,
    last_saved: Option<PathBuf>,
}

impl SaveAs {
    /// The file's name is made from `title`, with nothing in it that a system would refuse.
    pub fn new(
        title: &str,
        extension: &'static str,
        make: impl Fn() -> Result<Vec<u8>, Phrase> + Send + Sync + 'static,
    ) -> Self {
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join("-").chars().take(40).collect();
        let name = if name.is_empty() { "maze".into() } else { name };
        Self { name, extension, make: Arc::new(make) }
    }
}

fn path_field(prompt: Phrase, path: String) -> TextField {
    TextField::new(prompt, path, SaveTo).with_button(BrowseToSave, phrase!("button-browse"))
}

/// Suggests an unused file name, in the folder of the last file saved.
fn ask_for_path(asked: On<SaveAs>, mut state: ResMut<SaveState>, mut commands: Commands) {
    let last_folder = state.last_saved.as_ref().and_then(|path| path.parent().map(PathBuf::from));
    let folder = last_folder.or_else(std::env::home_dir).unwrap_or_default();
    let suffixes = [String::new()].into_iter().chain((2..1000).map(|number| format!("-{number}")));
    let mut paths =
        suffixes.map(|suffix| folder.join(format!("{}{suffix}.{}", asked.name, asked.extension)));
    let is_resaved =
        |path: &PathBuf| asked.extension == "txt" && state.last_saved.as_ref() == Some(path);
    let path = paths.find(|path| !path.exists() || is_resaved(path)).unwrap_or_default();
    state.pending = Some(asked.clone());
    path_field(phrase!("save-prompt"), path.display().to_string()).open(&mut commands);
}

fn browse(state: Res<SaveState>, dialog: FileDialog, mut commands: Commands) {
    let Some(SaveAs { name, extension, .. }) = &state.pending else { return };
    commands.queue(dialog.save(format!("{name}.{extension}"), |path, world| {
        path_field(phrase!("save-prompt"), path.display().to_string()).open(&mut world.commands());
        // The dialog has asked about replacing it.
        world.resource_mut::<SaveState>().replaceable.insert(path);
    }));
}

fn save(actions: Res<Actions>, mut state: ResMut<SaveState>, mut commands: Commands) {
    let Some(SaveTo(text)) = actions.of().next() else { return };
    let Some(SaveAs { extension, make, .. }) = state.pending.clone() else { return };
    let mut path = parse_path(text);
    if path.extension().is_none() {
        path.set_extension(extension);
    }
    if path.is_file() && state.replaceable.insert(path.clone()) {
        return path_field(phrase!("save-exists"), text.clone()).open(&mut commands);
    }
    state.pending = None;
    let write = move || {
        output::check_can_save(&path)?;
        let bytes = make().map_err(Failure::Refused)?;
        // The last chance to notice a cancel, so that a cancelled export leaves no file.
        progress::exporting(1, 1);
        output::save(&path, bytes).map(|()| path)
    };
    commands.queue(Task::background(write, report));
}

fn report(saved: Result<PathBuf, Failure>, world: &mut World) {
    let path = match saved {
        Ok(path) => path,
        Err(failure) => return world.trigger(Toast::failure(failure.into_phrase())),
    };
    if path.extension().is_some_and(|it| it == "txt" || it == "toml") {
        world.resource_mut::<Settings>().remember(&path);
    }
    let shown = printable(&path.display().to_string(), 200);
    world.trigger(Toast::success(vec![phrase!("saved-as", path = shown)]));
    let mut state = world.resource_mut::<SaveState>();
    state.replaceable.insert(path.clone());
    state.last_saved = Some(path);
}
