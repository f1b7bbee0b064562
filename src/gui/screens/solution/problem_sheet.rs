//! The sheet on which a student says which problem the code solves.

use bevy::prelude::*;
use maze_escape::check::PROBLEMS;
use maze_escape::phrase;

use super::SCREEN;
use super::controls::SolutionAction::ChooseProblem;
use super::state::OpenSolution;
use crate::gui::base::Phase;
use crate::gui::input::{ActionType, Actions, DIGITS, Mode, ModeKind, SubMode, is_on_top};
use crate::gui::ui::{Kit, Page, column, row, spacer};

pub fn plugin(app: &mut App) {
    SCREEN.add_systems(app, Phase::Act, choose);
    SCREEN.add_systems(app, Phase::Overlay, describe_sheet.run_if(is_on_top::<ProblemSheet>));
}

#[derive(Resource)]
struct ProblemSheet;

/// An index into [`PROBLEMS`].
#[derive(Debug, PartialEq)]
struct UseProblem(usize);

impl ActionType for UseProblem {}

impl SubMode for ProblemSheet {
    fn mode(&self) -> Mode {
        Mode::new(ModeKind::Buttons)
            .key(KeyCode::Escape, ChooseProblem)
            .keys(DIGITS.into_iter().zip((0..PROBLEMS.len()).map(UseProblem)))
    }
}

fn choose(
    actions: Res<Actions>,
    sheet: Option<Res<ProblemSheet>>,
    mut solution: If<ResMut<OpenSolution>>,
    mut commands: Commands,
) {
    if let Some(&UseProblem(index)) = actions.of().next() {
        solution.problem = Some(PROBLEMS[index]);
        solution.is_guessed = false;
        solution.outcome = None;
        ProblemSheet::close(&mut commands);
    } else if actions.contains(&ChooseProblem.into()) {
        match sheet {
            Some(_) => ProblemSheet::close(&mut commands),
            None => ProblemSheet.open(&mut commands),
        }
    }
}

fn describe_sheet(kit: Kit, solution: Res<OpenSolution>, mut page: ResMut<Page>) {
    let close = kit.button(ChooseProblem, phrase!("button-close"));
    let top = row(0.0, [kit.strong(phrase!("solution-which-problem"), 26.0), spacer(), close]);
    let problems = PROBLEMS.iter().enumerate();
    let buttons = problems.map(|(index, it)| kit.list_button(UseProblem(index), it.title()));
    let sheet = kit.sheet(column(16.0, [top, column(8.0, buttons)]), 760.0);
    let number = solution.problem.map(|problem| problem.number);
    let chosen = PROBLEMS.iter().position(|problem| Some(problem.number) == number);
    page.overlay = Some(kit.modal(sheet));
    page.first = Some(UseProblem(chosen.unwrap_or(0)).into());
}
