//! Entering the classroom from other screens, and taking its maze to them.

use bevy::prelude::*;
use maze_escape::game::{Origin, Run};
use maze_escape::lesson::Scene;
use maze_escape::trace::{Algorithm, Plan};

use super::SCREEN;
use super::controls::ClassroomAction;
use super::recording::enter;
use super::state::Classroom;
use crate::gui::base::Phase;
use crate::gui::input::{Actions, SubMode, asked};
use crate::gui::session::{EditMaze, Game, GoTo, PlayRun, Screen, ShareAction, ShareSheet, Teach};

/// The searches of a maze with more cells take too much memory to keep while it is played.
const MAX_CELLS_KEPT: usize = 4_000_000;

pub fn plugin(app: &mut App) {
    let systems = (
        share,
        walk_maze.run_if(asked(ClassroomAction::WalkMaze)),
        search_maze.run_if(asked(ClassroomAction::SearchMaze)),
    );
    app.add_observer(teach).add_systems(OnEnter(Screen::PLAY), forget_large_searches);
    SCREEN.add_systems(app, Phase::Act, systems);
}

fn teach(asked: On<Teach>, classroom: Option<Res<Classroom>>, mut commands: Commands) {
    if let (Teach::ResumeSearch(maze), Some(classroom)) = (&*asked, &classroom)
        && classroom.maze == *maze
        && classroom.generation.is_none()
        && classroom.watched.is_none()
    {
        return commands.queue(GoTo(SCREEN));
    }
    let (asked, mut plans) = (asked.clone(), classroom.map(|it| it.plans()).unwrap_or_default());
    commands.queue(enter(move || match asked {
        Teach::Search(maze) | Teach::ResumeSearch(maze) => Some(Classroom::searching(&maze)),
        Teach::SwapMaze(maze) => {
            // Under the exact rule only the usual search gives the answer.
            plans.retain(|plan| plan.algorithm.runs_on(&maze) && maze.exact_moves().is_none());
            let usual = Scene::bare(maze.clone(), Plan::new(Algorithm::usual_for(&maze)));
            Some(Classroom::new(&if plans.is_empty() {
                usual
            } else {
                Scene { searches: plans, ..usual }
            }))
        }
        Teach::Scene(scene) => Some(Classroom::new(&scene)),
        Teach::Lesson(lesson, scene) => Some(Classroom::teaching(lesson, scene)),
        Teach::Generation(design, seed) => Classroom::generating(design, seed),
        Teach::Solution(submission, recording) => {
            let choice = recording.best_choice();
            Some(Classroom::watching(submission, recording, choice))
        }
        Teach::Failure(report) => Classroom::of_failure(report),
    }));
}

fn forget_large_searches(classroom: If<Res<Classroom>>, mut commands: Commands) {
    if classroom.maze.size().area() > MAX_CELLS_KEPT {
        commands.remove_resource::<Classroom>();
    }
}

fn search_maze(classroom: Res<Classroom>, mut commands: Commands) {
    commands.trigger(Teach::Search(classroom.maze.clone()));
}

/// Goes back to the game in progress if it is in this maze, and otherwise starts one.
fn walk_maze(classroom: Res<Classroom>, game: Option<Res<Game>>, mut commands: Commands) {
    if game.is_some_and(|game| *game.run().maze() == classroom.maze) {
        return commands.queue(GoTo(Screen::PLAY));
    }
    let origin = match &classroom.generation {
        Some(made) => Origin::Seed { design: made.design, seed: made.seed },
        None => Origin::Unknown,
    };
    commands.trigger(PlayRun(Run::new(&classroom.maze).with_origin(origin)));
}

fn share(actions: Res<Actions>, classroom: Res<Classroom>, mut commands: Commands) {
    match actions.of::<ShareAction>().next() {
        Some(ShareAction::Edit) => commands.trigger(EditMaze(classroom.maze.clone())),
        Some(ShareAction::Open) => {
            let mut sheet = ShareSheet::of(&classroom.maze);
            sheet.illustration.searches =
                classroom.searches.iter().map(|it| it.cursor.clone()).collect();
            sheet.open(&mut commands);
        }
        None => {}
    }
}
