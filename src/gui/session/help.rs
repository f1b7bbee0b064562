//! The help sheet. Each screen says what goes on it.

use bevy::prelude::*;
use maze_escape::art::{Pattern, Picture};
use maze_escape::maze::Colour;
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::input::{
    Action, ActionType, GeneralAction, Mode, ModeKind, ModeStack, SubMode, asked, is_on_top,
};
use crate::gui::ui::{Kit, Page, column, row, spacer};

pub fn plugin(app: &mut App) {
    let is_asked = asked(GeneralAction::Help).or_else(asked(CloseHelp));
    app.add_systems(Update, open_or_close.run_if(is_asked).in_set(Phase::Act));
    app.add_systems(Update, describe_help.run_if(is_on_top::<HelpSheet>).in_set(Phase::Overlay));
}

/// The help of the screen that is showing. Each `&str` is the id of a message.
#[derive(Resource, Default)]
pub struct Help {
    pub title: &'static str,
    pub topics: Vec<(Picture, &'static str)>,
    pub keys: Vec<(Vec<Action>, &'static str)>,
    /// Small print about the pointer and the gamepad.
    pub notes: &'static [&'static str],
}

impl Help {
    /// The rules of the game.
    pub fn how_to_play() -> Self {
        let key = Colour::from_letter('a').map_or(Picture::Start, Picture::Key);
        let topics = vec![
            (Picture::EXPLORER, "help-walking"),
            (Picture::Lever(0), "help-lever"),
            (key, "help-keys"),
            (Picture::Ground(5), "help-tiles"),
            (Picture::Arrow, "help-exact"),
            (Picture::Ghost, "help-best-route"),
            (Picture::Star { won: true }, "help-stars"),
        ];
        let notes = &["help-pointer", "help-gamepad"];
        Self { title: "help-title", topics, keys: Vec::new(), notes }
    }

    /// The topics of the classroom, which the list of lessons shows too.
    pub fn about_classroom() -> Self {
        let topics = vec![
            (Picture::Ghost, "help-class-searches"),
            (Picture::Floor { pattern: Pattern::Ring, shaded: false }, "help-class-board"),
            (Picture::WALL, "help-class-walls"),
            (Picture::Arrow, "help-class-lessons"),
        ];
        let notes = &["help-class-pointing", "help-class-gamepad"];
        Self { title: "classroom", topics, keys: Vec::new(), notes }
    }

    /// The topics of checking a solution, which a class's marks show too.
    pub fn about_solutions() -> Self {
        let topics = vec![
            (Picture::Code, "help-solution-checking"),
            (Picture::Floor { pattern: Pattern::Ring, shaded: false }, "help-solution-watching"),
            (Picture::Star { won: true }, "help-solution-class"),
        ];
        Self { title: "solution", topics, keys: Vec::new(), notes: &["solution-rights"] }
    }

    /// Adds a line that shows the keys of `actions`.
    pub fn keys(
        mut self,
        id: &'static str,
        actions: impl IntoIterator<Item = impl Into<Action>>,
    ) -> Self {
        self.keys.push((actions.into_iter().map(Into::into).collect(), id));
        self
    }
}

#[derive(Resource)]
struct HelpSheet;

#[derive(Debug, PartialEq)]
struct CloseHelp;

impl ActionType for CloseHelp {}

impl SubMode for HelpSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Prompt).key(KeyCode::Escape, CloseHelp)
    }
}

fn open_or_close(sheet: Option<Res<HelpSheet>>, mut commands: Commands) {
    match sheet {
        Some(_) => HelpSheet::close(&mut commands),
        None => HelpSheet.open(&mut commands),
    }
}

fn describe_help(kit: Kit, help: Res<Help>, modes: Res<ModeStack>, mut page: ResMut<Page>) {
    let text = |id: &'static str| kit.body(phrase!(id)).flex();
    let top = [
        kit.heading(phrase!(help.title), 28.0),
        spacer(),
        kit.button(GeneralAction::Language, phrase!("button-language")),
        kit.button(CloseHelp, phrase!("button-close")),
    ];
    let topic = |&(picture, id)| row(14.0, [kit.tile(picture, 48.0), text(id)]);
    let topics = help.topics.iter().map(topic);
    let keys = help.keys.iter().filter_map(|(actions, id)| {
        let names = actions.iter().filter_map(|action| modes.screen.key_for(action));
        let caps = row(3.0, names.map(|name| kit.key_cap(name))).width(kit.scaled_width(112.0));
        (!caps.children.is_empty()).then(|| row(10.0, [caps, text(id)]))
    });
    let columns = row(30.0, [column(10.0, topics).flex(), column(7.0, keys).flex()]).stretched();
    let notes = column(4.0, help.notes.iter().map(|&id| kit.small(phrase!(id))));
    let sheet = kit.sheet(column(12.0, [row(6.0, top), columns, notes]), 1240.0).pad(24.0, 14.0);
    page.overlay = Some(kit.modal(sheet));
    page.first = Some(CloseHelp.into());
}
