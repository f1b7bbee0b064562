//! Ctrl+V, and what the pasted text is for.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use maze_escape::maze::Walk;

use super::action::{Action, asked};
use super::mode::{CurrentMode, Mode};
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_message::<Pasted>().add_systems(
        Update,
        paste.run_if(asked(Action::Paste)).after(Phase::Dispatch).before(Phase::Act),
    );
}

/// The text is empty if the clipboard has none.
#[derive(Message)]
pub enum Pasted {
    Walk(String),
    Line(String),
    Maze(String),
}

fn paste(
    mut clipboard: Option<ResMut<Clipboard>>,
    mode: CurrentMode,
    mut pasted: MessageWriter<Pasted>,
) {
    let text = clipboard.as_mut().and_then(|clipboard| clipboard.fetch_text().poll_result()?.ok());
    let text = text.unwrap_or_default();
    pasted.write(match mode.get() {
        Mode::Typing => Pasted::Walk(text),
        Mode::On(Screen::Play) if text.parse::<Walk>().is_ok() => Pasted::Walk(text),
        Mode::Writing => Pasted::Line(text),
        _ => Pasted::Maze(text),
    });
}
