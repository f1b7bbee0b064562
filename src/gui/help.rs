//! The help, which covers whatever screen is showing.

use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::action::Action;
use super::art::Picture;
use super::ui::{Kit, Page, Widget, column, row, spacer};
use super::{Phase, palette};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_or_close.in_set(Phase::Act), describe_help.in_set(Phase::Describe)),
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

fn describe_help(kit: Kit, open: Option<Res<HelpIsOpen>>, mut page: ResMut<Page>) {
    page.overlay = open.map(|_| {
        let title = kit.bold(phrase!("help-title"), 28.0, kit.palette().accent);
        let language = kit.button(Action::Language, phrase!("button-language"));
        let top = row(
            6.0,
            [title, spacer(), language, kit.button(Action::CloseHelp, phrase!("button-close"))],
        );
        let columns = row(36.0, [rules(&kit).share(), keys(&kit).share()]).stretched();
        let sheet = column(18.0, [top, columns]).width(1160.0).pad(28.0, 24.0).round(16.0);
        row(0.0, [sheet.fill(kit.palette().panel)]).centred().fill(palette::VEIL)
    });
}

fn rules(kit: &Kit) -> Widget {
    let entry = |picture, text: Phrase| {
        let picture = row(0.0, [Widget::picture(picture, 52.0)]).pad(4.0, 4.0).round(8.0);
        row(14.0, [picture.fill(palette::FLOOR).rigid(), kit.body(text).share()])
    };
    column(
        16.0,
        [
            entry(Picture::EXPLORER, phrase!("help-walking")),
            entry(Picture::Lever(0), phrase!("help-lever")),
            entry(Picture::Arrow, phrase!("help-exact")),
            entry(Picture::Ghost, phrase!("help-best-route")),
            entry(Picture::Star { won: true }, phrase!("help-stars")),
            entry(Picture::Door(0), phrase!("help-no-way-out")),
        ],
    )
}

fn keys(kit: &Kit) -> Widget {
    let entry = |caps: &str, text: Phrase| {
        let caps = row(3.0, caps.split(' ').map(|cap| kit.key_cap(cap))).width(112.0);
        row(10.0, [caps, kit.body(text).share()])
    };
    column(
        10.0,
        [
            entry("← ↑ ↓ →", phrase!("help-key-move")),
            entry("Space", phrase!("help-key-solve")),
            entry("H", phrase!("help-key-hint")),
            entry("Z Y", phrase!("help-key-undo")),
            entry("R N", phrase!("help-key-restart")),
            entry("[ ]", phrase!("help-key-size")),
            entry("X", phrase!("help-key-claim")),
            entry("Enter", phrase!("help-key-box")),
            entry("P", phrase!("help-key-race")),
            entry("1 2 3 4", phrase!("help-key-retry")),
            entry("+ − F", phrase!("help-key-zoom")),
            kit.small(phrase!("help-pointer")),
        ],
    )
}
