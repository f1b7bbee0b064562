//! The help, which covers whatever screen is showing.

use bevy::prelude::*;
use maze_escape::maze::{Colour, Direction};
use maze_escape::phrase;

use super::action::{Action, Seek};
use super::art::{Pattern, Picture};
use super::mode::Mode;
use super::ui::{Kit, Page, column, row, spacer};
use super::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_or_close.in_set(Phase::Act), describe_help.after(Phase::Cover).before(Phase::Draw)),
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

/// One screen of help. Each entry ends with the id of its words.
struct Sheet {
    title: &'static str,
    /// Where the keys do these things.
    screen: Screen,
    topics: Vec<(Picture, &'static str)>,
    keys: &'static [(&'static [Action], &'static str)],
    devices: [&'static str; 2],
}

fn playing() -> Sheet {
    use {Action::*, Direction::*};
    let key = Colour::from_letter('a').map_or(Picture::Start, Picture::Key);
    Sheet {
        title: "help-title",
        screen: Screen::Play,
        topics: vec![
            (Picture::EXPLORER, "help-walking"),
            (Picture::Lever(0), "help-lever"),
            (key, "help-keys"),
            (Picture::Arrow, "help-exact"),
            (Picture::Ghost, "help-best-route"),
            (Picture::Star { won: true }, "help-stars"),
        ],
        keys: &[
            (&[Step(Left), Step(Up), Step(Down), Step(Right)], "help-key-move"),
            (&[Solve], "help-key-solve"),
            (&[Hint], "help-key-hint"),
            (&[Undo, Redo], "help-key-undo"),
            (&[Restart, NewMaze], "help-key-restart"),
            (&[Smaller, Larger], "help-key-size"),
            (&[Claim], "help-key-claim"),
            (&[OpenBox], "help-key-box"),
            (&[Race, YourBest], "help-key-race"),
            (&[Retry(0), Retry(1), Retry(2), Retry(3)], "help-key-retry"),
            (&[ZoomIn, ZoomOut, WholeMaze], "help-key-zoom"),
            (&[Classroom], "help-key-classroom"),
            (&[Share, EditThis], "help-key-share"),
        ],
        devices: ["help-pointer", "help-gamepad"],
    }
}

fn teaching() -> Sheet {
    Sheet {
        title: "classroom",
        screen: Screen::Classroom,
        topics: vec![
            (Picture::Ghost, "help-class-searches"),
            (Picture::Floor { pattern: Pattern::Ring, shaded: false }, "help-class-board"),
            (Picture::Wall { joins: [false; 4] }, "help-class-walls"),
            (Picture::Arrow, "help-class-lessons"),
        ],
        keys: &[
            (&[Action::PlayOrPause], "help-key-play"),
            (&[Action::Seek(Seek::StepBack), Action::Seek(Seek::Step)], "help-key-step"),
            (&[Action::Seek(Seek::WaveBack), Action::Seek(Seek::Wave)], "help-key-wave"),
            (&[Action::Seek(Seek::EventBack), Action::Seek(Seek::Event)], "help-key-event"),
            (&[Action::Seek(Seek::Start), Action::Seek(Seek::End)], "help-key-ends"),
            (&[Action::Slower, Action::Faster], "help-key-speed"),
            (&[Action::Choose(0), Action::Choose(1)], "help-key-choose"),
            (&[Action::Seek(Seek::Difference), Action::Chart], "help-key-difference"),
            (&[Action::ChangeK(-1), Action::ChangeK(1)], "help-key-k"),
            (&[Action::ZoomIn, Action::ZoomOut, Action::WholeMaze], "help-key-zoom"),
            (&[Action::Projector], "help-key-projector"),
            (&[Action::WalkIt], "help-key-classroom"),
            (&[Action::Share, Action::EditThis], "help-key-share"),
        ],
        devices: ["help-class-pointing", "help-class-gamepad"],
    }
}

fn describe_help(
    kit: Kit,
    _: If<Res<HelpIsOpen>>,
    screen: Res<State<Screen>>,
    mut page: ResMut<Page>,
) {
    let sheet = match screen.get() {
        Screen::Classroom | Screen::Lessons => teaching(),
        _ => playing(),
    };
    let top = row(
        6.0,
        [
            kit.bold(phrase!(sheet.title), 28.0, kit.palette().accent),
            spacer(),
            kit.button(Action::Language, phrase!("button-language")),
            kit.button(Action::CloseHelp, phrase!("button-close")),
        ],
    );
    let topics = sheet
        .topics
        .iter()
        .map(|&(picture, id)| row(14.0, [kit.tile(picture, 48.0), kit.body(phrase!(id)).share()]));
    let keys = sheet.keys.iter().map(|&(actions, id)| {
        let caps = actions.iter().filter_map(|&action| kit.cap(Mode::On(sheet.screen), action));
        let caps = row(3.0, caps.map(|cap| kit.key_cap(cap))).width(kit.roomy(112.0));
        row(10.0, [caps, kit.body(phrase!(id)).share()])
    });
    let columns = row(30.0, [column(10.0, topics).share(), column(7.0, keys).share()]).stretched();
    let devices = column(4.0, sheet.devices.map(|id| kit.small(phrase!(id))));
    let sheet = kit.sheet(column(12.0, [top, columns, devices]), 1240.0).pad(24.0, 14.0);
    page.overlay = Some(kit.veiled(sheet));
    page.first = Some(Action::CloseHelp);
}
