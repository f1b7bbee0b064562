//! A sheet that asks for a line of text, in any language that the system's input method writes.
//!
//! Bevy's `EditableText` cannot do this job. It reads keys and the input method from two queues, so
//! that syllables and spaces change order on a slow frame, and it bypasses our [`InputQueue`], so
//! that what is typed before the field has opened would be lost.

use bevy::prelude::KeyCode::{
    ArrowLeft, ArrowRight, Backspace, Delete, End, Enter, Escape, Home, KeyV,
};
use bevy::prelude::*;
use maze_escape::phrase;
use maze_escape::text::Phrase;

use super::{Kit, Page, Widget, column, row, spacer};
use crate::gui::base::{Clipboard, FontFace, Phase};
use crate::gui::input::{
    Action, ActionType, Actions, Input, InputQueue, KeyPress, Mode, SubMode, ctrl, is_on_top, shift,
};

/// The longest text that the field takes, in bytes.
const LONGEST: usize = 1000;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, edit.in_set(Phase::Act))
        .add_systems(Update, describe_field.run_if(is_on_top::<TextField>).in_set(Phase::Overlay));
}

/// The input method is on only while there is a field, so that Korean input leaves the keys alone.
pub fn switch_input_method(field: Option<Res<TextField>>, mut window: Single<&mut Window>) {
    if window.ime_enabled != field.is_some() {
        (window.ime_enabled, window.ime_position) = (field.is_some(), window.size() / 2.0);
    }
}

#[derive(Resource)]
pub struct TextField {
    prompt: Phrase,
    before_caret: String,
    after_caret: String,
    /// The syllable that the input method is still putting together.
    composing: String,
    /// Makes the action that is sent when Enter is pressed.
    answer: Box<dyn Fn(String) -> Action + Send + Sync>,
    extra_button: Option<(Action, Phrase)>,
    takes_lines: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum FieldAction {
    Insert(String),
    Compose(String),
    Paste,
    Erase,
    Clear,
    Left,
    Right,
    ToStart,
    ToEnd,
    Finish,
    Cancel,
}

impl ActionType for FieldAction {
    fn repeats(&self) -> bool {
        matches!(self, Self::Insert(_) | Self::Erase | Self::Left | Self::Right)
    }

    fn can_share_a_frame(&self) -> bool {
        matches!(self, Self::Insert(_) | Self::Compose(_))
    }
}

impl TextField {
    pub fn new<A: Into<Action>>(
        prompt: Phrase,
        text: String,
        answer: impl Fn(String) -> A + Send + Sync + 'static,
    ) -> Self {
        let answer = Box::new(move |text| answer(text).into());
        Self {
            prompt,
            before_caret: text,
            after_caret: String::new(),
            composing: String::new(),
            answer,
            extra_button: None,
            takes_lines: false,
        }
    }

    pub fn with_button(self, action: impl Into<Action>, label: Phrase) -> Self {
        Self { extra_button: Some((action.into(), label)), ..self }
    }

    /// Lets Shift+Enter begin a new line.
    pub fn with_lines(self) -> Self {
        Self { takes_lines: true, ..self }
    }

    fn insert(&mut self, text: &str) {
        for symbol in text.chars().take(LONGEST) {
            let is_text = !symbol.is_control() || (symbol == '\n' && self.takes_lines);
            if is_text && self.before_caret.len() + self.after_caret.len() < LONGEST {
                self.before_caret.push(symbol);
            }
        }
    }

    /// Moves the caret by `characters`, to the left if that is negative, and no further than the ends.
    fn move_caret(&mut self, characters: isize) {
        let caret = self.before_caret.chars().count().saturating_add_signed(characters);
        let text = format!("{}{}", self.before_caret, self.after_caret);
        let mut symbols = text.chars();
        self.before_caret = symbols.by_ref().take(caret).collect();
        self.after_caret = symbols.collect();
    }
}

impl SubMode for TextField {
    fn mode(&self) -> Mode {
        use FieldAction::*;
        Mode::typing()
            .keys(self.takes_lines.then(|| (shift(Enter), Insert("\n".into()))))
            .keys([(Backspace, Erase), (Delete, Clear), (Enter, Finish), (Escape, Cancel)])
            .keys([(ArrowLeft, Left), (ArrowRight, Right), (Home, ToStart), (End, ToEnd)])
            .key(ctrl(KeyV), Paste)
            .otherwise(|input| typed(input).map(Action::from))
    }
}

fn typed(input: &Input) -> Option<FieldAction> {
    match input {
        Input::Composing(syllable) => Some(FieldAction::Compose(syllable.clone())),
        Input::Composed(text) => Some(FieldAction::Insert(text.clone())),
        // Windows reports the AltGr of many keyboards as Ctrl.
        Input::Key(KeyPress { shortcut, symbol: Some(symbol), .. })
            if !shortcut.control || symbol.is_ascii_punctuation() =>
        {
            Some(FieldAction::Insert(symbol.to_string()))
        }
        _ => None,
    }
}

fn edit(
    actions: Res<Actions>,
    mut field: If<ResMut<TextField>>,
    clipboard: Res<Clipboard>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    for action in actions.of::<FieldAction>() {
        match action {
            FieldAction::Insert(text) => {
                field.composing.clear();
                field.insert(text);
            }
            FieldAction::Compose(syllable) => field.composing.clone_from(syllable),
            FieldAction::Paste => commands.queue(clipboard.paste(|pasted, world| {
                let insert = FieldAction::Insert(pasted.into_text());
                world.resource_mut::<InputQueue>().push_front(insert);
            })),
            FieldAction::Erase => drop(field.before_caret.pop()),
            FieldAction::Clear => {
                field.before_caret.clear();
                field.after_caret.clear();
            }
            FieldAction::Left => field.move_caret(-1),
            FieldAction::Right => field.move_caret(1),
            FieldAction::ToStart => field.move_caret(isize::MIN),
            FieldAction::ToEnd => field.move_caret(isize::MAX),
            FieldAction::Finish => {
                let parts = [&field.before_caret, &field.composing, &field.after_caret];
                queue.push_front((field.answer)(parts.map(String::as_str).concat()));
                TextField::close(&mut commands);
            }
            FieldAction::Cancel => TextField::close(&mut commands),
        }
    }
}

fn describe_field(kit: Kit, field: Res<TextField>, mut page: ResMut<Page>) {
    let palette = kit.palette();
    let [before, after] = [&field.before_caret, &field.after_caret]
        .map(|text| kit.span(text.as_str(), FontFace::Regular, palette.text));
    let composing = kit.span(format!("{}|", field.composing), FontFace::Regular, palette.accent);
    let line = row(0.0, [Widget::text(vec![before, composing, after], 20.0).flex()]);
    let line = line.pad(12.0, 10.0).round(8.0).fill(palette.backdrop);
    let extra = field.extra_button.clone().map(|(action, label)| kit.button(action, label));
    let new_line = FieldAction::Insert("\n".into());
    let new_line = field.takes_lines.then(|| kit.button(new_line, phrase!("button-new-line")));
    let buttons = row(8.0, extra).append(new_line).append([
        kit.button(FieldAction::Paste, phrase!("button-paste")),
        kit.button(FieldAction::Clear, phrase!("button-clear")),
        spacer(),
        kit.button(FieldAction::Cancel, phrase!("button-cancel")),
        kit.button(FieldAction::Finish, phrase!("button-done")),
    ]);
    let prompt = kit.heading(field.prompt.clone(), 22.0);
    let sheet = kit.sheet(column(14.0, [prompt, line, buttons]), 900.0);
    page.overlay = Some(kit.modal(sheet));
}
