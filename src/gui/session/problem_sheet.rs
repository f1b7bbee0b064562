//! The sheet on which the problem is chosen, for one solution or for a class's folder.

use bevy::prelude::*;
use maze_escape::check::{PROBLEMS, Problem};
use maze_escape::phrase;

use crate::gui::base::Phase;
use crate::gui::input::{ActionType, Actions, DIGITS, Mode, ModeKind, SubMode, is_on_top};
use crate::gui::ui::{Kit, Page, column};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_or_close.in_set(Phase::Act)).add_systems(
        Update,
        describe_sheet.run_if(is_on_top::<ProblemSheet>).in_set(Phase::Overlay),
    );
}

#[derive(Resource)]
struct ProblemSheet;

/// Opens or closes the sheet.
#[derive(Debug, PartialEq)]
pub struct ChooseProblem;

impl ActionType for ChooseProblem {}

/// What was chosen, for the screen to answer. `None` leaves it to be told from the code.
#[derive(Debug, PartialEq)]
pub struct UseProblem(pub Option<&'static Problem>);

impl ActionType for UseProblem {}

fn choices() -> impl Iterator<Item = UseProblem> {
    PROBLEMS.into_iter().map(Some).chain([None]).map(UseProblem)
}

const _: () = assert!(PROBLEMS.len() < DIGITS.len(), "every choice needs a key");

impl SubMode for ProblemSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Buttons)
            .key(KeyCode::Escape, ChooseProblem)
            .keys(DIGITS.into_iter().zip(choices()))
    }
}

fn open_or_close(actions: Res<Actions>, sheet: Option<Res<ProblemSheet>>, mut commands: Commands) {
    let is_asked = actions.contains(&ChooseProblem.into());
    if is_asked && sheet.is_none() {
        ProblemSheet.open(&mut commands);
    } else if is_asked || actions.of::<UseProblem>().next().is_some() {
        ProblemSheet::close(&mut commands);
    }
}

fn describe_sheet(kit: Kit, mut page: ResMut<Page>) {
    let top = kit.sheet_heading(phrase!("solution-which-problem"), ChooseProblem);
    let buttons = choices().map(|choice| {
        let label = choice.0.map_or(phrase!("solution-tell-from-code"), Problem::title);
        kit.list_button(choice, label)
    });
    page.overlay = Some(kit.modal(kit.sheet(column(16.0, [top, column(8.0, buttons)]), 760.0)));
    page.first = choices().next().map(Into::into);
}
