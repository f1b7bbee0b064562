//! The screen for opening a maze: the ways in on the left, and what came of the last on the right.

use std::path::Path;

use bevy::prelude::*;
use maze_escape::art::Picture;
use maze_escape::format::Format;
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase, printable};
use unicode_normalization::UnicodeNormalization;

use super::controls::{MazeEnd, OpenAction};
use super::reading::{MazeChoice, OpenState};
use crate::gui::base::Phase;
use crate::gui::board::BoardAction;
use crate::gui::session::{PasteMaze, Preview, Resume, Screen};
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
    let middle = |parts: Vec<Widget>| column(14.0, parts).centred().pad(40.0, 20.0);
    let (outcome, maze) = match &*state {
        OpenState::Idle => {
            let words = [
                kit.bold(phrase!("open-drop"), 26.0, kit.palette().text),
                kit.body(phrase!("open-kinds")),
                kit.small(phrase!("open-no-dialog")),
            ];
            (middle([kit.tile(Picture::EXPLORER, 96.0)].into_iter().chain(words).collect()), None)
        }
        OpenState::Failed(cause) => {
            (column(0.0, [spacer(), failure(&kit, cause), spacer()]).pad(30.0, 0.0), None)
        }
        OpenState::Choosing(choice) => (choosing(&kit, choice), Some(choice.shown().maze.clone())),
    };
    page.first = Some(if maze.is_some() { OpenAction::Play.into() } else { PasteMaze.into() });
    *preview = Preview { maze, has_fog: false };
    let body = row(0.0, [ways_in(&kit), outcome.flex()]).stretched().flex();
    page.screen = column(
        0.0,
        [kit.title_bar(kit.button(Resume::Latest, phrase!("button-back")), phrase!("open")), body],
    );
}

fn ways_in(kit: &Kit) -> Widget {
    let buttons = [
        kit.button(PasteMaze, phrase!("button-paste-maze")),
        kit.button(OpenAction::Browse, phrase!("button-browse")),
        kit.button(OpenAction::TypePath, phrase!("button-type-path")),
    ];
    let recent = &kit.settings().chosen.recent;
    let heading =
        (!recent.is_empty()).then(|| row(0.0, [kit.small(phrase!("open-recent"))]).height(36.0));
    let files = recent.iter().enumerate().map(|(index, path)| {
        let shown = |part: Option<&std::ffi::OsStr>| {
            printable(&part.unwrap_or_default().to_string_lossy().nfc().collect::<String>(), 40)
        };
        let name = kit.bold(shown(Path::new(path).file_name()), 16.0, kit.palette().text);
        let folder = kit.regular(
            shown(Path::new(path).parent().and_then(Path::file_name)),
            14.0,
            kit.palette().dim,
        );
        let words = row(8.0, [name.no_wrap(), folder.no_wrap()]).flex().clipped();
        kit.pressable(OpenAction::Recent(index), [words]).pad(10.0, 0.0)
    });
    let parts = buttons.map(|button| button.height(44.0)).into_iter().chain(heading).chain(files);
    column(8.0, parts).width(kit.scaled_width(300.0)).pad(16.0, 16.0).fill(kit.palette().panel)
}

/// The first line is the cause. Any others show the place, and must stay in line.
fn failure(kit: &Kit, cause: &Phrase) -> Widget {
    let (said, palette) = (kit.say(cause), kit.palette());
    let mut lines = said.lines();
    let cause = kit.regular(lines.next().unwrap_or_default(), 18.0, palette.text);
    let place: Vec<_> = lines
        .map(|line| kit.code(&line.replace(' ', "\u{a0}"), 17.0, palette.accent).no_wrap())
        .collect();
    let parts = [
        kit.bold(phrase!("open-failed"), 22.0, palette.bad),
        cause,
        column(0.0, place).clipped(),
        kit.small(phrase!("open-unchanged")),
    ];
    kit.card(parts).pad(22.0, 18.0).with(|node| node.row_gap = px(12))
}

fn choosing(kit: &Kit, choice: &MazeChoice) -> Widget {
    let turn = (choice.readings.len() > 1).then(|| {
        let which = phrase!("open-which", number = choice.index + 1, count = choice.readings.len());
        let keys = kit.key_buttons_alone(&[-1, 1].map(OpenAction::Turn));
        row(10.0, [keys, kit.bold(which, 20.0, kit.palette().accent)])
    });
    let notes = choice.shown().notes.iter().take(3).map(|note| kit.small(note.explain()));
    let ends = [
        (MazeEnd::Start, phrase!("button-aim-start")),
        (MazeEnd::Exit, phrase!("button-aim-exit")),
    ];
    let ends = ends.map(|(end, label)| {
        kit.button(OpenAction::Place(end), label).highlighted_if(choice.placing == end)
    });
    let has_wall_digit = choice.shown().format == Format::ZeroOne;
    let swap =
        has_wall_digit.then(|| kit.button(OpenAction::SwapWall, phrase!("button-swap-wall")));
    let last = [
        spacer(),
        kit.key_buttons_alone(&[BoardAction::ZoomOut, BoardAction::ZoomIn]),
        kit.button(OpenAction::Play, phrase!("button-play-design")),
    ];
    let buttons = row(8.0, ends).append(swap).append(last).wrapping();
    let foot = turn.into_iter().chain(notes).chain([kit.small(phrase!("open-pointing")), buttons]);
    column(0.0, [Widget::board(0), column(6.0, foot).pad(16.0, 12.0).no_shrink()])
}
