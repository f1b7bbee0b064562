//! Where a maze can come from: the clipboard, a drop, the file dialog, a typed path, a recent file.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::phrase;

use super::controls::OpenAction;
use super::reading::Opened;
use crate::files::opening::MazeSource;
use crate::gui::base::{
    Clipboard, FileDialog, Pasted, Phase, Settings, Task, cancel_blocking_tasks, parse_path,
};
use crate::gui::input::{ActionType, Actions, SubMode, asked};
use crate::gui::session::{OpenMaze, OpenTestCases, PasteMaze, Screen};
use crate::gui::ui::TextField;

/// Pasted text of more bytes than this is not a path.
const LONGEST_PATH: usize = 4096;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(open_test_cases)
        .add_systems(Update, (open_dropped, paste.run_if(asked(PasteMaze))).in_set(Phase::Act));
    Screen::OPEN.add_systems(app, Phase::Act, answer_buttons);
}

#[derive(Debug, PartialEq)]
struct TypedPath(String);

impl ActionType for TypedPath {}

fn open(asked: On<OpenMaze>, mut commands: Commands) {
    let pasted = asked.0.clone();
    let read = move || match pasted {
        Pasted::Text(text) if text.len() < LONGEST_PATH && parse_path(&text).exists() => {
            Opened::from_file(parse_path(&text))
        }
        Pasted::Text(text) => Opened::from_bytes(None, text.into_bytes()),
        Pasted::Picture(bytes) => Opened::from_bytes(None, bytes),
        Pasted::File(path) => Opened::from_file(path),
    };
    commands.run_system_cached(cancel_blocking_tasks);
    commands.queue(Task::blocking(read, Opened::show));
}

fn open_test_cases(asked: On<OpenTestCases>, mut commands: Commands) {
    let source = MazeSource { bytes: asked.0.as_bytes().into(), ..default() };
    commands.queue(Task::blocking(|| Opened::mazes_in(source), Opened::show));
}

fn open_dropped(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            commands.trigger(OpenMaze::file(path_buf));
        }
    }
}

fn paste(clipboard: Res<Clipboard>, mut commands: Commands) {
    commands.queue(clipboard.paste(|pasted, world| world.trigger(OpenMaze(pasted))));
}

fn answer_buttons(
    actions: Res<Actions>,
    settings: Res<Settings>,
    dialog: FileDialog,
    mut commands: Commands,
) {
    for TypedPath(text) in actions.of::<TypedPath>().filter(|typed| !typed.0.is_empty()) {
        commands.trigger(OpenMaze::file(parse_path(text)));
    }
    for &action in actions.of::<OpenAction>() {
        match action {
            OpenAction::Browse => {
                commands.queue(dialog.open(|path, world| world.trigger(OpenMaze::file(path))))
            }
            OpenAction::TypePath => {
                let field = TextField::new(phrase!("open-path-prompt"), String::new(), TypedPath);
                field.open(&mut commands);
            }
            OpenAction::Recent(index) if let Some(path) = settings.chosen.recent.get(index) => {
                commands.trigger(OpenMaze::file(path));
            }
            _ => {}
        }
    }
}
