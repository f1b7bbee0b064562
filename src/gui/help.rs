//! The help, which covers whatever screen is showing.

use bevy::prelude::*;
use maze_escape::phrase;

use super::action::Action;
use super::art::{Pattern, Picture};
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::{Phase, Screen, palette};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            open_or_close.in_set(Phase::Act),
            describe_help.after(Phase::Describe).before(Phase::Draw),
        ),
    );
}

#[derive(Resource)]
pub struct HelpIsOpen;

fn open_or_close(
    mut actions: MessageReader<Action>,
    open: Option<Res<HelpIsOpen>>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Help if open.is_none() => commands.insert_resource(HelpIsOpen),
            Action::Help | Action::CloseHelp => commands.remove_resource::<HelpIsOpen>(),
            _ => {}
        }
    }
}

/// A picture, and the id of what is said beside it.
type Topic = (Picture, &'static str);
/// Key caps, and the id of what they do.
type Keys = (&'static str, &'static str);

const PLAYING: (&[Topic], &[Keys]) = (
    &[
        (Picture::EXPLORER, "help-walking"),
        (Picture::Lever(0), "help-lever"),
        (Picture::Arrow, "help-exact"),
        (Picture::Ghost, "help-best-route"),
        (Picture::Star { won: true }, "help-stars"),
        (Picture::Door(0), "help-no-way-out"),
    ],
    &[
        ("← ↑ ↓ →", "help-key-move"),
        ("Space", "help-key-solve"),
        ("H", "help-key-hint"),
        ("Z Y", "help-key-undo"),
        ("R N", "help-key-restart"),
        ("[ ]", "help-key-size"),
        ("X", "help-key-claim"),
        ("Enter", "help-key-box"),
        ("P", "help-key-race"),
        ("1 2 3 4", "help-key-retry"),
        ("+ − F", "help-key-zoom"),
        ("C", "help-key-classroom"),
        ("", "help-pointer"),
    ],
);

const TEACHING: (&[Topic], &[Keys]) = (
    &[
        (Picture::Ghost, "help-class-searches"),
        (Picture::Floor { pattern: Pattern::Ring, shaded: false }, "help-class-board"),
        (Picture::Wall { joins: [false; 4] }, "help-class-walls"),
        (Picture::Arrow, "help-class-lessons"),
    ],
    &[
        ("Space", "help-key-play"),
        ("← →", "help-key-step"),
        ("↑ ↓", "help-key-wave"),
        ("W E", "help-key-event"),
        ("Home End", "help-key-ends"),
        ("[ ]", "help-key-speed"),
        ("A V", "help-key-choose"),
        ("D G", "help-key-difference"),
        (", .", "help-key-k"),
        ("+ − F", "help-key-zoom"),
        ("T", "help-key-projector"),
        ("C", "help-key-classroom"),
    ],
);

fn describe_help(
    kit: Kit,
    _: If<Res<HelpIsOpen>>,
    screen: Res<State<Screen>>,
    mut page: ResMut<Page>,
) {
    let (title, (topics, keys)) = match screen.get() {
        Screen::Classroom | Screen::Lessons => (phrase!("classroom"), TEACHING),
        _ => (phrase!("help-title"), PLAYING),
    };
    let top = row(
        6.0,
        [
            kit.bold(title, 28.0, kit.palette().accent),
            spacer(),
            kit.button(Action::Language, phrase!("button-language")),
            kit.button(Action::CloseHelp, phrase!("button-close")),
        ],
    );
    let topics = column(16.0, topics.iter().map(|entry| topic(&kit, entry)));
    let keys = column(9.0, keys.iter().map(|entry| key(&kit, entry)));
    let sheet = column(18.0, [top, row(36.0, [topics.share(), keys.share()]).stretched()]);
    page.overlay = Some(row(0.0, [kit.sheet(sheet, 1160.0)]).centred().fill(palette::VEIL));
}

fn topic(kit: &Kit, &(picture, id): &Topic) -> Widget {
    let picture = row(0.0, [Widget::picture(picture, 52.0)]).pad(4.0, 4.0).round(8.0);
    row(14.0, [picture.fill(palette::FLOOR).rigid(), kit.body(phrase!(id)).share()])
}

fn key(kit: &Kit, &(caps, id): &Keys) -> Widget {
    if caps.is_empty() {
        return kit.small(phrase!(id));
    }
    let caps = row(3.0, caps.split(' ').map(|cap| kit.key_cap(cap))).width(112.0);
    row(10.0, [caps, kit.body(phrase!(id)).share()])
}
