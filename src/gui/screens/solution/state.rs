//! The solution that is open, and how it gets there.

use bevy::prelude::*;
use maze_escape::check::{Case, FailedCase, Problem, Report};
use maze_escape::format;
use maze_escape::game::Run;
use maze_escape::maze::Maze;
use maze_escape::phrase;
use maze_escape::text::Phrase;
use maze_escape::watch;

use super::SCREEN;
use super::controls::SolutionAction;
use crate::files::solution::{Outcome, Submission};
use crate::gui::base::{FileDialog, Phase, Toast};
use crate::gui::board::Board;
use crate::gui::input::Actions;
use crate::gui::session::{
    GoTo, OfferMazeToSolution, OpenMaze, OpenTestCases, PlayRun, Screen, ShowSolution, UseProblem,
    VisitedScreens,
};
use crate::gui::ui::Focus;

pub fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_observer(offer_maze)
        .add_systems(OnEnter(SCREEN), forget_open_screen);
    SCREEN.add_systems(app, Phase::Act, (open_other, use_problem));
}

#[derive(Resource)]
pub struct OpenSolution {
    pub submission: Submission,
    /// `None` if the code does not tell, and none has been chosen.
    pub problem: Option<&'static Problem>,
    /// The code fits several problems, and the student has not said which is meant.
    pub is_guessed: bool,
    /// `None` until it has been run. The error is why it could not be, such as a missing compiler.
    pub outcome: Option<Result<Outcome, Phrase>>,
    /// The maze that was on screen when the solution was opened, if the problem allows it, or one
    /// that was pasted since.
    pub own_maze: Option<Maze>,
    pub has_test_cases: bool,
    /// The index of the first line in view.
    pub first_line: usize,
}

impl OpenSolution {
    pub fn report(&self) -> Option<&Report> {
        match &self.outcome {
            Some(Ok(Outcome::Checked(report))) => Some(report),
            _ => None,
        }
    }

    pub fn failure(&self) -> Option<&FailedCase> {
        self.report()?.failure.as_ref()
    }

    /// The report, if the classroom's own searches have to stand in for the solution: because its
    /// language cannot be recorded, or because its mistake is known and shows only on a large maze.
    pub fn report_to_stand_in(&self) -> Option<&Report> {
        let failure = self.failure()?;
        let is_too_large = failure.likely_cause.is_some() && !watch::is_watchable(&failure.case);
        self.report().filter(|_| is_too_large || !self.submission.language.can_be_traced())
    }
}

fn show(
    asked: On<ShowSolution>,
    (earlier, screen): (Option<Res<OpenSolution>>, Res<State<Screen>>),
    visited: Res<VisitedScreens>,
    boards: Query<&Board>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let ShowSolution { submission, checked } = asked.clone();
    let guess = submission.guess();
    // A mended copy of the same code keeps the problem that the student chose for it.
    let earlier_guess = earlier.as_ref().and_then(|it| it.submission.guess());
    let is_alike = guess.map(|it| it.problem.number) == earlier_guess.map(|it| it.problem.number);
    let chosen = earlier.as_ref().filter(|it| is_alike && !it.is_guessed).and_then(|it| it.problem);
    let known = checked.as_ref().map(|it| it.0).or(chosen);

    // The title's maze is scenery, and one that a solution failed on is not the student's own.
    let shows_own_maze = *screen != Screen::TITLE && !visited.contains(SCREEN);
    let on_screen = boards.iter().next().filter(|_| shows_own_maze).map(|it| it.maze.clone());
    let problem = known.or(guess.map(|it| it.problem));
    let on_screen = on_screen.filter(|maze| problem.is_none_or(|it| Case::can_be_on(it, maze)));
    commands.insert_resource(OpenSolution {
        problem,
        is_guessed: known.is_none() && guess.is_some_and(|it| !it.is_sure),
        outcome: checked.map(|it| it.1),
        own_maze: on_screen.or_else(|| earlier?.own_maze.clone()),
        has_test_cases: has_test_cases(submission.source.text()),
        first_line: 0,
        submission,
    });
    focus.chosen = None;
    commands.queue(GoTo(SCREEN));
}

fn has_test_cases(code: &str) -> bool {
    format::read_all(code.as_bytes(), &default())
        .is_ok_and(|readings| readings.iter().any(Submission::is_test_case))
}

/// With no solution to offer it to, the maze is played.
fn offer_maze(
    offered: On<OfferMazeToSolution>,
    solution: Option<ResMut<OpenSolution>>,
    mut commands: Commands,
) {
    let Some(mut solution) = solution else {
        return commands.trigger(PlayRun(Run::new(&offered.0)));
    };
    solution.own_maze = Some(offered.0.clone());
    commands.trigger(Toast::success(vec![phrase!("solution-maze-kept")]));
    commands.queue(GoTo(SCREEN));
}

/// A maze is opened from this screen as well, so going back to that screen would go in a circle.
fn forget_open_screen(mut visited: ResMut<VisitedScreens>) {
    visited.forget(Screen::OPEN);
}

fn use_problem(actions: Res<Actions>, mut solution: If<ResMut<OpenSolution>>) {
    let Some(&UseProblem(chosen)) = actions.of().next() else { return };
    let guess = solution.submission.guess();
    solution.problem = chosen.or(guess.map(|it| it.problem));
    solution.is_guessed = chosen.is_none() && guess.is_some_and(|it| !it.is_sure);
    solution.outcome = None;
}

fn open_other(
    actions: Res<Actions>,
    solution: Option<Res<OpenSolution>>,
    (dialog, mut visited): (FileDialog, ResMut<VisitedScreens>),
    mut commands: Commands,
) {
    let open = |path, world: &mut World| world.trigger(OpenMaze::file(path));
    match (actions.of().next(), solution) {
        (Some(SolutionAction::Browse), _) => commands.queue(dialog.open(open)),
        (Some(SolutionAction::BrowseForFolder), _) => commands.queue(dialog.open_folder(open)),
        (Some(SolutionAction::OpenTestCases), Some(solution)) if solution.has_test_cases => {
            // Otherwise the maze would be offered to one of these, and not played.
            visited.forget(SCREEN);
            visited.forget(Screen::CLASSROOM);
            commands.trigger(OpenTestCases(solution.submission.source.text().into()));
        }
        _ => {}
    }
}
