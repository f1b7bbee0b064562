//! A line of text that is being typed, in any language that the system's input method writes.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::Phase;
use super::action::{Action, Input, InputQueue};
use super::art::Face;
use super::clipboard::Pasted;
use super::ui::{Kit, Page, Span, Widget, column, row, spacer};

const LONGEST: usize = 1000;

pub fn plugin(app: &mut App) {
    app.add_message::<Written>()
        .add_observer(open)
        .add_systems(Update, (compose.in_set(Phase::Listen), write.in_set(Phase::Act)))
        .add_systems(Update, describe_field.in_set(Phase::Describe));
}

/// The input method is on only while there is a field, so that Korean input leaves the keys alone.
pub fn window(app: &mut App) {
    let switch = |field: Option<Res<Field>>, mut window: Single<&mut Window>| {
        if window.ime_enabled != field.is_some() {
            (window.ime_enabled, window.ime_position) = (field.is_some(), window.size() / 2.0);
        }
    };
    app.add_systems(Update, switch.in_set(Phase::Draw));
}

/// Asks for a line of text. The answer comes as [`Written`], with the same `purpose`.
#[derive(Event, Clone)]
pub struct Ask {
    /// The action that asked.
    pub purpose: Action,
    pub prompt: Phrase,
    pub text: String,
}

#[derive(Message)]
pub struct Written {
    pub purpose: Action,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    Symbol(char),
    Erase,
    Clear,
    Finish,
    Cancel,
}

/// The field has the keyboard for as long as this exists.
#[derive(Resource)]
pub struct FieldIsOpen;

#[derive(Resource)]
struct Field {
    asked: Ask,
    /// The syllable that the input method is still putting together.
    composing: String,
}

fn open(ask: On<Ask>, mut commands: Commands) {
    commands.insert_resource(Field { asked: ask.clone(), composing: String::new() });
    commands.insert_resource(FieldIsOpen);
}

fn compose(
    mut events: MessageReader<WindowEvent>,
    mut field: Option<ResMut<Field>>,
    mut queue: ResMut<InputQueue>,
) {
    for event in events.read() {
        match (event, field.as_deref_mut()) {
            (WindowEvent::Ime(Ime::Preedit { value, .. }), Some(field)) => {
                field.composing.clone_from(value)
            }
            (WindowEvent::Ime(Ime::Commit { value, .. }), Some(field)) => {
                field.composing.clear();
                queue.extend(
                    value.chars().map(|it| Input::Action(Action::Write(Writing::Symbol(it)))),
                );
            }
            _ => {}
        }
    }
}

fn write(
    (mut actions, mut pasted): (MessageReader<Action>, MessageReader<Pasted>),
    mut field: If<ResMut<Field>>,
    mut written: MessageWriter<Written>,
    mut commands: Commands,
) {
    let typed = actions
        .read()
        .filter_map(|&it| if let Action::Write(writing) = it { Some(writing) } else { None });
    let lines =
        pasted.read().filter_map(|it| if let Pasted::Line(line) = it { Some(line) } else { None });
    let pasted = lines.flat_map(|line| line.chars().take(LONGEST).map(Writing::Symbol));
    let Field { asked: Ask { purpose, text, .. }, composing } = &mut **field;
    for writing in typed.chain(pasted) {
        match writing {
            Writing::Symbol(symbol) => {
                text.extend((!symbol.is_control() && text.len() < LONGEST).then_some(symbol))
            }
            Writing::Erase => drop(text.pop()),
            Writing::Clear => text.clear(),
            Writing::Finish | Writing::Cancel => {
                let answer = Written { purpose: *purpose, text: format!("{text}{composing}") };
                written.write_batch((writing == Writing::Finish).then_some(answer));
                commands.remove_resource::<Field>();
                commands.remove_resource::<FieldIsOpen>();
            }
        }
    }
}

fn describe_field(kit: Kit, field: If<Res<Field>>, mut page: ResMut<Page>) {
    let palette = kit.palette();
    let span = |text: &str, colour| Span { text: text.into(), face: Face::Regular, colour };
    let spans = vec![
        span(&field.asked.text, palette.text),
        span(&field.composing, palette.accent),
        span("|", palette.accent),
    ];
    let line = row(0.0, [Widget::text(spans, 20.0).share()])
        .pad(12.0, 10.0)
        .round(8.0)
        .fill(palette.backdrop);
    let buttons = [
        kit.button(Action::Paste, phrase!("button-paste")),
        kit.button(Action::Write(Writing::Clear), phrase!("button-clear")),
        spacer(),
        kit.button(Action::Write(Writing::Cancel), phrase!("button-cancel")),
        kit.button(Action::Write(Writing::Finish), phrase!("button-done")),
    ];
    let browse = (field.asked.purpose == Action::BrowseToSave)
        .then(|| kit.button(Action::BrowseToSave, phrase!("button-browse")));
    let buttons = browse.into_iter().chain(buttons);
    let sheet = column(
        14.0,
        [kit.bold(field.asked.prompt.clone(), 22.0, palette.accent), line, row(8.0, buttons)],
    );
    page.overlay = Some(kit.veiled(kit.sheet(sheet, 900.0)));
}
