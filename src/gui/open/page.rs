//! The screen for opening a maze: the ways in on the left, and what came of the last on the right.

use std::path::Path;

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::{Explain, Phrase, printable};
use unicode_normalization::UnicodeNormalization;

use super::{Choice, Opener, Revision};
use crate::gui::action::Action;
use crate::gui::art::{Face, Picture};
use crate::gui::preview::Preview;
use crate::gui::ui::{Kit, Page, Widget, column, row, spacer};
use crate::gui::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_page.run_if(in_state(Screen::Open)).in_set(Phase::Describe));
}

fn describe_page(
    kit: Kit,
    opener: Res<Opener>,
    mut preview: ResMut<Preview>,
    mut page: ResMut<Page>,
) {
    let middle = |parts: Vec<Widget>| column(14.0, parts).centred().pad(40.0, 20.0);
    let (outcome, maze) = match &*opener {
        Opener::Idle => {
            let words = [
                kit.bold(phrase!("open-drop"), 26.0, kit.palette().text),
                kit.body(phrase!("open-kinds")),
                kit.small(phrase!("open-no-dialog")),
            ];
            (middle([kit.tile(Picture::EXPLORER, 96.0)].into_iter().chain(words).collect()), None)
        }
        Opener::Reading(work) => {
            let progress = kit.bold(work.progress(), 26.0, kit.palette().dim);
            (middle(vec![progress, kit.button(Action::Resume, phrase!("button-cancel"))]), None)
        }
        Opener::Failed(cause) => {
            (column(0.0, [spacer(), failure(&kit, cause), spacer()]).pad(30.0, 0.0), None)
        }
        Opener::Choosing(choice) => (choosing(&kit, choice), Some(choice.shown().maze.clone())),
    };
    page.first = Some(if maze.is_some() { Action::PlayOpened } else { Action::Paste });
    *preview = Preview { maze, has_fog: false };
    let body = row(0.0, [ways_in(&kit), outcome.share()]).stretched().share();
    page.screen = column(0.0, [kit.title_bar(phrase!("open")), body]);
}

fn ways_in(kit: &Kit) -> Widget {
    let buttons = [
        kit.button(Action::Paste, phrase!("button-paste-maze")),
        kit.button(Action::Browse, phrase!("button-browse")),
        kit.button(Action::TypePath, phrase!("button-type-path")),
    ];
    let recent = &kit.settings().chosen.recent;
    let heading =
        (!recent.is_empty()).then(|| row(0.0, [kit.small(phrase!("open-recent"))]).height(36.0));
    let files = recent.iter().enumerate().map(|(index, path)| {
        let shown = |part: Option<&std::ffi::OsStr>| {
            printable(&part.unwrap_or_default().to_string_lossy().nfc().collect::<String>(), 40)
        };
        let name =
            kit.literal(shown(Path::new(path).file_name()), Face::Bold, 16.0, kit.palette().text);
        let folder = kit.literal(
            shown(Path::new(path).parent().and_then(Path::file_name)),
            Face::Regular,
            14.0,
            kit.palette().dim,
        );
        let words = row(8.0, [name.unbroken(), folder.unbroken()]).share().clipped();
        kit.pressable(Action::Recent(index), [words]).pad(10.0, 0.0)
    });
    let parts = buttons.map(|button| button.height(44.0)).into_iter().chain(heading).chain(files);
    column(8.0, parts).width(kit.roomy(300.0)).pad(16.0, 16.0).fill(kit.palette().panel)
}

/// The first line is the cause. Any others show the place, and must stay in line.
fn failure(kit: &Kit, cause: &Phrase) -> Widget {
    let (said, palette) = (kit.say(cause), kit.palette());
    let mut lines = said.lines();
    let cause = kit.literal(lines.next().unwrap_or_default(), Face::Regular, 18.0, palette.text);
    let place: Vec<_> = lines
        .map(|line| kit.code(&line.replace(' ', "\u{a0}"), 17.0, palette.accent).unbroken())
        .collect();
    let parts = [
        kit.bold(phrase!("open-failed"), 22.0, palette.bad),
        cause,
        column(0.0, place).clipped(),
        kit.small(phrase!("open-unchanged")),
    ];
    kit.card(parts).pad(22.0, 18.0).with(|node| node.row_gap = px(12))
}

fn choosing(kit: &Kit, choice: &Choice) -> Widget {
    let turn = (choice.count() > 1).then(|| {
        let which = phrase!("open-which", number = choice.index + 1, count = choice.count());
        let keys = kit.key_buttons_alone(&[-1, 1].map(|by| Action::Revise(Revision::Turn(by))));
        row(10.0, [keys, kit.bold(which, 20.0, kit.palette().accent)])
    });
    let notes = choice.shown().notes.iter().take(3).map(|note| kit.small(note.explain()));
    let aims = [
        (Revision::AimStart, phrase!("button-aim-start")),
        (Revision::AimExit, phrase!("button-aim-exit")),
    ];
    let aims =
        aims.map(|(aim, label)| kit.button(Action::Revise(aim), label).lit_if(choice.aim == aim));
    let swap = choice
        .has_wall_digit()
        .then(|| kit.button(Action::Revise(Revision::SwapWall), phrase!("button-swap-wall")));
    let last = [
        spacer(),
        kit.key_buttons_alone(&[Action::ZoomOut, Action::ZoomIn]),
        kit.button(Action::PlayOpened, phrase!("button-play-design")),
    ];
    let buttons = row(8.0, aims.into_iter().chain(swap).chain(last)).wrapping();
    let foot = turn.into_iter().chain(notes).chain([kit.small(phrase!("open-pointing")), buttons]);
    column(0.0, [Widget::board(0), column(6.0, foot).pad(16.0, 12.0).rigid()])
}
