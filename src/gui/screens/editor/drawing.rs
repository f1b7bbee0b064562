//! The drawing, the maze that is built from it, and that maze's answer.
//!
//! Whatever goes over the whole drawing is a task, since it may have millions of cells.

use bevy::prelude::*;
use maze_escape::edit::{Canvas, Editor};
use maze_escape::game;
use maze_escape::maze::{Maze, MazeError, Rule, State};
use maze_escape::phrase;
use maze_escape::solve::{Obstacle, Solver};

use crate::gui::base::{Phase, Task, Toast};
use crate::gui::session::{DrawingLoaded, EditMaze, GoTo, Saves, Screen};

pub fn plugin(app: &mut App) {
    let canvas = Canvas::blank(game::first_size(Rule::Shortest));
    app.insert_resource(DrawnMaze::of(&canvas))
        .insert_resource(Drawing(Editor::new(canvas)))
        .init_resource::<LatestAnswer>()
        .add_observer(load)
        .add_observer(edit_maze);
    let on_change = (rebuild.run_if(not(any_with_component::<Rebuilding>)), save);
    Screen::EDITOR.add_systems(app, Phase::React, on_change.run_if(resource_changed::<Drawing>));
    Screen::EDITOR.add_systems(app, Phase::React, (solve, forget_stale_answer));
}

/// The canvas and its undo history. Borrowing it mutably rebuilds the maze and saves the drawing.
#[derive(Resource, Deref, DerefMut)]
pub struct Drawing(Editor);

/// A maze that was brought from another screen and has not been changed. It is not saved, so that
/// looking at a maze in the editor does not cost the user their drawing.
#[derive(Resource)]
struct OnlyViewed(Canvas);

/// The drawing as a maze.
#[derive(Resource)]
pub struct DrawnMaze {
    pub maze: Maze,
    /// Why it cannot be played yet, if it cannot.
    pub error: Option<MazeError>,
    needs_solving: bool,
}

/// The latest answer, which may be behind the drawing for a moment.
#[derive(Resource, Default)]
pub struct LatestAnswer(pub Option<SolvedDrawing>);

pub struct SolvedDrawing {
    pub maze: Maze,
    pub answer: String,
    pub cost: usize,
    pub route: Result<Vec<State>, Obstacle>,
}

/// Marks the task that makes the [`DrawnMaze`].
#[derive(Component)]
pub struct Rebuilding;

#[derive(Component)]
struct Solving;

impl Drawing {
    /// Replaces the drawing with what `change` makes of it, in a way that one undo takes back.
    pub fn change(&self, change: impl FnOnce(&Canvas) -> Canvas + Send + 'static) -> Task {
        let canvas = self.canvas().clone();
        Task::blocking(move || change(&canvas), replace_canvas)
    }
}

impl DrawnMaze {
    fn of(canvas: &Canvas) -> Self {
        let (maze, error) = canvas.preview();
        Self { maze, error, needs_solving: error.is_none() }
    }

    /// The maze, if it is finished.
    pub fn finished(&self) -> Option<&Maze> {
        self.error.is_none().then_some(&self.maze)
    }
}

impl LatestAnswer {
    /// The best route. It is empty if `drawn` is unfinished, or has been resized since it was solved.
    pub fn route(&self, drawn: &DrawnMaze) -> &[State] {
        match (&self.0, drawn.finished()) {
            (Some(solved), Some(maze)) if solved.maze.size() == maze.size() => {
                solved.route.as_deref().unwrap_or_default()
            }
            _ => &[],
        }
    }
}

/// Replaces the drawing with a task's result. The maze's rebuild starts at once, or else this
/// frame's key would find the maze of the old drawing.
pub fn replace_canvas(canvas: Canvas, world: &mut World) {
    world.resource_mut::<Drawing>().replace(canvas);
    let _ = world.run_system_cached(rebuild);
}

fn load(loaded: On<DrawingLoaded>, mut drawing: ResMut<Drawing>, mut commands: Commands) {
    drawing.0 = Editor::new(loaded.0.clone());
    commands.run_system_cached(rebuild);
}

fn edit_maze(asked: On<EditMaze>, mut commands: Commands) {
    let maze = asked.0.clone();
    let show = |canvas: Canvas, world: &mut World| {
        let old = world.resource::<Drawing>().canvas();
        if *old != canvas && *old != Canvas::blank(old.size()) {
            world.trigger(Toast::success(vec![phrase!("editor-replaced")]));
        }
        world.insert_resource(OnlyViewed(canvas.clone()));
        replace_canvas(canvas, world);
        GoTo(Screen::EDITOR).apply(world);
    };
    commands.queue(Task::blocking(move || Canvas::from_maze(&maze), show));
}

/// The task blocks input, so that the next key acts on the maze as it is now drawn.
fn rebuild(drawing: Res<Drawing>, mut commands: Commands) {
    let canvas = drawing.canvas().clone();
    let build = move || DrawnMaze::of(&canvas);
    let task = Task::blocking(build, |drawn, world| world.insert_resource(drawn));
    commands.spawn((task.uncancellable(), Rebuilding));
}

/// Each stroke is saved as it ends.
fn save(
    drawing: Res<Drawing>,
    viewed: Option<Res<OnlyViewed>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    if let Some(writer) = &saves.writer
        && !drawing.is_drawing()
        && (drawing.can_undo() || drawing.can_redo())
        && viewed.is_none_or(|viewed| viewed.0 != *drawing.canvas())
    {
        commands.remove_resource::<OnlyViewed>();
        writer.save_drawing(drawing.canvas().clone());
    }
}

/// During a slow search, the answer to an earlier drawing would be taken for this one's.
fn forget_stale_answer(solving: Single<&Task, With<Solving>>, mut answer: ResMut<LatestAnswer>) {
    if solving.is_slow() && answer.0.is_some() {
        answer.0 = None;
    }
}

/// One search runs at a time, always of the newest maze, so a fast stroke piles up no work.
fn solve(mut drawn: ResMut<DrawnMaze>, solving: Query<(), With<Solving>>, mut commands: Commands) {
    if !drawn.needs_solving || !solving.is_empty() {
        return;
    }
    drawn.bypass_change_detection().needs_solving = false;
    let maze = drawn.maze.clone();
    let search = move || {
        let solver = Solver::new(&maze);
        let route = solver.route().map(|route| maze.follow(&route).unwrap_or_default());
        let cost = solver.cost_left(maze.start_state()).unwrap_or_default();
        LatestAnswer(Some(SolvedDrawing { answer: solver.answer().to_string(), cost, route, maze }))
    };
    let task = Task::background(search, |answer, world| world.insert_resource(answer));
    commands.spawn((task.uncancellable(), Solving));
}
