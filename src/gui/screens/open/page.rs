//! The screen for opening a maze: the sources on the left, and the last result on the right.

use std::path::Path;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::format::Format;
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase};

use super::controls::{MazeEnd, OpenAction};
use super::reading::{MazeChoice, OpenState};
use super::symbols;
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::session::{PasteMaze, Preview, Resume, Screen, file_title};
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};

pub fn plugin(app: &mut App) {
    Screen::OPEN.add_systems(app, Phase::Describe, describe_page);
}

fn describe_page(
    kit: Kit,
    state: Res<OpenState>,
    mut preview: ResMut<Preview>,
    mut page: ResMut<Page>,
) {
    let (outcome, maze) = match &*state {
        OpenState::Idle => {
            let parts = [
                kit.tile(Picture::EXPLORER, 96.0),
                kit.strong(phrase!("open-drop"), 26.0),
                kit.body(phrase!("open-kinds")),
                kit.small(phrase!("open-no-dialog")),
            ];
            (column(14.0, parts).centred().pad(40.0, 20.0), None)
        }
        OpenState::Failed(cause, text) => {
            let symbols = text.as_ref().and_then(|(_, found)| symbols::list(&kit, found));
            let parts = column(14.0, [spacer(), failure(&kit, cause), spacer()]).append(symbols);
            (parts.pad(16.0, 12.0), None)
        }
        OpenState::Choosing(choice) => (choosing(&kit, choice), Some(choice.shown().maze.clone())),
    };
    page.first = Some(if maze.is_some() { OpenAction::Play.into() } else { PasteMaze.into() });
    *preview = Preview { maze, has_fog: false };
    let body = row(0.0, [sources(&kit), outcome.flex()]).stretched().flex();
    let back = kit.button(Resume::Latest, phrase!("button-back"));
    page.screen = column(0.0, [kit.title_bar(back, phrase!("open")), body]);
}

fn sources(kit: &Kit) -> Widget {
    let buttons = [
        kit.button(PasteMaze, phrase!("button-paste-maze")),
        kit.button(OpenAction::Browse, phrase!("button-browse")),
        kit.button(OpenAction::TypePath, phrase!("button-type-path")),
    ];
    let file_name =
        |path: &Path| file_title(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
    let recent = &kit.settings().chosen.recent;
    let heading =
        (!recent.is_empty()).then(|| row(0.0, [kit.small(phrase!("open-recent"))]).height(36.0));
    let files = recent.iter().enumerate().map(|(index, path)| {
        let path = Path::new(path);
        let name = kit.strong(file_name(path), 16.0);
        let folder =
            kit.regular(path.parent().map_or(String::new(), file_name), 14.0, kit.palette().dim);
        let words = row(8.0, [name.no_wrap(), folder.no_wrap()]).flex().clipped();
        kit.pressable(OpenAction::Recent(index), [words]).pad(10.0, 0.0)
    });
    let parts = buttons.map(|button| button.height(44.0)).into_iter().chain(heading).chain(files);
    column(8.0, parts).width(kit.scaled_width(300.0)).pad(16.0, 16.0).fill(kit.palette().panel)
}

/// The first line is the cause. Any others quote the input with a caret under it, so must not wrap.
fn failure(kit: &Kit, cause: &Phrase) -> Widget {
    let (said, palette) = (kit.say(cause), kit.palette());
    let mut lines = said.lines();
    let cause = kit.regular(lines.next().unwrap_or_default(), 18.0, palette.text);
    let place = lines.map(|line| kit.code(&line.replace(' ', "\u{a0}"), 17.0, palette.accent));
    let parts = [
        kit.bold(phrase!("open-failed"), 22.0, palette.bad),
        cause,
        column(0.0, place.map(Widget::no_wrap)).clipped(),
        kit.small(phrase!("open-unchanged")),
    ];
    kit.card(parts).pad(22.0, 18.0).with(|node| node.row_gap = px(12))
}

fn choosing(kit: &Kit, choice: &MazeChoice) -> Widget {
    let turn = (choice.readings.len() > 1).then(|| {
        let which = phrase!("open-which", number = choice.index + 1, count = choice.readings.len());
        let keys = kit.key_buttons_alone(&[-1, 1].map(OpenAction::Turn));
        row(10.0, [keys, kit.heading(which, 20.0)])
    });
    let notes = choice.shown().notes.iter().take(3).map(|note| kit.small(note.explain()));
    let end = |end, label| {
        kit.button(OpenAction::Place(end), label).highlighted_if(choice.placing == end)
    };
    let start = end(MazeEnd::Start, phrase!("button-aim-start"));
    let exit = end(MazeEnd::Exit, phrase!("button-aim-exit"));
    let has_wall_digit = choice.shown().format == Format::ZeroOne;
    let swap =
        has_wall_digit.then(|| kit.button(OpenAction::SwapWall, phrase!("button-swap-wall")));
    let last = [
        spacer(),
        kit.key_buttons_alone(&[BoardAction::ZoomOut, BoardAction::ZoomIn]),
        kit.button(OpenAction::Play, phrase!("button-play-design")),
    ];
    let buttons = row(8.0, [start, exit]).append(swap).append(last).wrapping();
    let foot = turn.into_iter().chain(notes).chain([kit.small(phrase!("open-pointing")), buttons]);
    // The symbols come last, as under a refusal, so that they stay under the pointer.
    let foot = foot.chain(symbols::list(kit, &choice.symbols));
    column(0.0, [Widget::board(0), column(6.0, foot).pad(16.0, 12.0).no_shrink()])
}
