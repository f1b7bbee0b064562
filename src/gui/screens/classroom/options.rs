//! What the classroom shows: its panels, the language of its code, and where coordinates begin.

use bevy::prelude::*;
use maze_escape::lesson::{Panel, Panels};
use maze_escape::maze::Cell;
use maze_escape::phrase;
use maze_escape::trace::CodeLanguage;

use super::SCREEN;
use super::controls::ClassroomAction;
use super::presenter::is_presenting;
use super::state::Classroom;
use crate::gui::base::{Clipboard, Phase, Settings, Toast};
use crate::gui::input::{ActionType, Actions, DIGITS, Mode, ModeKind, SubMode, is_on_top};
use crate::gui::session::{GoTo, Screen};
use crate::gui::ui::{Kit, Page, column};

pub fn plugin(app: &mut App) {
    app.init_resource::<CodeOptions>();
    SCREEN.add_systems(app, Phase::Act, (open_or_close, change_options));
    SCREEN.add_systems(app, Phase::Overlay, describe_sheet.run_if(is_on_top::<OptionsSheet>));
}

/// They stay as they are from scene to scene.
#[derive(Resource, Clone, Copy, Default)]
pub struct CodeOptions {
    /// `None` for pseudocode.
    pub language: Option<CodeLanguage>,
    pub counts_from_zero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionAction {
    Toggle(Panel),
    Language(Option<CodeLanguage>),
    CountFromZero(bool),
    CopyProgram,
}

impl ActionType for OptionAction {}

#[derive(Resource)]
struct OptionsSheet;

impl SubMode for OptionsSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Buttons)
            .keys([KeyCode::Escape, KeyCode::KeyO].map(|key| (key, ClassroomAction::Options)))
            .keys(DIGITS.into_iter().zip(Panel::ALL.map(OptionAction::Toggle)))
            .key(KeyCode::Tab, ClassroomAction::NextCodeLanguage)
    }
}

impl CodeOptions {
    /// The number of the first row and of the first column.
    pub fn first(self) -> u32 {
        u32::from(!self.counts_from_zero)
    }

    pub fn name_of(self, cell: Cell) -> String {
        cell.text_counting_from(self.first())
    }
}

impl Classroom {
    pub fn shown_panels(&self, settings: &Settings) -> Panels {
        self.panels.clone().unwrap_or_else(|| Panel::usual(is_presenting(settings, self)))
    }
}

pub fn languages() -> impl Iterator<Item = Option<CodeLanguage>> + Clone {
    [None].into_iter().chain(CodeLanguage::ALL.map(Some))
}

pub fn language_name(kit: &Kit, language: Option<CodeLanguage>) -> String {
    language.map_or_else(|| kit.say(&phrase!("options-pseudocode")), |it| it.name().into())
}

fn open_or_close(actions: Res<Actions>, sheet: Option<Res<OptionsSheet>>, mut commands: Commands) {
    match (actions.of().next(), sheet) {
        (Some(ClassroomAction::Options | ClassroomAction::Keep), Some(_)) => {
            OptionsSheet::close(&mut commands)
        }
        (Some(ClassroomAction::Options), None) => OptionsSheet.open(&mut commands),
        _ => {}
    }
}

fn change_options(
    actions: Res<Actions>,
    (mut classroom, mut options): (ResMut<Classroom>, ResMut<CodeOptions>),
    (settings, mut clipboard): (Res<Settings>, ResMut<Clipboard>),
    mut commands: Commands,
) {
    let next_language =
        || languages().cycle().skip_while(|&it| it != options.language).nth(1).flatten();
    let action = match (actions.of::<OptionAction>().next(), actions.of().next()) {
        (Some(&action), _) => action,
        (_, Some(ClassroomAction::NextCodeLanguage)) => OptionAction::Language(next_language()),
        _ => return,
    };
    let mut panels = classroom.shown_panels(&settings);
    match action {
        OptionAction::Toggle(panel) => {
            if !panels.remove(&panel) {
                panels.insert(panel);
            }
            classroom.panels = Some(panels);
        }
        OptionAction::Language(language) => {
            options.language = language;
            if panels.insert(Panel::Code) {
                classroom.panels = Some(panels);
            }
        }
        OptionAction::CountFromZero(is_on) => options.counts_from_zero = is_on,
        OptionAction::CopyProgram => {
            let program = options.language.and_then(|it| classroom.traces().next()?.program(it));
            let copied =
                program.ok_or(phrase!("options-no-listing")).and_then(|it| clipboard.copy(&it));
            commands.trigger(
                copied.map_or_else(Toast::failure, |()| {
                    Toast::success(vec![phrase!("options-copied")])
                }),
            );
        }
    }
}

fn describe_sheet(
    kit: Kit,
    classroom: Res<Classroom>,
    options: Res<CodeOptions>,
    mut page: ResMut<Page>,
) {
    let shown = classroom.shown_panels(kit.settings());
    let panels = Panel::ALL.map(|panel| {
        let name = phrase!(format!("panel-{panel:?}").to_lowercase());
        kit.option(OptionAction::Toggle(panel), name, shown.contains(&panel))
    });
    let languages = languages().map(|it| {
        kit.option(OptionAction::Language(it), language_name(&kit, it), it == options.language)
    });
    let copy = kit.button_if(
        options.language.is_some(),
        OptionAction::CopyProgram,
        phrase!("options-copy"),
    );
    let origins = [(false, phrase!("options-from-one")), (true, phrase!("options-from-zero"))].map(
        |(is_on, name)| {
            kit.option(OptionAction::CountFromZero(is_on), name, is_on == options.counts_from_zero)
        },
    );
    let own = [
        kit.button(ClassroomAction::Keep, phrase!("button-keep-scene")),
        kit.button(GoTo(Screen::MY_LESSON), phrase!("my-lesson")),
    ];
    let parts = [
        kit.sheet_heading(phrase!("button-options"), ClassroomAction::Options),
        kit.labelled(phrase!("options-panels"), panels),
        kit.labelled(phrase!("panel-code"), languages.chain([copy])),
        kit.labelled(phrase!("options-coordinates"), origins),
        kit.labelled(phrase!("button-lessons"), own),
    ];
    page.overlay = Some(kit.modal(kit.sheet(column(16.0, parts), 900.0)));
    page.first = Some(OptionAction::Toggle(Panel::Code).into());
}
