//! A whole class at once: a folder of solutions, marked when the teacher asks, and saved as CSV.

mod page;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::KeyCode::{KeyP, KeyR, KeyS, PageDown, PageUp};
use bevy::prelude::*;
use maze_escape::check::Problem;

use crate::files::solution::{self, Marked, Submission};
use crate::gui::base::{Phase, Settings, Task, Toast};
use crate::gui::input::{ActionType, Actions, InputQueue, Mode, ModeKind, asked};
use crate::gui::session::{
    ChooseProblem, GoTo, Help, SaveAs, Screen, ShowFolder, ShowSolution, UseProblem,
    VisitedScreens, add_screen, buttons_help, code_has_been_seen,
};
use crate::gui::ui::Focus;

const SCREEN: Screen = Screen("marks");
const ROWS_ON_A_PAGE: usize = 10;

pub fn plugin(app: &mut App) {
    add_screen(app, SCREEN, mode, help);
    app.add_observer(show);
    SCREEN.add_systems(
        app,
        Phase::Act,
        (answer_buttons, mark_all.run_if(asked(MarksAction::MarkAll)).run_if(code_has_been_seen)),
    );
    SCREEN.add_systems(app, Phase::Describe, page::describe_page);
}

#[derive(Resource)]
struct ClassFolder {
    folder: PathBuf,
    /// Relative to the folder. Once there are `marks`, these are their files, in their order.
    files: Vec<PathBuf>,
    /// `None` if each solution's is to be told from its code.
    problem: Option<&'static Problem>,
    marks: Option<Arc<[Marked]>>,
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarksAction {
    MarkAll,
    SaveCsv,
    TurnPage(isize),
    /// Shows the file at this index.
    Open(usize),
}

impl ActionType for MarksAction {}

const TURNS: [MarksAction; 2] = [MarksAction::TurnPage(-1), MarksAction::TurnPage(1)];

fn mode() -> Mode {
    Mode::new(ModeKind::Buttons)
        .keys([(KeyR, MarksAction::MarkAll), (KeyS, MarksAction::SaveCsv)])
        .key(KeyP, ChooseProblem)
        .keys([PageUp, PageDown].into_iter().zip(TURNS))
}

fn help() -> Help {
    Help { keys: buttons_help().keys, ..Help::about_solutions() }
}

impl ClassFolder {
    fn pages(&self) -> usize {
        self.files.len().div_ceil(ROWS_ON_A_PAGE).max(1)
    }

    fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn show(asked: On<ShowFolder>, mut visited: ResMut<VisitedScreens>, mut commands: Commands) {
    let (folder, files) = (asked.folder.clone(), asked.files.clone());
    commands.insert_resource(ClassFolder { folder, files, problem: None, marks: None, page: 0 });
    // A solution is opened from this screen, and has to lead back here.
    visited.forget(Screen::SOLUTION);
    commands.queue(GoTo(SCREEN));
}

fn answer_buttons(
    actions: Res<Actions>,
    settings: Res<Settings>,
    mut class: ResMut<ClassFolder>,
    mut commands: Commands,
) {
    if let Some(&UseProblem(problem)) = actions.of().next() {
        (class.problem, class.marks) = (problem, None);
    }
    match (actions.of().next(), class.marks.clone()) {
        (Some(MarksAction::SaveCsv), Some(marks)) => {
            let language = settings.language;
            let csv = move || Ok(solution::csv(&marks, language));
            commands.trigger(SaveAs::new(&class.name(), "csv", csv));
        }
        (Some(&MarksAction::TurnPage(by)), _) => {
            class.page = class.page.saturating_add_signed(by).min(class.pages() - 1);
        }
        (Some(&MarksAction::Open(index)), marks) if let Some(file) = class.files.get(index) => {
            let mark = marks.as_ref().and_then(|marks| marks.get(index));
            let checked = mark.and_then(|it| Some((it.problem?, it.outcome.clone())));
            match Submission::read(&class.folder.join(file)) {
                Ok(submission) => commands.trigger(ShowSolution { submission, checked }),
                Err(failure) => commands.trigger(Toast::failure(failure.into_phrase())),
            }
        }
        _ => {}
    }
}

fn mark_all(class: Res<ClassFolder>, mut commands: Commands) {
    let (folder, problem) = (class.folder.clone(), class.problem);
    let mark = move || solution::mark_folder(&folder, problem, |_, _| ());
    let task = Task::blocking(mark, |marked, world| match marked {
        Ok(marks) => {
            let mut class = world.resource_mut::<ClassFolder>();
            class.files = marks.iter().map(|mark| mark.file.clone()).collect();
            (class.marks, class.page) = (Some(marks.into()), 0);
            world.resource_mut::<Focus>().chosen = None;
            // A key that was pressed during the wait was not meant for the marks.
            world.resource_mut::<InputQueue>().clear();
        }
        Err(failure) => world.trigger(Toast::failure(failure.into_phrase())),
    });
    commands.queue(task.awaited());
}
