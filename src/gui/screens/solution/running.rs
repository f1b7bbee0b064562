//! The two tasks that run a student's code: checking it, and recording it to be watched.

use std::sync::Arc;

use bevy::prelude::*;
use maze_escape::check::{Case, Problem};
use maze_escape::maze::Maze;
use maze_escape::watch;

use super::SCREEN;
use super::controls::SolutionAction;
use super::state::OpenSolution;
use crate::files::Failure;
use crate::files::solution::{Outcome, Submission};
use crate::gui::base::{Phase, Task, Toast};
use crate::gui::input::{Actions, InputQueue};
use crate::gui::session::{GoTo, RunSolutionAgain, Teach, WatchSolution, code_has_been_seen};
use crate::gui::ui::Focus;

pub fn plugin(app: &mut App) {
    app.add_observer(run_again).add_observer(watch_failure);
    SCREEN.add_systems(app, Phase::Act, answer_buttons.run_if(code_has_been_seen));
}

/// On the task that checks the solution.
#[derive(Component)]
pub struct Checking;

fn answer_buttons(actions: Res<Actions>, solution: If<Res<OpenSolution>>, mut commands: Commands) {
    // Watching runs the code as well, so it is offered only once Run has been pressed.
    let has_run = solution.report().is_some();
    match actions.of().next() {
        Some(SolutionAction::Run) => commands.trigger(RunSolutionAgain),
        Some(SolutionAction::Watch) if has_run => commands.trigger(WatchSolution),
        Some(SolutionAction::WatchOnOwnMaze) if has_run && solution.own_maze.is_some() => {
            record(&solution, solution.own_maze.clone(), &mut commands);
        }
        _ => {}
    }
}

fn run_again(
    _: On<RunSolutionAgain>,
    mut solution: If<ResMut<OpenSolution>>,
    mut commands: Commands,
) {
    let (shown, Some(problem)) = (solution.submission.clone(), solution.problem) else { return };
    let is_guessed = solution.is_guessed;
    let work = move || match shown.path.as_deref().map(Submission::read) {
        Some(Err(failure)) => (shown, Err(failure)),
        reread => {
            let submission = reread.and_then(Result::ok).unwrap_or(shown);
            let outcome = check(&submission, problem, is_guessed);
            (submission, outcome)
        }
    };
    let show = |(submission, outcome): (_, Result<Outcome, Failure>), world: &mut World| {
        let mut solution = world.resource_mut::<OpenSolution>();
        solution.submission = submission;
        if let Ok(Outcome::Checked(report)) = &outcome {
            solution.problem = report.problem;
        }
        solution.outcome = Some(outcome.map_err(Failure::into_phrase));
        // The focus leaves Run, so that Enter does what the verdict calls for.
        world.resource_mut::<Focus>().chosen = None;
        // A key that was pressed during the wait would hide the verdict before it is seen.
        world.resource_mut::<InputQueue>().clear();
    };
    solution.outcome = None;
    commands.queue(GoTo(SCREEN));
    commands.spawn((Task::blocking(work, show).awaited(), Checking));
}

/// A problem that `is_guessed` gives way to one whose examples the code gets right.
fn check(
    submission: &Submission,
    problem: &'static Problem,
    is_guessed: bool,
) -> Result<Outcome, Failure> {
    let mut outcome = submission.check(problem, None, |_, _| ())?;
    if let Some(other) = outcome.other_problem().filter(|_| is_guessed) {
        outcome = submission.check(other, None, |_, _| ())?;
    }
    if let Outcome::Checked(report) = &mut outcome {
        submission.observe(report)?;
    }
    Ok(outcome)
}

fn watch_failure(_: On<WatchSolution>, solution: If<Res<OpenSolution>>, mut commands: Commands) {
    match solution.report_to_stand_in() {
        Some(report) => commands.trigger(Teach::Failure(Box::new(report.clone()))),
        None => record(&solution, None, &mut commands),
    }
}

/// With no `maze`, it takes the failing case if that is small enough, and else the problem's example.
fn record(solution: &OpenSolution, maze: Option<Maze>, commands: &mut Commands) {
    let (submission, Some(problem)) = (solution.submission.clone(), solution.problem) else {
        return;
    };
    let failing = solution.failure().map(|it| it.case.clone()).filter(watch::is_watchable);
    let work = move || {
        let case = match maze {
            Some(maze) => Case::on(problem, &maze).map_err(Failure::Refused)?,
            None => failing.unwrap_or_else(|| problem.example()),
        };
        let recording = submission.record(&case)?;
        Ok(Teach::Solution(submission, Arc::new(recording)))
    };
    let show = |recorded: Result<Teach, Failure>, world: &mut World| match recorded {
        Ok(teach) => world.trigger(teach),
        Err(failure) => world.trigger(Toast::failure(failure.into_phrase())),
    };
    commands.queue(Task::blocking(work, show).awaited());
}
